// Asking a generator for new work.
import { useEffect } from 'preact/hooks';
import { mention } from '../../schemas/labels.ts';
import { counted } from '../../src/core/wording.ts';
import type { Form } from '../parts/fields.tsx';
import { revealStage } from '../parts/stage.tsx';
import type { Settings } from '../server/call.ts';
import { explained, type Reply, useAnswer } from '../server/use-answer.ts';
import { type Bench, changed, withControls } from './desk.ts';
import { only, type Source, type Work } from './work.ts';

type Made = Source & { kind: 'made' };

export interface Making {
  reply: Reply;
  /** The generator's form. */
  form: Form;
  make(path: Made['path'], settings: Settings): void;
}

/** With the seed that the generator drew, the settings make the same again. */
export function madeSource(path: Made['path'], settings: Settings, answer: { seed: string }): Made {
  return { kind: 'made', path, settings: { ...settings, seed: answer.seed }, text: JSON.stringify(answer) };
}

function noticeOf(made: Made, before: Source, repeats = 0): string | undefined {
  if (before.kind === 'made' && before.text === made.text)
    return `This is the same again, from ${mention('seed', made.settings.seed)}. Clear that field for a new one.`;
  return repeats > 0 ? `These settings allow so few mazes that the set has ${counted(repeats, 'repeat')}.` : undefined;
}

export function useMaking({ desk, update }: Bench, workFrom: (made: Made, before: Work) => Work): Making {
  const { making } = desk;
  const reply = useAnswer<{ seed: string; repeats?: number }>(making, {
    settled({ value }) {
      if (!value || !making) return;
      const made = madeSource(making.path as Made['path'], making.form ?? {}, value);
      const notice = noticeOf(made, desk.work.source, value.repeats);
      update((now) => (now.making === making ? { ...changed(now, workFrom(made, now.work)), notice } : now));
      revealStage();
    },
  });
  // Or coming back to the view would ask again.
  useEffect(() => () => update((now) => ({ ...now, making: undefined })), []);
  return {
    reply: explained(reply, 'Nothing was made'),
    form: {
      values: desk.controls,
      // A refusal was about the settings as they were.
      set: (changes) =>
        update((now) => ({ ...withControls(now, changes), making: reply.trouble ? undefined : now.making })),
      trouble: reply.trouble,
    },
    make(path, settings) {
      const form = only(settings, (name) => Boolean(settings[name]));
      update((now) => ({ ...now, making: { path, form } }));
    },
  };
}
