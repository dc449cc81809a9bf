import { cellAt, WALL } from '../../core/grid/grid.ts';
import { MazeMap } from '../../core/maze/maze-map.ts';
import { terrainOf } from '../../core/maze/solve.ts';
import { invalid } from '../../core/problem.ts';
import { operation, say } from '../../core/sentence.ts';
import { counted } from '../../core/wording.ts';
import type { Context } from '../service.ts';
import { mazesOf, solveOptionsOf, type TextRequest } from './read-request.ts';

export function mapOf(request: TextRequest, context: Context): MazeMap {
  const read = mazesOf(request, context, true);
  if (read.mazes.length !== 1) {
    const found = `this holds ${counted(read.mazes.length, 'maze')}, but a map is one`;
    throw invalid(say`${found}; ${operation('solveMaze')} takes them all`, {
      pointer: request.mazes ? '/mazes' : '/file',
    });
  }
  const plan = read.mazes.get(0).plan();
  const { grid } = plan;
  const { diagonal, costs } = solveOptionsOf(request, read);
  const terrain = costs && terrainOf(plan, costs);
  function cost(row: number, col: number): number {
    const cell = cellAt(grid, row, col);
    if (grid.cells[cell] === WALL) return Infinity;
    return terrain ? terrain.costs[terrain.kinds[cell]] : 1;
  }
  return new MazeMap({ rows: grid.rows, cols: grid.cols, cost, diagonal });
}
