import { pointsOf } from '../grid/grid.ts';
import { publicField } from './field/public-field.ts';
import { buildMap } from './map-building.ts';
import {
  checkedBlock,
  checkedCell,
  checkedCells,
  checkFieldOptions,
  checkOptions,
  isCost,
  wrongCost,
} from './map-input.ts';
import type {
  Field,
  FieldOptions,
  FindOptions,
  FindResult,
  MazeMapOptions,
  NearestResult,
  PointLike,
  SavedBytes,
} from './map-types.ts';
import { checkWaypointsOn, refuseMixes } from './mixes.ts';
import { Pathfinder } from './pathfinder.ts';
import { type Lister, resultOf } from './results.ts';
import { loadMap, saveMap } from './saved-map.ts';
import { costAt, type TileMap } from './tile-map.ts';

const FIND_SWITCHES = ['path', 'corners', 'closest', 'fewestTurns', 'waypoints'];
const FIND_LISTS = ['block'];
const USUAL: FindOptions = {};

/** Maps that have been built already, each by the options that stand for it. No program can pass such options. */
const built = new WeakMap<MazeMapOptions, TileMap>();

/** It takes the map as it is, with no copy. */
export function mazeMapOf(map: TileMap): MazeMap {
  const options = { rows: map.grid.rows, cols: map.grid.cols };
  built.set(options, map);
  return new MazeMap(options);
}

/** A map to ask for paths, and to edit in between. The more it is asked between edits, the faster it answers. */
export class MazeMap {
  readonly rows: number;
  readonly cols: number;
  readonly diagonal: boolean;
  readonly cutCorners: boolean;
  readonly agentSize: number;
  readonly #map: TileMap;
  readonly #pathfinder: Pathfinder;
  readonly #lister: Lister<[number, number][]>;

  constructor(options: MazeMapOptions) {
    const map = built.get(options) ?? buildMap(options);
    this.rows = map.grid.rows;
    this.cols = map.grid.cols;
    this.diagonal = map.diagonal;
    this.cutCorners = map.cutCorners === true;
    this.agentSize = map.agentSize;
    this.#map = map;
    this.#pathfinder = new Pathfinder(map);
    this.#lister = { shape: map.grid, grid: map.grid, pointsOf };
  }

  /** The map that `save` wrote, as fast as it was. It keeps nothing of the bytes, and throws a Problem if they are damaged. */
  static load(bytes: Uint8Array | ArrayBuffer): MazeMap {
    return mazeMapOf(loadMap(bytes));
  }

  /** The cells, the rules and any preparation, for a file or for `postMessage`. */
  save(): SavedBytes {
    return saveMap(this.#map);
  }

  /** A path of least cost. The start itself costs nothing. */
  find<const Options extends FindOptions = { path: true }>(
    start: PointLike,
    end: PointLike,
    options?: Options,
  ): FindResult<Options>;
  find(start: PointLike, end: PointLike, options = USUAL): FindResult {
    const { grid } = this.#map;
    const from = checkedCell(grid, start, 'start');
    const to = checkedCell(grid, end, 'end');
    this.#check(options);
    return this.#ask(options.block, (pathfinder) =>
      resultOf(pathfinder.trip(from, to, options), options, this.#lister),
    );
  }

  /** A path to whichever of the targets is cheapest to reach, which the result names as `end`. */
  nearest<const Options extends Omit<FindOptions, 'closest'> = { path: true }>(
    start: PointLike,
    targets: readonly PointLike[],
    options?: Options,
  ): NearestResult<Options>;
  nearest(start: PointLike, targets: readonly PointLike[], options = USUAL): NearestResult {
    const { grid } = this.#map;
    const [from, to] = [checkedCell(grid, start, 'start'), checkedCells(grid, targets, 'targets')];
    this.#check(options);
    refuseMixes({ targets: true, closest: options.closest });
    const result = this.#ask(options.block, (pathfinder) =>
      resultOf(pathfinder.nearest(from, to, options), options, this.#lister),
    );
    return result as NearestResult;
  }

  /** The least cost between every cell and the nearest of some points. Later edits leave it as it is. */
  field(options: FieldOptions): Field {
    const { grid } = this.#map;
    const name = checkFieldOptions(options);
    const points = checkedCells(grid, options[name], name);
    return publicField(
      grid,
      this.#ask(options.block, (pathfinder) => pathfinder.field(points, name === 'to', options.maxCost)),
    );
  }

  /** Spends a bounded effort, once, to make later queries fast. An edit may undo that, and never makes an answer wrong. */
  prepare(): this {
    this.#pathfinder.prepare();
    return this;
  }

  /** What entering a cell costs; Infinity for a wall. */
  get(point: PointLike): number {
    const { grid, terrain } = this.#map;
    return costAt(grid, terrain, checkedCell(grid, point, 'point'));
  }

  /** Changes what entering a cell costs. Infinity makes it a wall. */
  set(point: PointLike, cost: number): void {
    const cell = checkedCell(this.#map.grid, point, 'point');
    if (!isCost(cost)) throw wrongCost('cost', cost);
    this.#pathfinder.set(cell, cost);
  }

  #ask<Answer>(block: FindOptions['block'], ask: (pathfinder: Pathfinder) => Answer): Answer {
    const walls = block === undefined ? undefined : checkedBlock(this.#map.grid, block);
    return walls?.length ? this.#pathfinder.withWalls(walls, ask) : ask(this.#pathfinder);
  }

  #check(options: FindOptions): void {
    checkOptions(options, FIND_SWITCHES, FIND_LISTS);
    if (options.waypoints) checkWaypointsOn(this.#map);
  }
}
