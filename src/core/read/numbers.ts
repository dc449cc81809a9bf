import { isBlank, type Lines } from './lines.ts';
import { isRemark, isRule, isShellNoise } from './surroundings.ts';
import { isTableHeader } from './table-header.ts';

const LONGEST_HEADER = 20_000;
const SAMPLED_LINES = 40;
const OPENS_ARRAY = /[[{]\s*$/;

/** The whole numbers on a line that holds nothing else but separators, and perhaps a comment after them. */
export function numbersOn(text: string): number[] | undefined {
  const numbers: number[] = [];
  let value = -1;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 48 && code <= 57) {
      value = Math.max(value, 0) * 10 + code - 48;
      continue;
    }
    const ended = value >= 0;
    if (ended) numbers.push(value);
    value = -1;
    if (i > LONGEST_HEADER) return undefined;
    if (code === 32 || '\t,;"()'.includes(text[i])) continue;
    return numbers.length > 0 && !ended && /^(#|\/\/) *\p{L}{2}/u.test(text.slice(i)) ? numbers : undefined;
  }
  if (value >= 0) numbers.push(value);
  return numbers.length > 0 ? numbers : undefined;
}

/** Whether a file begins with numbers that give sizes and points, as opposed to being a drawing throughout. */
export function beginsWithHeader(lines: Lines): boolean {
  const header: string[] = [];
  for (const { text } of lines) {
    if (isBlank(text)) continue;
    if (header.length === 0 && (isTableHeader(text) || OPENS_ARRAY.test(text.slice(-8)))) return false;
    if (numbersOn(text)) header.push(text.trim());
    else if (isShellNoise(text) || (header.length === 0 && isRule(text)) || isRemark(text, '.*01')) continue;
    else if (header.length === 0) return false;
    else if (!/\d/.test(text) && /[^\s,;SEFGAB]/i.test(text)) return header.some((numbers) => /[1-9]/.test(numbers));
    // A count, and then a mistyped size.
    else if (header.join() === '1' && text.trim().length > 1) return true;
    else break;
    if (header.length > 7) return false;
  }
  // Numbers with no rows after them are a header cut short or mistyped, unless they line up as a grid.
  if (header.length === 0 || header.every((text) => !/[2-9]/.test(text))) return false;
  return header.length === 1 ? /^\d$|\s/.test(header[0]) : header.some((text) => text.length !== header[0].length);
}

/**
 * How much a file that begins with numbers looks like an assignment, which keeps its own refusals: "sure" with points
 * above rows of "." and "*", and "some" with only such rows, or only a count, a size and points.
 */
export function likenessToAssignment(lines: Lines): 'sure' | 'some' | 'none' {
  const isWords = (text: string): boolean =>
    isShellNoise(text) || isRule(text) || (/[a-z][ :]/i.test(text) && isRemark(text, '.*01'));
  const sample = [...lines.slice(0, SAMPLED_LINES)]
    .map(({ text }) => text.slice(0, LONGEST_HEADER).replace(/(?<=\d) +(#|\/\/) *\p{L}{2}.*/u, ''))
    .filter((text) => !isBlank(text) && !isWords(text));
  // A mistyped number leaves its line one of numbers.
  const isNumbers = (text: string): boolean => /\d/.test(text) && !/[.*]/.test(text.replace(/\d\.\d/, ''));
  const firstRow = sample.findIndex((text) => !isNumbers(text));
  if (firstRow < 0)
    return sample.length < 4 && !sample.some((text) => /\d{3}|[01]\W+[01]\W+[01]\W+[01]/.test(text)) ? 'some' : 'none';
  const numbers = sample.slice(0, firstRow).join(' ').match(/\d+/g)?.length ?? 0;
  const cells = sample
    .filter((text) => !isNumbers(text))
    .join('')
    .replace(/[\s,;]/g, '');
  const others = cells.replace(/[.*]/g, '');
  const isPlain = others.length <= Math.max(cells.length / 50, 1) && !/[SA#]/i.test(others);
  if (isPlain) return numbers > 3 ? 'sure' : 'some';
  return numbers === 7 ? 'some' : 'none';
}
