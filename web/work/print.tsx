// Print makes the booklet that `format=html` gives, of what is on screen, and hands it to the browser in an unseen frame.
import type { JSX } from 'preact';
import { bookletFields } from '../../schemas/booklet.ts';
import { fields } from '../../schemas/fields.ts';
import { type BookletOptions, PER_PAGE } from '../../src/core/draw/booklet.ts';
import { textOfUtf8 } from '../../src/core/grid/bytes.ts';
import { Problem } from '../../src/core/problem.ts';
import { numeral } from '../../src/core/wording.ts';
import { validate } from '../../src/services/input/validate.ts';
import { Writer } from '../../src/services/output/writer.ts';
import { Choice, type Form, Input } from '../parts/fields.tsx';
import { CONTEXT } from '../server/in-page.ts';
import type { Bench } from './desk.ts';
import { only } from './work.ts';

interface Props {
  bench: Bench;
  count: number;
  write(options: BookletOptions, writer: Writer): void;
}

const MOST_PRINTED = 200;
const Options = fields(bookletFields);
const PER_PAGE_CHOICES = Object.fromEntries([['', 'Auto'], ...PER_PAGE.map((count) => [`${count}`, count])]);

/** The frame stays until the next booklet, since a phone is still reading it when `print` returns. */
function printPage(html: string): void {
  document.getElementById('booklet')?.remove();
  const frame = Object.assign(document.createElement('iframe'), { id: 'booklet', srcdoc: html });
  frame.inert = true;
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

export function PrintButton({ bench: { desk, update }, count, write }: Props): JSX.Element {
  const say = (notice?: string): void => update((now) => ({ ...now, notice, link: undefined }));
  function print(): void {
    const { controls } = desk;
    const writer = new Writer(CONTEXT.budget);
    try {
      const options = only(controls, (name) => name in bookletFields && controls[name] !== '');
      write(validate(Options, options), writer);
      const page = writer.finish();
      printPage(typeof page === 'string' ? page : textOfUtf8(page));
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
