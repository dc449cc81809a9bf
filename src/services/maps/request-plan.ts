// A stored map as one request sees it.

import { codeFor, copyOfPicture } from '../../core/draw/picture.ts';
import { copyOfBytes } from '../../core/grid/bytes.ts';
import { cellAt, type Grid, OPEN, type Point, WALL } from '../../core/grid/grid.ts';
import { isInside, offTheBoard, showPoint } from '../../core/grid/points.ts';
import { type Budget, checkItems } from '../../core/limits.ts';
import type { Plan, Ready } from '../../core/maze/maze.ts';
import { terrainOf } from '../../core/maze/solve.ts';
import { gridForAgent, refit } from '../../core/path/agent.ts';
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
  const { grid, ...ready } = map.tables ?? plainTables(map, budget);
  const plan = { grid, picture: pictureOf(map), water: facts.water, ready };
  if (block.length + open.length === 0) return plan;
  const [blocked, opened] = [cellsOf(grid, block, 'block', budget), cellsOf(grid, open, 'open', budget)];
  const walls = new Set(opened.length > 0 ? blocked : []);
  const both = opened.findIndex((cell) => walls.has(cell));
  if (both >= 0)
    throw invalid(say`${showPoint(open[both])} is in both ${option('block')} and ${option('open')}; keep one`, {
      pointer: `/open/${both}`,
    });
  budget.spend(grid.cells.length / CELLS_PER_STEP_COPIED + (ready.terrain ? grid.cells.length : 0));
  return edited(plan, facts, blocked, opened, budget);
}

export function cellsOf(grid: Grid, points: Point[], name: string, budget: Budget): number[] {
  checkItems(points.length, `points in ${name}`, budget, { pointer: `/${name}` });
  return points.map((point, i) => {
    if (!isInside(grid, point)) throw offTheBoard(grid, point, name, `/${name}/${i}`);
    return cellAt(grid, point[0], point[1]);
  });
}

function edited(
  plan: Plan & { ready: Ready },
  facts: MapFacts,
  blocked: number[],
  opened: number[],
  budget: Budget,
): Plan {
  const { costs, agentSize } = facts;
  const before = plan.ready.room;
  const [grid, picture] = [{ ...plan.grid, cells: copyOfBytes(plan.grid.cells) }, copyOfPicture(plan.picture)];
  const free = (chars: string, isTaken: (char: string) => boolean): number =>
    codeFor(picture, [...chars, '·'].find((char) => !isTaken(char)) ?? '∙');
  const isPriced = (char: string): boolean => costs?.[char] !== undefined || char === facts.water;
  const floor = free(
    facts.walls.includes('1') ? `0${FLOORS}` : FLOORS,
    (char) => isPriced(char) || facts.walls.includes(char),
  );
  const wall = free(facts.walls + WALLS, isPriced);
  for (const cell of blocked) [grid.cells[cell], picture.codes[cell]] = [WALL, wall];
  for (const cell of opened) [grid.cells[cell], picture.codes[cell]] = [OPEN, floor];

  const cells = [...new Set([...blocked, ...opened])].filter((cell) => grid.cells[cell] !== plan.grid.cells[cell]);
  const terrain = costs && terrainOf({ grid, picture }, costs);
  const { prepared } = plan.ready;
  if (agentSize === 1) return { ...plan, grid, picture, ready: { room: grid, terrain, prepared, changed: cells } };
  const refitting = 4 * cells.length * agentSize ** 2;
  budget.spend(Math.min(refitting, grid.cells.length));
  if (refitting > grid.cells.length)
    return { ...plan, grid, picture, ready: { room: gridForAgent(grid, agentSize), terrain } };
  const [room, changed]: [Grid, number[]] = [{ ...before, cells: copyOfBytes(before.cells) }, []];
  for (const cell of cells) {
    refit(grid, agentSize, cell, (place, value) => {
      if (room.cells[place] !== value) changed.push(place);
      room.cells[place] = value;
    });
  }
  return { ...plan, grid, picture, ready: { room, terrain, prepared, changed } };
}
