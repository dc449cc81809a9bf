// Bringing one's own maze or board, and saying how it is written.
import type { ComponentChildren, JSX } from 'preact';
import { Card, FileButton, Fold, type Form, Input } from '../parts/fields.tsx';
import { revealAfterPaste, revealField } from '../parts/stage.tsx';
import type { Settings, Trouble } from '../server/call.ts';
import { contentIn } from './content.ts';
import { type Bench, changed, type Desk } from './desk.ts';
import type { Welcome } from './use-desk.ts';
import { isMended, opened, type Source, type Work, withOptions } from './work.ts';

interface Props {
  bench: Bench;
  welcome: Welcome;
  noun: string;
  example: string;
  form: Form;
  /** Whether the page could read the source. */
  isRead: boolean;
  /** More options. */
  children: ComponentChildren;
}

/** In characters. A browser is slow to lay out more. */
const LONGEST_MENDED = 1_000_000;

/** The source as the box can hold it, if it can. */
function mendableText(source: Source): string | undefined {
  if (source.kind === 'pasted') return source.text;
  const { text } = contentIn(source);
  const fits = source.kind === 'file' && !source.scenario && text !== undefined && text.length <= LONGEST_MENDED;
  return fits ? text.replace(/\r\n?/g, '\n') : undefined;
}

/** Selects the line that a refusal names, in the box. */
export function MendButton({ bench: { job, desk }, line }: { bench: Bench; line: number }): JSX.Element | null {
  function select(): void {
    const box = document.getElementById(`${job}-box`) as HTMLTextAreaElement;
    const lines = box.value.split('\n');
    const end = lines.slice(0, line).join('\n').length;
    box.focus({ preventScroll: true });
    box.setSelectionRange(end - (lines[line - 1] ?? '').length, end);
    box.scrollTo(0, (line - box.rows / 2) * Number.parseFloat(getComputedStyle(box).lineHeight));
    revealField(box);
  }
  return mendableText(desk.work.source) === undefined ? null : (
    <button type="button" onClick={select}>
      Mend line {line}
    </button>
  );
}

/** `shown` is what the fields show where nobody has chosen. */
export function optionsForm({ desk, update }: Bench, trouble: Trouble | undefined, shown: Settings = {}): Form {
  return {
    values: { ...shown, ...desk.work.options },
    set: (changes) => update((now) => changed(now, withOptions(now.work, changes), `set ${Object.keys(changes)}`)),
    trouble,
  };
}

export function Bring({ bench, welcome, noun, example, form, isRead, children }: Props): JSX.Element {
  const { job, desk, update, openFiles } = bench;
  const { source } = desk.work;
  const isRefused = !contentIn(source).picture && (!isRead || Boolean(form.trouble?.isRefusal));
  const inBox = (source.kind === 'pasted' || isRefused ? mendableText(source) : undefined) ?? '';

  /** Emptying the box goes back to what was there before anything was pasted. */
  function typed(now: Desk, text: string): Desk {
    const pasted = { kind: 'pasted', text } as const;
    // A file that is mended in the box goes on as pasted text, with its options.
    const before: Work = inBox ? { ...now.work, source: { kind: 'pasted', text: inBox } } : now.work;
    const step = isMended(before.source, pasted) ? now.step : undefined;
    if (text !== '') return changed({ ...now, step }, opened(before, pasted), 'type');
    return changed(now, now.past.findLast((work) => work.source.kind !== 'pasted') ?? welcome.work());
  }

  return (
    <Card id={`${job}-load`} title="Or bring your own">
      <label class="wide">
        Paste a {noun}, or drop a file on the page
        <textarea
          id={`${job}-box`}
          rows={isRefused && inBox ? 10 : 3}
          spellcheck={false}
          autocapitalize="off"
          wrap="off"
          placeholder={example}
          onPaste={revealAfterPaste}
          value={inBox}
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
