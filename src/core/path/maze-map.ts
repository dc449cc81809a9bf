import { cellAt, type Grid, OPEN, pointOf, WALL } from '../grid/grid.ts';
import { gridForAgent, refit } from './agent.ts';
import { Ground } from './ground.ts';
import {
  checkedCell,
  checkedCells,
  checkFieldOptions,
  checkOptions,
  type FieldOptions,
  gridOf,
  isCost,
  type MazeMapOptions,
  type PointLike,
  wrongCost,
} from './map-input.ts';
import { type Field, type FindOptions, type FindResult, fieldOn, type NearestResult, resultOf } from './map-results.ts';
import { refuseMixes } from './mixes.ts';
import { Pathfinder } from './pathfinder.ts';

const FIND_SWITCHES = ['path', 'corners', 'closest', 'fewestTurns', 'waypoints'];
const USUAL: FindOptions = {};

/** A map to ask for paths, and to edit in between. The more it is asked between edits, the faster it answers. */
export class MazeMap {
  readonly rows: number;
  readonly cols: number;
  readonly diagonal: boolean;
  readonly cutCorners: boolean;
  readonly agentSize: number;
  readonly #grid: Grid;
  /** Where the walker fits. For one of a single cell, it is the grid itself. */
  readonly #room: Grid;
  readonly #pathfinder: Pathfinder;
  /** Absent until some cell costs other than 1. */
  #ground?: Ground;

  constructor(options: MazeMapOptions) {
    checkOptions(options, ['diagonal', 'cutCorners'], ['rows', 'cols', 'cost', 'cells', 'agentSize']);
    const { rows, cols, cost, diagonal = false, cutCorners = false, agentSize = 1 } = options;
    refuseMixes({ diagonal, cutCorners });
    this.rows = rows;
    this.cols = cols;
    this.diagonal = diagonal;
    this.cutCorners = cutCorners;
    this.agentSize = agentSize;
    this.#grid = gridOf(options);
    for (let row = 0; cost && row < rows; row++) this.#ground = layRow(this.#grid, row, cost, this.#ground);
    this.#room = gridForAgent(this.#grid, agentSize);
    this.#pathfinder = new Pathfinder(this.#room, { diagonal, cutCorners, terrain: this.#ground?.terrain() });
  }

  /** A path of least cost. The start itself costs nothing. */
  find<const Options extends FindOptions = { path: true }>(
    start: PointLike,
    end: PointLike,
    options?: Options,
  ): FindResult<Options>;
  find(start: PointLike, end: PointLike, options = USUAL): FindResult {
    const grid = this.#room;
    const from = checkedCell(grid, start, 'start');
    const to = checkedCell(grid, end, 'end');
    this.#check(options);
    return resultOf(grid, this.#pathfinder.trip(from, to, options), options);
  }

  /** A path to whichever of the targets is cheapest to reach, which the result names as `end`. */
  nearest<const Options extends Omit<FindOptions, 'closest'> = { path: true }>(
    start: PointLike,
    targets: readonly PointLike[],
    options?: Options,
  ): NearestResult<Options>;
  nearest(start: PointLike, targets: readonly PointLike[], options = USUAL): NearestResult {
    const grid = this.#room;
    const [from, to] = [checkedCell(grid, start, 'start'), checkedCells(grid, targets, 'targets')];
    this.#check(options);
    refuseMixes({ targets: true, closest: options.closest });
    const outcome = this.#pathfinder.nearest(from, to, options);
    if (!outcome.found) return { found: false, reason: outcome.reason };
    const path = outcome.route.trace();
    const result = resultOf(grid, { found: true, route: { ...outcome.route, trace: () => path } }, options);
    return { ...result, end: pointOf(grid, path[path.length - 1]) } as NearestResult;
  }

  /** The least cost between every cell and the nearest of some points. Later edits leave it as it is. */
  field(options: FieldOptions): Field {
    const name = checkFieldOptions(options);
    const points = checkedCells(this.#room, options[name], name);
    return fieldOn(this.#room, this.#pathfinder.field(points, name === 'to', options.maxCost));
  }

  /** Spends a bounded effort, once, to make later queries fast. An edit may undo that, and never makes an answer wrong. */
  prepare(): this {
    this.#pathfinder.prepare();
    return this;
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
    this.#pathfinder.repriced(this.#ground?.terrain());
    if (before !== Infinity && cost !== Infinity) return;
    if (this.agentSize === 1) this.#pathfinder.toggled(cell);
    else refit(this.#grid, this.agentSize, cell, (place, value) => this.#makeRoom(place, value));
  }

  #makeRoom(cell: number, value: number): void {
    if (this.#room.cells[cell] === value) return;
    this.#room.cells[cell] = value;
    this.#pathfinder.toggled(cell);
  }

  #check(options: FindOptions): void {
    checkOptions(options, FIND_SWITCHES);
    if (!options.waypoints) return;
    const terrain = this.#ground?.terrain();
    refuseMixes({ waypoints: true, agentSize: this.agentSize, isUneven: terrain && !terrain.isEven });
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
