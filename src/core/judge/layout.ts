import type { Size } from '../grid/grid.ts';
import { replaced } from '../long-text.ts';
import { NO_PATH } from '../maze/draw.ts';
import type { Reply } from './output.ts';

export interface Layout {
  /** It is told the answers in order. */
  expect(reply: Reply, maze: Size): void;
  /** Where the output first departs from the layout, if it does. */
  flaw(): string | undefined;
}

/** The specified layout is the answers and nothing else, with one blank line between each two. */
export function exactLayout(output: string): Layout {
  const text = replaced(output, /\r\n?/g, '\n');
  let flaw: string | undefined;
  let [at, number] = [0, 1];

  function expectLine(line: string, what: string): void {
    if (flaw) return;
    const isMet = text.startsWith(line, at) && (text[at + line.length] ?? '\n') === '\n';
    if (!isMet) flaw = `line ${number} should be ${what}`;
    at += line.length + 1;
    number++;
  }

  return {
    expect(reply, { rows, cols }) {
      if (at > 0) expectLine('', 'blank, to part two answers');
      if (reply.kind === 'no_path') expectLine(NO_PATH, `just ${NO_PATH}`);
      else if (
        reply.kind === 'drawing' &&
        reply.rows.length === rows &&
        reply.rows.every(({ text }) => text.length === cols)
      )
        for (const row of reply.rows) expectLine(row.text, 'a row of the maze, with no spaces or anything else');
      else flaw ??= `line ${number} should begin an answer`;
    },
    flaw: () =>
      flaw ?? (at < text.length ? `line ${number} follows the last answer, and should not be there` : undefined),
  };
}
