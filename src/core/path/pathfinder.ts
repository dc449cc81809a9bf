// Every question that can be asked of one map. The library, a request and a stored map all ask through this.
import { OPEN, WALL } from '../grid/grid.ts';
import { Chooser, type Demand, type Method } from './chooser.ts';
import { ClosestCells } from './closest.ts';
import { fewestTurns } from './field/fewest-turns.ts';
import { type FieldCells, fieldOf } from './field/field.ts';
import { REACHED, type Spread } from './field/spread.ts';
import { routeIn, Spreader } from './field/spreader.ts';
import { isLarge, METHODS } from './methods.ts';
import { isBeatenBy, prepare } from './prepared/prepare.ts';
import { labelRegions } from './regions.ts';
import type { Outcome, Route } from './route.ts';
import { costAt, raiseWalls, setCosts, type TileMap } from './tile-map.ts';

export interface TripOptions {
  closest?: boolean;
  fewestTurns?: boolean;
}

/** Up to this many targets, a search spreads from the start; with more, from the targets. */
const FEW_TARGETS = 64;
/** Regions and an A* search fit together on a square map of the default limit, but not on a narrow one with its border. */
const MOST_CELLS_FOR_BOTH = 26_000_000;

/** A route must be traced before the next question. */
export class Pathfinder {
  readonly map: TileMap;
  readonly #demand: Demand;
  readonly #chooser: Chooser;
  readonly #spreader: Spreader;
  /** By cell: its connected region. */
  #regions?: Int32Array;
  #closest?: ClosestCells;
  /** It answers while walls stand for one question, so that the tables of this one stay. It shares the cells, and builds none. */
  #twin?: Pathfinder;
  #trips = 0;
  /** The work of the searches that found nothing. */
  #wasted = 0;
  /** Whether `prepare` has been called since the latest edit. */
  #isFresh = false;

  constructor(map: TileMap, demand: Demand = {}, methods: Method[] = METHODS) {
    this.map = map;
    this.#demand = demand;
    this.#chooser = new Chooser(map, demand, methods);
    this.#spreader = new Spreader(map.passable);
  }

