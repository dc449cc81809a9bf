// How a maze and its answer look.
import type { MazeResult } from '../../schemas/maze.ts';
import type { Point, Replay } from '../../src/index.ts';
import { blended, imageOfCells, type Painter, type Rgb, rgbOf } from '../board/painter.ts';
import { cellsOf, charAt, type Sketch, sizeOf } from '../board/sketch.ts';
import type { Heat } from './heat.ts';

type Look = 'plain' | 'lettered' | 'thin' | 'pictured';

/** In CSS pixels, for a cell to hold a letter, or a number. */
const [LEGIBLE, ROOMY] = [15, 26];
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Dear ground is sand, the darker the dearer, and cheap ground is pale blue, as in the pictures that the server draws. */
export function imageOfMaze(sketch: Sketch, costs: Record<string, number> = {}, heat?: Heat): HTMLCanvasElement {
  const [floor, wall, sand, path, near, far] = (['floor', 'wall', 'sand', 'path', 'near', 'far'] as const).map(rgbOf);
  const dearest = Math.max(...Object.values(costs));
  const looks = new Map<string, Rgb>([[sketch.wall, wall]]);
  for (const [char, cost] of Object.entries(costs)) {
    const share = cost > 1 ? 0.4 + (0.6 * Math.log(cost)) / Math.log(dearest) : cost < 1 ? 0.25 : 0;
    looks.set(char, blended(floor, cost > 1 ? sand : path, share));
  }
  return imageOfCells(sizeOf(sketch), (row) => {
    const cells = cellsOf(sketch.grid[row]);
    return (col) => {
      const cost = heat?.costAt([row, col]) ?? Infinity;
      return heat && cost < Infinity
        ? blended(near, far, cost / (heat.dearest || 1))
        : (looks.get(cells[col]) ?? floor);
    };
  });
}

function paintLetters(painter: Painter, [first, ...corners]: Point[]): void {
  let [[row, col], steps] = [first, 0];
  for (const [toRow, toCol] of corners)
    while (row !== toRow || col !== toCol) {
      row += Math.sign(toRow - row);
      col += Math.sign(toCol - col);
      painter.text([row, col], LETTERS[++steps % LETTERS.length], 'on-mark', 0.52);
    }
}

export function paintWay(painter: Painter, points: Point[], look: Look, isDashed: boolean): void {
  const hasLetters = look === 'lettered' && painter.cell >= LEGIBLE && points.length > 0;
  const width = hasLetters ? 0.72 : look === 'thin' ? 0.14 : 0.4;
  painter.line(points, look === 'pictured' ? 'route' : 'path', Math.max(width, 2.5 / painter.cell), isDashed);
  if (hasLetters) paintLetters(painter, points);
}

/** What has been given up by this step, the recursion's stack, and where the search stands. */
export function paintSearch(painter: Painter, replay: Replay, step: number): void {
  const { active, tried } = replay.stateAt(step);
  const here = replay.trace.at(step);
  painter.strokes(tried, 'tried', Math.max(replay.backtracks ? 0.25 : 0.38, 2 / painter.cell));
  if (!here) return;
  painter.mark(here, 'disc', 'gold', Math.max(0.56, 6 / painter.cell));
  paintWay(
    painter,
    active.map(({ at }) => at),
    'lettered',
    false,
  );
}

/** The way to the closest cell, where there is no path, is dashed. */
export function paintPath(painter: Painter, result: MazeResult | undefined, look: Look, countsRooms: boolean): void {
  const points = (result?.closest ?? result)?.corners ?? [];
  // A maze of n rooms is drawn in 2n + 1 cells.
  const corners = countsRooms ? points.map(([row, col]): Point => [2 * row + 1, 2 * col + 1]) : points;
  paintWay(painter, corners, look, !result?.found);
}

/** Both keep clear of the middle of a cell, where a path may run. The heat hides terrain's colour, so it gets a spot. */
export function paintCosts(painter: Painter, sketch: Sketch, heat: Heat, terrain: Record<string, number> = {}): void {
  for (const [row, col] of painter.cell >= LEGIBLE / 2 ? painter.cellsInView() : []) {
    const cost = heat.costAt([row, col]);
    const text = String(Number(cost.toFixed(cost < 100 ? 1 : 0)));
    if ((charAt(sketch, [row, col]) ?? '') in terrain) painter.mark([row + 0.28, col + 0.28], 'disc', 'text', 0.12);
    if (cost < Infinity && painter.cell >= ROOMY)
      painter.text([row - 0.27, col], text, 'text', Math.min(0.32, 1.25 / text.length));
  }
}

/** What a program printed that isn't the maze itself. */
export function paintPrinted(painter: Painter, sketch: Sketch, printed: string[]): void {
  printed.forEach((line, row) => {
    for (let col = 0; col < line.length; col++) {
      const own = charAt(sketch, [row, col]);
      if (own === undefined || line[col] === (own === sketch.wall ? '*' : '.')) continue;
      const letter = painter.cell >= LEGIBLE ? line[col] : '';
      painter.mark([row, col], 'disc', own === sketch.wall ? 'error' : 'path', 0.36, letter);
    }
  });
}
