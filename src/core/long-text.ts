// The engine's `replace` and `split` hold tens of bytes for each match until they are done. These do the same work on
// a text of any length in about its own size.

export const LONG_TEXT = 1 << 16;
const PIECES_AT_A_TIME = 4096;

export class TextBuilder {
  private readonly done: string[] = [];
  private pieces: string[] = [];

  add(piece: string): void {
    if (this.pieces.push(piece) < PIECES_AT_A_TIME) return;
    this.done.push(this.pieces.join(''));
    this.pieces = [];
  }

  text(): string {
    return [...this.done, ...this.pieces].join('');
  }
}

/** As `replace` with a global pattern that never matches nothing. A string replaces as it stands, and may hold no `$`. */
export function replaced(text: string, pattern: RegExp, by: string | ((match: string) => string)): string {
  if (text.length <= LONG_TEXT) return typeof by === 'string' ? text.replace(pattern, by) : text.replace(pattern, by);
  const builder = new TextBuilder();
  let from = 0;
  for (const { 0: match, index } of text.matchAll(pattern)) {
    if (index > from) builder.add(text.slice(from, index));
    builder.add(typeof by === 'string' ? by : by(match));
    from = index + match.length;
  }
  if (from === 0) return text;
  builder.add(text.slice(from));
  return builder.text();
}
