// How hard a maze is for someone with a pencil, and which of many to take.
import { copyOfBytes } from '../../grid/bytes.ts';
import { cellAt, colOf, type Grid, OPEN, offsetsOf, rowOf, WALL } from '../../grid/grid.ts';
import type { MadeMaze } from './generate.ts';
import { solutionOf, waysFrom } from './survey.ts';

export type Difficulty = 'easy' | 'hard' | 'rising';

export interface Grade {
  wandering: number;
  hugsTheFrame: boolean;
}

/** In steps. Without a bound, one long dead end would count for more than a solution that winds through the whole maze. */
const LONGEST_WRONG_TURN = 8;

export function gradeOf({ grid, start, end }: MadeMaze): Grade {
  const solution = solutionOf(grid, cellAt(grid, ...start), cellAt(grid, ...end));
  return { wandering: wanderingIn(grid, solution), hugsTheFrame: hugsTheFrame(grid, solution) };
}

/** `count` of the candidates, the easiest first. */
export function chosenBy<Maze extends { grade: Grade }>(
  difficulty: Difficulty,
  count: number,
  candidates: Maze[],
): Maze[] {
  // In a small or narrow maze most solutions lie along the frame, and then they must do.
  const winding = candidates.filter(({ grade }) => !grade.hugsTheFrame);
  const pool = winding.length >= Math.max(count, candidates.length / 2) ? winding : candidates;
  const ranked = pool.toSorted((a, b) => a.grade.wandering - b.grade.wandering);
  if (difficulty !== 'rising') return difficulty === 'easy' ? ranked.slice(0, count) : ranked.slice(-count);

  // Most candidates are middling, so even steps of rank would rise only at the two ends. These are even steps of wandering.
  const [least, most] = [ranked[0].grade.wandering, ranked[ranked.length - 1].grade.wandering];
  let rank = -1;
  return Array.from({ length: count }, (_, i) => {
    const aim = least + ((most - least) * i) / Math.max(count - 1, 1);
    do rank++;
    while (ranked[rank].grade.wandering < aim && ranked.length - rank > count - i);
    return ranked[rank];
  });
}

/**
 * The steps of the solution, plus half the depth of each wrong turn beside it, since a person takes only some of those.
 * A wrong turn is a corridor: open ground beside the path misleads nobody.
 */
function wanderingIn(grid: Grid, solution: Int32Array): number {
  const [unwalked, { width }, offsets] = [copyOfBytes(grid.cells), grid, offsetsOf(grid)];
  for (const cell of solution) unwalked[cell] = WALL;

  function depthFrom(cell: number, most: number): number {
    if (most === 0 || unwalked[cell] !== OPEN) return 0;
    unwalked[cell] = WALL;
    const vertical = Math.max(depthFrom(cell + width, most - 1), depthFrom(cell - width, most - 1));
    return 1 + Math.max(vertical, depthFrom(cell + 1, most - 1), depthFrom(cell - 1, most - 1));
  }

  let steps = solution.length - 1;
  for (let i = 0; i < solution.length - 1; i++) {
    for (let way = 0; way < 4; way++) {
      const turn = solution[i] + offsets[way];
      if (unwalked[turn] === OPEN && waysFrom(grid, turn) <= 2) steps += depthFrom(turn, LONGEST_WRONG_TURN) / 2;
    }
  }
  return steps;
}

/** Nobody enjoys a maze that is solved mostly along its frame, however easy they want it. */
function hugsTheFrame(grid: Grid, solution: Int32Array): boolean {
  const isAtFrame = (cell: number): boolean =>
    rowOf(grid, cell) % (grid.rows - 1) === 0 || colOf(grid, cell) % (grid.cols - 1) === 0;
  return solution.filter(isAtFrame).length > solution.length / 2;
}
