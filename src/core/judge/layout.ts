import type { Size } from '../grid/grid.ts';
import { replaced } from '../long-text.ts';
import { NO_PATH } from '../maze/draw.ts';
import type { Reply } from './output.ts';

/** Whether an output is its answers and nothing else, with one blank line between each two. It is told them in order. */
export function exactLayout(output: string): { expect(reply: Reply, maze: Size): void; isMet(): boolean } {
  const text = replaced(output, /\r\n?/g, '\n');
  let isExact = true;
  let at = 0;

  function expectLine(line: string): void {
    isExact &&= text.startsWith(line, at) && (text[at + line.length] ?? '\n') === '\n';
    at += line.length + 1;
  }

  return {
    expect(reply, { rows, cols }) {
      if (at > 0) expectLine('');
      if (reply.kind === 'no_path') expectLine(NO_PATH);
      else if (
        reply.kind === 'drawing' &&
        reply.rows.length === rows &&
        reply.rows.every(({ text }) => text.length === cols)
      )
        for (const row of reply.rows) expectLine(row.text);
      else isExact = false;
    },
    isMet: () => isExact && at >= text.length,
  };
}
