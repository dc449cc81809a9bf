// The usual mistakes with curl, each of which sends something other than what was meant.
import type { Size } from '../core/grid/grid.ts';
import { invalid, Problem } from '../core/problem.ts';
import { say } from '../core/sentence.ts';
import { quote } from '../core/wording.ts';

const STRIPPED = 'curl -d @file removes line breaks, so send the file with --data-binary @file';

/** For the routes that take only fields. */
export function refuseText(text: string, example: string): never {
  refuseQuotedJson(text);
  throw invalid(`this route takes JSON or a form, such as ${example}, but the body is ${quote(text.trim())}`);
}

export function refuseQuotedJson(text: string): void {
  if (!/^\s*['"]\{/.test(text)) return;
  const advice =
    "Windows' cmd keeps single quotes, so save the JSON as a file and send it with --data-binary @file.json";
  throw invalid(`this JSON has quotes around it; ${advice}`, { line: 1 });
}

/**
 * Reads a raw body, minding that it may have lost its line breaks. Glued together, the rows of a drawing would pass for
 * one long row and get a wrong answer, so one row with no line break is taken only if it can't be folded into several.
 */
export function mindingLineBreaks<Read>(text: string, read: () => Read, sizeOf: (read: Read) => Size): Read {
  // An array's rows have their brackets.
  if (/[\r\n\u2028]|[[{]\s*[[{]/.test(text)) return read();
  let result: Read;
  try {
    result = read();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw invalid(say`the body has no line breaks; ${STRIPPED}. Read as one line: ${error.refusal.sentence}`, {
      line: 1,
    });
  }
  const { rows: found, cols: cells } = sizeOf(result);
  if (found > 1) return result;
  let foldable = text.trim().includes(' ');
  for (let rows = 2; rows * rows <= cells && !foldable; rows++) foldable = cells % rows === 0;
  if (!foldable) return result;
  const oneRow = 'If it really is one row, end it with a line break or send it as ["…"]';
  throw invalid(`the body has no line breaks, so it could be several rows run together; ${STRIPPED}. ${oneRow}`, {
    line: 1,
  });
}
