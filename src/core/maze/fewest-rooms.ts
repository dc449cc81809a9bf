// In "+---+" drawings a room is wider than it is high, so the path with the fewest characters may pass through more rooms
// than it needs. If a doorway costs more than all the characters together, the cheapest path has the fewest rooms, and
// of those, the fewest characters.
import { newBytes } from '../grid/bytes.ts';
import { cellAt, type Grid } from '../grid/grid.ts';
import type { Rooms } from '../grid/rooms.ts';
import { FEW_KINDS, type Terrain } from '../path/terrain.ts';

const DOORWAY = 1;

/** Undefined where each room is one character, so that the shortest path has the fewest rooms anyway. */
export function doorwayTolls(grid: Grid, { rows, cols, origin, pitch }: Rooms): Terrain | undefined {
  if (pitch[0] === 2 && pitch[1] === 2) return undefined;
  const kinds = newBytes(grid.cells.length);
  const [top, left] = origin;
  const [height, width] = [rows * pitch[0], cols * pitch[1]];
  for (let down = 1; down < height; down++) {
    const first = cellAt(grid, top + down, left);
    if (down % pitch[0] === 0) kinds.fill(DOORWAY, first + 1, first + width);
    else for (let across = pitch[1]; across < width; across += pitch[1]) kinds[first + across] = DOORWAY;
  }
  const costs = new Float64Array(FEW_KINDS).fill(1);
  costs[DOORWAY] = grid.cells.length;
  return { kinds, costs, cheapest: 1, isEven: false };
}
