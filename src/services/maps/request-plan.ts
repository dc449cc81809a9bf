// A stored map as one request sees it.

import { codeFor, copyOfPicture, type Picture } from '../../core/draw/picture.ts';
import { cellAt, type Grid, type Point } from '../../core/grid/grid.ts';
import { isInside, offTheBoard, showPoint } from '../../core/grid/points.ts';
import { type Budget, checkItems } from '../../core/limits.ts';
import type { Plan } from '../../core/maze/maze.ts';
import { refittingWork } from '../../core/path/agent.ts';
import { copyOfTileMap, setCosts } from '../../core/path/tile-map.ts';
import { invalid } from '../../core/problem.ts';
import { option, say } from '../../core/sentence.ts';
import { type MapFacts, type OpenMap, pictureOf, plainTables } from './stored-map.ts';

const CELLS_PER_STEP_COPIED = 16;
const [FLOORS, WALLS] = ['. _,:0', '#@X1*'];

/** The map for one request. Its edits are made on a copy, so there is nothing to undo, however the request ends. */
export function planOf(
  map: OpenMap,
  { block = [], open = [] }: { block?: Point[]; open?: Point[] },
  budget: Budget,
): Plan {
  const { facts } = map;
  const stored = map.tables ?? plainTables(map, budget);
  const { grid, agentSize } = stored;
  if (block.length + open.length === 0) return { grid, picture: pictureOf(map), water: facts.water, tileMap: stored };
  const [blocked, opened] = [cellsOf(grid, block, 'block', budget), cellsOf(grid, open, 'open', budget)];
  const walls = new Set(opened.length > 0 ? blocked : []);
  const both = opened.findIndex((cell) => walls.has(cell));
  if (both >= 0)
    throw invalid(say`${showPoint(open[both])} is in both ${option('block')} and ${option('open')}; keep one`, {
      pointer: `/open/${both}`,
    });
  const refitting = agentSize === 1 ? 0 : refittingWork(block.length + open.length, agentSize);
  budget.spend(grid.cells.length / CELLS_PER_STEP_COPIED + Math.min(refitting, 2 * grid.cells.length));
  const tileMap = copyOfTileMap(stored);
  setCosts(tileMap, blocked, Infinity);
  setCosts(tileMap, opened, 1);
  return { grid: tileMap.grid, picture: redrawn(pictureOf(map), facts, blocked, opened), water: facts.water, tileMap };
}

export function cellsOf(grid: Grid, points: Point[], name: string, budget: Budget): number[] {
  checkItems(points.length, `points in ${name}`, budget, { pointer: `/${name}` });
  return points.map((point, i) => {
    if (!isInside(grid, point)) throw offTheBoard(grid, point, name, `/${name}/${i}`);
    return cellAt(grid, point[0], point[1]);
  });
}

function redrawn(stored: Picture, facts: MapFacts, blocked: number[], opened: number[]): Picture {
  const { costs } = facts;
  const picture = copyOfPicture(stored);
  const free = (chars: string, isTaken: (char: string) => boolean): number =>
    codeFor(picture, [...chars, '·'].find((char) => !isTaken(char)) ?? '∙');
  const isPriced = (char: string): boolean => costs?.[char] !== undefined || char === facts.water;
  const floor = free(
    facts.walls.includes('1') ? `0${FLOORS}` : FLOORS,
    (char) => isPriced(char) || facts.walls.includes(char),
  );
  const wall = free(facts.walls + WALLS, isPriced);
  for (const cell of blocked) picture.codes[cell] = wall;
  for (const cell of opened) picture.codes[cell] = floor;
  return picture;
}
