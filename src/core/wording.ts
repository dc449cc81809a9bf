const LONGEST_QUOTE = 40;
export const LONGEST_SHOWN = 60;
const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

/** Spells out the characters that a terminal would obey or hide. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
}

/** The caller's own text, made short and safe enough to stand in a message. */
export function quote(text: string): string {
  return `"${printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text)}"`;
}

export function numeral(value: number): string {
  if (value < 1000) return String(value);
  // toLocaleString is slow, so it is kept for the numbers that String would write with an exponent.
  return value < 1e21 ? String(value).replace(/\B(?=(\d{3})+$)/g, ',') : value.toLocaleString('en-US');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}

/** Counting stops at the largest safe integer. */
export function countOfPaths(count: number): string {
  return `${count === Number.MAX_SAFE_INTEGER ? 'at least ' : ''}${counted(count, 'shortest path')}`;
}

/** "a, b or c" */
export function listed(items: readonly string[], last: 'or' | 'and' = 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** Any value as JSON would write it, and those that JSON has no form for as JavaScript would. */
export function showValue(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' && typeof value !== 'string') return String(value);
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (!['Object', 'Array', 'String', 'Null'].includes(kind)) return `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`;
  try {
    return JSON.stringify(value) ?? 'an object';
  } catch {
    return Array.isArray(value) ? 'a list' : 'an object';
  }
}

/** A value that was refused, made short and safe enough to stand in a message. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return value === '' ? 'empty' : quote(value);
  const json = showValue(Array.isArray(value) ? value.slice(0, LONGEST_SHOWN) : value);
  return printable(json.length > LONGEST_SHOWN ? `${json.slice(0, LONGEST_SHOWN)}…` : json);
}

/** As one word in a shell. */
export function inShell(text: string): string {
  return /^[\w,:/.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
