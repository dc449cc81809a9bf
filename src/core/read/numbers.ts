import { isBlank, type Lines } from './lines.ts';
import { isRemark, isRule, isShellNoise } from './surroundings.ts';
import { isTableHeader } from './table-header.ts';

const LONGEST_HEADER = 20_000;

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
    if (header.length === 0 && isTableHeader(text)) return false;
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
