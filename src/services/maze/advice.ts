import { charFor } from '../../core/draw/picture.ts';
import { cellAt, type Ends, type Point, WALL } from '../../core/grid/grid.ts';
import { showPoint } from '../../core/grid/points.ts';
import type { Plan, Trip } from '../../core/maze/maze.ts';
import { option, say, type Terms, worded } from '../../core/sentence.ts';
import { quote } from '../../core/wording.ts';

const LARGEST_EXPLAINED = 32;

/** An end on a wall is more often a slip than a question. */
export function adviceOnWalls(
  { grid, picture }: Plan,
  trip: Trip,
  agentSize: number | undefined,
  terms: Terms,
): string | undefined {
  const names: (keyof Ends)[] = trip.targets ? ['start'] : ['start', 'end'];
  const name = names.find((each) => grid.cells[cellAt(grid, ...trip[each])] === WALL);
  const covered = ([row, col]: Point): boolean => {
    const side = agentSize ?? 1;
    if (row + side > grid.rows || col + side > grid.cols) return true;
    for (let down = 0; down < side; down++) {
      const first = cellAt(grid, row + down, col);
      if (grid.cells.subarray(first, first + side).includes(WALL)) return true;
    }
    return false;
  };
  const cramped = name || (agentSize ?? 1) > LARGEST_EXPLAINED ? undefined : names.find((each) => covered(trip[each]));
  if (cramped)
    return `a walker of ${agentSize} × ${agentSize} doesn't fit with its top left cell at the ${cramped} ${showPoint(trip[cramped])}`;
  if (!name) return undefined;
  const char = charFor(picture, picture.codes[cellAt(grid, ...trip[name])]);
  const swapped = char === '1' ? say`, and if 1 is the floor here, add ${option('wallChars', '0')}` : '';
  return worded(
    say`the ${name} ${showPoint(trip[name])} is on a wall, ${quote(char)}; a point is [row, col] counted from 0${swapped}`,
    terms,
  );
}
