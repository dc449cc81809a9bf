// Print makes the booklet that `format=html` gives, of what is on screen, and hands it to the browser in an unseen frame.
import type { JSX } from 'preact';
import { PER_PAGE } from '../../schemas/booklet.ts';
import { numeral } from '../../src/core/wording.ts';
import { type BookletRequest, makeBooklet, Problem } from '../../src/index.ts';
import { Choice, type Form, Input } from '../parts/fields.tsx';
import { fieldsOf } from '../server/call.ts';
import type { Bench } from './desk.ts';

interface Props {
  bench: Bench;
  count: number;
  puzzles(): BookletRequest;
}

const MOST_PRINTED = 200;
const PER_PAGE_CHOICES = Object.fromEntries([['', 'Auto'], ...PER_PAGE.map((count) => [`${count}`, count])]);

/** The frame stays until the next booklet, since a phone is still reading it when `print` returns. */
function printPage(html: string): void {
  document.getElementById('booklet')?.remove();
  const frame = Object.assign(document.createElement('iframe'), { id: 'booklet', srcdoc: html });
  frame.inert = true;
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

export function PrintButton({ bench: { desk, update }, count, puzzles }: Props): JSX.Element {
  const say = (notice?: string): void => update((now) => ({ ...now, notice, link: undefined }));
  function print(): void {
    const { title = '', perPage = '' } = desk.controls;
    try {
      printPage(makeBooklet({ ...puzzles(), ...fieldsOf({ title, perPage }) }));
      say(undefined);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      say(`This can't be printed: ${error.message}`);
    }
  }
  const tooMany = (): void => say(`At most ${numeral(MOST_PRINTED)} can be printed at once.`);
  return (
    <button type="button" class="quiet" onClick={count > MOST_PRINTED ? tooMany : print}>
      Print
    </button>
  );
}

export function PrintFields({ form }: { form: Form }): JSX.Element {
  return (
    <>
      <Input form={form} name="title" />
      <Choice form={form} name="perPage" choices={PER_PAGE_CHOICES} />
    </>
  );
}
