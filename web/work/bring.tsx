// Bringing one's own maze or board, and saying how it is written.
import type { ComponentChildren, JSX } from 'preact';
import { Card, FileButton, Fold, type Form, Input } from '../parts/fields.tsx';
import { revealAfterPaste } from '../parts/stage.tsx';
import type { Settings, Trouble } from '../server/call.ts';
import { contentIn } from './content.ts';
import { type Bench, changed, type Desk } from './desk.ts';
import type { Welcome } from './use-desk.ts';
import { isMended, opened, withOptions } from './work.ts';

interface Props {
  bench: Bench;
  welcome: Welcome;
  noun: string;
  example: string;
  form: Form;
  /** More options. */
  children: ComponentChildren;
}

/** `shown` is what the fields show where nobody has chosen. */
export function optionsForm({ desk, update }: Bench, trouble: Trouble | undefined, shown: Settings = {}): Form {
  return {
    values: { ...shown, ...desk.work.options },
    set: (changes) => update((now) => changed(now, withOptions(now.work, changes), `set ${Object.keys(changes)}`)),
    trouble,
  };
}

export function Bring({ bench, welcome, noun, example, form, children }: Props): JSX.Element {
  const { job, desk, update, openFiles } = bench;
  const { source } = desk.work;

  /** Emptying the box goes back to what was there before anything was pasted. */
  function typed(now: Desk, text: string): Desk {
    const pasted = { kind: 'pasted', text } as const;
    const step = isMended(now.work.source, pasted) ? now.step : undefined;
    if (text !== '') return changed({ ...now, step }, opened(now.work, pasted), 'type');
    return changed(now, now.past.findLast((work) => work.source.kind !== 'pasted') ?? welcome.work());
  }

  return (
    <Card id={`${job}-load`} title="Or bring your own">
      <label class="wide">
        Paste a {noun}, or drop a file on the page
        <textarea
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          wrap="off"
          placeholder={example}
          onPaste={revealAfterPaste}
          value={source.kind === 'pasted' ? source.text : ''}
          onInput={({ currentTarget: { value } }) => update((now) => typed(now, value))}
        />
      </label>
      <FileButton
        id={`${job}-file`}
        text={job === 'maze' ? 'Open a file or a picture' : 'Open a file'}
        onFiles={openFiles}
      />
      <Fold
        title="How it is written"
        isNeeded={source.kind !== 'made' && !contentIn(source).picture && form.trouble?.isRefusal && !form.trouble.fix}
      >
        {source.kind === 'made' && (
          <p class="help wide">These are for the next text or file, and not for what is on show.</p>
        )}
        <Input form={form} name="wallChars" example="#x" />
        <Input form={form} name="marks" example="SE" />
        <Input form={form} name="start" example="row,column" />
        <Input form={form} name="end" example="row,column" />
        <Input form={form} name="openValues" example="-1,0" />
        <Input form={form} name="lines" example="3-12" />
        {children}
      </Fold>
    </Card>
  );
}
