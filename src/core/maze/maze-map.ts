import { cellAt, type Grid, OPEN, type Point, pointsOf, WALL } from '../grid/grid.ts';
import { cornersOf } from './draw.ts';
import { Ground } from './ground.ts';
import {
  checkedCell,
  checkOptions,
  gridOf,
  isCost,
  type MazeMapOptions,
  type PointLike,
  wrongCost,
} from './map-input.ts';
import { Finder } from './search/finder.ts';
import { type NoPathReason, outcomeOf, type Route } from './search/route.ts';

export interface FindOptions {
  /** Whether the result lists every cell. On unless set. */
  path?: boolean;
  /** Whether the result lists the start, each turn and the end. */
  corners?: boolean;
  /** With no path, also give the way to the reachable cell nearest the end. */
  closest?: boolean;
}

/** It has `path` and `corners` if the options asked for them. */
export type Way<Options extends FindOptions = FindOptions> = { steps: number; cost: number } & (Asked<
  Options,
  'path',
  true
> extends true
  ? { path: Point[] }
  : { path?: Point[] }) &
  (Asked<Options, 'corners', false> extends true ? { corners: Point[] } : { corners?: Point[] });

type Asked<Options, Name, Otherwise> = Name extends keyof Options ? Options[Name] : Otherwise;

export type FindResult<Options extends FindOptions = FindOptions> =
  | ({ found: true; reason?: undefined; closest?: undefined } & Way<Options>)
  | ({ found: false; reason: NoPathReason; closest?: Way<Options> } & { [Field in keyof Way]?: undefined });

/** A map to ask for paths, and to edit in between. The more it is asked between edits, the faster it answers. */
export class MazeMap {
  readonly rows: number;
  readonly cols: number;
  readonly diagonal: boolean;
  readonly #grid: Grid;
  readonly #finder: Finder;
  /** Absent until some cell costs other than 1. */
  #ground?: Ground;

  constructor(options: MazeMapOptions) {
    checkOptions(options, ['diagonal'], ['rows', 'cols', 'cost', 'cells']);
    const { rows, cols, cost, diagonal = false } = options;
    this.rows = rows;
    this.cols = cols;
    this.diagonal = diagonal;
    this.#grid = gridOf(options);
    for (let row = 0; cost && row < rows; row++) this.#ground = layRow(this.#grid, row, cost, this.#ground);
    this.#finder = new Finder(this.#grid, { diagonal, terrain: this.#ground?.terrain() });
  }

  /** A path of least cost. The start itself costs nothing. */
  find<const Options extends FindOptions = { path: true }>(
    start: PointLike,
    end: PointLike,
    options?: Options,
  ): FindResult<Options>;
  find(start: PointLike, end: PointLike, options: FindOptions = {}): FindResult {
    const grid = this.#grid;
    const [from, to] = [checkedCell(grid, start, 'start'), checkedCell(grid, end, 'end')];
    checkOptions(options, ['path', 'corners', 'closest']);
    const outcome = outcomeOf(grid, this.#finder, from, to, options.closest ?? false);
    if (outcome.found) return { found: true, ...wayOf(grid, outcome.route, options) };
    const { reason, route } = outcome;
    return route ? { found: false, reason, closest: wayOf(grid, route, options) } : { found: false, reason };
  }

  /** What entering a cell costs; Infinity for a wall. */
  get(point: PointLike): number {
    return this.#costAt(checkedCell(this.#grid, point, 'point'));
  }

  /** Changes what entering a cell costs. Infinity makes it a wall. */
  set(point: PointLike, cost: number): void {
    const cell = checkedCell(this.#grid, point, 'point');
    if (!isCost(cost)) throw wrongCost('cost', cost);
    const before = this.#costAt(cell);
    if (cost === before) return;
    if (before !== Infinity) this.#ground?.clear(cell);
    this.#grid.cells[cell] = WALL;
    if (cost !== Infinity) {
      if (cost !== 1) this.#ground ??= new Ground(this.#grid);
      this.#ground?.lay(cell, cost);
      this.#grid.cells[cell] = OPEN;
    }
    this.#finder.edited(before === Infinity || cost === Infinity ? 'wall' : 'cost', this.#ground?.terrain());
  }

  #costAt(cell: number): number {
    return this.#grid.cells[cell] === WALL ? Infinity : (this.#ground?.costAt(cell) ?? 1);
  }
}

/** Opens the cells of a solid row that have a cost. It returns the ground, once there is any. */
function layRow(
  grid: Grid,
  row: number,
  costAt: (row: number, col: number) => number,
  ground?: Ground,
): Ground | undefined {
  const { cols, cells } = grid;
  for (let col = 0, cell = cellAt(grid, row, 0); col < cols; col++, cell++) {
    const cost = costAt(row, col);
    if (!isCost(cost)) throw wrongCost(`cost(${row}, ${col})`, cost);
    if (cost === Infinity) continue;
    if (cost !== 1) ground ??= new Ground(grid);
    ground?.lay(cell, cost);
    cells[cell] = OPEN;
  }
  return ground;
}

function wayOf(grid: Grid, route: Route, { path = true, corners = false }: FindOptions): Way {
  const way: Way = { steps: route.steps, cost: route.cost };
  if (!path && !corners) return way;
  const cells = route.trace();
  if (path) way.path = pointsOf(grid, cells);
  if (corners) way.corners = pointsOf(grid, cornersOf(cells));
  return way;
}
