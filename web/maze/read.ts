// The mazes of a request, as far as they can be drawn.
import { type MazeAsRead, type MazesAsRead, readMazes } from '../../src/index.ts';
import { cellsIn, MOST_CELLS_DRAWN, type Sketch } from '../board/sketch.ts';
import { type Fields, unlessRefused } from '../server/in-page.ts';

/** A rule that is half typed, or an end that is wrong, is the server's to refuse. It needn't take the maze off the screen. */
export function mazesIn(fields: Fields): MazesAsRead | undefined {
  const readAnyEnds = (given: Fields): MazesAsRead | undefined =>
    unlessRefused(() => readMazes(given)) ??
    unlessRefused(() => readMazes({ ...given, start: undefined, end: undefined, needsEnds: false }));
  const { costs, agentSize, ...plain } = fields;
  return readAnyEnds(fields) ?? (costs || agentSize ? readAnyEnds(plain) : undefined);
}

/** Undefined if it is too large to draw. */
export function sketchOf(maze: MazeAsRead): Sketch | undefined {
  const { start, end, targets } = maze;
  return cellsIn(maze) > MOST_CELLS_DRAWN ? undefined : { ...maze.toGrid(), start, end, targets };
}
