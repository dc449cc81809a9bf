import { charFor } from '../../core/draw/picture.ts';
import { cellAt, type Ends, WALL } from '../../core/grid/grid.ts';
import { showPoint } from '../../core/grid/points.ts';
import type { Plan, Trip } from '../../core/maze/maze.ts';
import { option, say, type Terms, worded } from '../../core/sentence.ts';
import { quote } from '../../core/wording.ts';

/** An end on a wall is more often a slip than a question. */
export function adviceOnWalls({ grid, picture }: Plan, trip: Trip, terms: Terms): string | undefined {
  const names: (keyof Ends)[] = trip.targets ? ['start'] : ['start', 'end'];
  const name = names.find((each) => grid.cells[cellAt(grid, ...trip[each])] === WALL);
  if (!name) return undefined;
  const char = charFor(picture, picture.codes[cellAt(grid, ...trip[name])]);
  const swapped = char === '1' ? say`, and if 1 is the floor here, add ${option('wallChars', '0')}` : '';
  return worded(
    say`the ${name} ${showPoint(trip[name])} is on a wall, ${quote(char)}; a point is [row, col] counted from 0${swapped}`,
    terms,
  );
}