  prepare(): void {
    const { map } = this;
    if (this.#isFresh || (map.prepared && !map.changed?.size)) return;
    map.prepared = map.changed = this.#twin = undefined;
    this.#chooser.reset();
    const prepared = prepare(map);
    if (prepared && !isBeatenBy(prepared, new Chooser(map, { queries: 1 }, METHODS))) {
      prepared.isReserve = isBeatenBy(prepared, this.#chooser);
      map.prepared = prepared;
      if (!prepared.isReserve) this.#chooser.reset();
    }
    this.#isFresh = true;
  }

  set(cell: number, cost: number): void {
    if (cost === costAt(this.map.grid, this.map.terrain, cell)) return;
    const edited = setCosts(this.map, [cell], cost);
    this.#edited(edited);
    if (this.#twin) this.#updatedTwin().#edited(edited);
  }

  /** Asks a question as if these cells were walls. */
  withWalls<Answer>(cells: readonly number[], ask: (pathfinder: Pathfinder) => Answer): Answer {
    const twin = this.#updatedTwin();
    twin.map.changed = new Set(this.map.changed);
    const { lost, restore } = raiseWalls(twin.map, cells);
    try {
      twin.#edited(lost);
      return ask(twin);
    } finally {
      restore();
      twin.#edited(lost);
    }
  }

  #updatedTwin(): Pathfinder {
    this.#twin ??= new Pathfinder({ ...this.map }, { queries: 1 });
    Object.assign(this.#twin.map, this.map);
    return this.#twin;
  }

  #edited(cells: readonly number[]): void {
    this.#chooser.edited(cells);
    this.#regions = this.#closest = undefined;
    this.#wasted = 0;
    this.#isFresh = false;
  }

  trip(start: number, end: number, options: TripOptions): Outcome {
    const { cells } = this.map.passable;
    this.#trips++;
    if (cells[start] === WALL) return { found: false, reason: 'start_on_wall' };
    const endIsOpen = cells[end] !== WALL;
    // A failure would need the regions anyway, and on a large map they take a fraction of a failed A* search's time.
    if (options.closest && isLarge(this.map) && this.#takesAStar()) this.#label();
    let route: Route | undefined;
    if (endIsOpen) route = options.fewestTurns ? this.#turningLeast(start, [end]) : this.#find(start, end);
    if (route) return { found: true, route };
    if (options.closest) route = this.#toClosest(start, end, options);
    return { found: false, reason: endIsOpen ? 'unreachable' : 'end_on_wall', route };
  }

  /** To the target that is cheapest to reach. */
  nearest(start: number, targets: number[], options: TripOptions): Outcome {
    const open = this.#openOf(targets);
    if (open.length < 2 || this.map.passable.cells[start] === WALL) {
      const end = open[0] ?? targets[0];
      const outcome = this.trip(start, end, options);
      return outcome.found ? { ...outcome, end } : outcome;
    }
    const route = options.fewestTurns ? this.#turningLeast(start, open) : this.#toNearest(start, open);
    if (!route) return { found: false, reason: 'unreachable' };
    const path = route.trace();
    return { found: true, route: { ...route, trace: () => path }, end: path[route.steps] };
  }

  /** Points on walls reach nothing. */
  field(points: number[], isInward: boolean, maxCost = Infinity): FieldCells {
    const { map } = this;
    const inReach = points.length * ((2 * maxCost) / (map.terrain?.cheapest ?? 1) + 1) ** 2;
    this.#demand.announce?.(Math.min(inReach, map.passable.cells.length));
    return fieldOf(map.passable, this.#spreader, map, { sources: this.#openOf(points), isInward, maxCost, until: [] });
  }

  #openOf(cells: number[]): number[] {
    return cells.filter((cell) => this.map.passable.cells[cell] === OPEN);
  }

  #takesAStar(): boolean {
    return this.map.diagonal || this.map.terrain !== undefined;
  }

  #find(start: number, end: number): Route | undefined {
    const { length } = this.map.passable.cells;
    // A search that fails floods a whole region. Once those have cost as much as labelling the regions, they are labelled.
    if (this.#wasted >= length) this.#label();
    if (this.#regions && this.#regions[start] !== this.#regions[end]) return undefined;
    if (length > MOST_CELLS_FOR_BOTH && this.#takesAStar()) {
      this.#regions = this.#closest = undefined;
      this.#wasted = 0;
    }
    const before = this.#chooser.work();
    const route = this.#chooser.find(start, end);
    if (!route) this.#wasted += this.#chooser.work() - before;
    // The last answer is still to be written out, which needs the memory.
    if (this.#trips === this.#demand.queries && isLarge(this.map)) this.#chooser.reset();
    return route;
  }

  #label(): Int32Array {
    if (this.#regions) return this.#regions;
    this.#demand.announce?.(this.map.passable.cells.length);
    if (isLarge(this.map)) this.#chooser.reset();
    this.#regions = labelRegions(this.map.passable);
    return this.#regions;
  }

  /** To the reachable cell nearest an end that can't be reached; of several, the cheapest to reach. */
  #toClosest(start: number, end: number, options: TripOptions): Route | undefined {
    this.#demand.announce?.(this.map.passable.cells.length);
    this.#closest ??= new ClosestCells(this.map.passable, this.#label());
    const cells = this.#closest.within(start, end);
    const costs = cells.length > 1 ? cells.map((cell) => this.#find(start, cell)?.cost ?? Infinity) : [0];
    const best = cells[costs.indexOf(Math.min(...costs))];
    return options.fewestTurns ? this.#turningLeast(start, [best]) : this.#find(start, best);
  }

  #spread(sources: number[], isInward: boolean, until: number[]): Spread {
    this.#demand.announce?.(this.map.passable.cells.length);
    return this.#spreader.borrowed(this.map, { sources, isInward, maxCost: Infinity, until });
  }

  #turningLeast(start: number, ends: number[]): Route | undefined {
    return fewestTurns(this.map.passable, this.map, this.#spread(ends, true, [start]), start);
  }

  #toNearest(start: number, targets: number[]): Route | undefined {
    const { map } = this;
    if (targets.length > FEW_TARGETS)
      return routeIn(map.passable, map, this.#spread(targets, true, [start]), start, true);
    const found = this.#spread([start], false, targets);
    const [best = targets[0]] = targets
      .filter((cell) => found.ways[cell] & REACHED)
      .sort((a, b) => found.costs[a] - found.costs[b]);
    return routeIn(map.passable, map, found, best, false);
  }
}
