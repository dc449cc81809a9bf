// Every question that can be asked of one map, and the choice of who answers it.
import { colOf, type Grid, OPEN, rowOf, WALL } from '../grid/grid.ts';
import { fewestTurns } from './field/fewest-turns.ts';
import { type FieldCells, fieldOf } from './field/field.ts';
import { SharedEnds } from './field/shared-ends.ts';
import { REACHED } from './field/spread.ts';
import { routeIn, Spreader } from './field/spreader.ts';
import { type Prepared, prepare, searchOf, usualWork } from './prepared/prepare.ts';
import { Finder, type FinderOptions } from './search/finder.ts';
import { openDistance } from './search/frontier.ts';
import type { Outcome, Route, Search, Terrain } from './search/route.ts';
import { routeAlong } from './search/route.ts';

export interface PathfinderOptions extends FinderOptions {
  /** Told of the most that each search could take, before it begins. It may throw. */
  announce?(steps: number): void;
}

export interface TripOptions {
  closest?: boolean;
  fewestTurns?: boolean;
}

/** Up to this many targets, a search spreads from the start; with more, from the targets. */
const FEW_TARGETS = 64;
/** With more cells changed since, the preparation is let go. */
const MOST_CHANGES = 4096;
/** After this many prepared paths in a row have been blocked, only one in as many is tried. */
const MOST_MISSES = 8;
/** A hierarchy whose queries take no more work than this is not compared with anything. */
const LIGHT_WORK = 700;
/** Nor is one with more subgoals than this for each cell: jump points would be as many. */
const FEW_SUBGOALS = 0.05;
/** In steps of a budget: a cell of a search with costs or diagonals, a unit of a hierarchy's work, and a query's overhead. */
const [HEAP_STEPS, STEPS_PER_WORK, STEPS_PER_QUERY] = [12, 1.25, 50];

export class Pathfinder {
  readonly #grid: Grid;
  #rules: PathfinderOptions;
  readonly #preparedSteps: number;
  readonly #finder: Finder;
  readonly #spreader: Spreader;
  #shared?: SharedEnds;
  #prepared?: Search;
  #isPrepared = false;
  /** The cells that have become walls since it was prepared, and those that have been opened. */
  #blocked?: Set<number>;
  #opened?: Set<number>;
  #misses = 0;

  /** `prepared` must be of this grid, before any edits that it is then told of. */
  constructor(grid: Grid, rules: PathfinderOptions, prepared?: Prepared) {
    this.#grid = grid;
    this.#rules = rules;
    this.#finder = new Finder(grid, rules);
    this.#preparedSteps = STEPS_PER_QUERY + (prepared?.work ?? 0) * STEPS_PER_WORK;
    this.#spreader = new Spreader(grid);
    this.#prepared = prepared && searchOf(prepared);
  }

  prepare(): void {
    if (this.#isPrepared && !this.#blocked?.size && !this.#opened?.size) return;
    const prepared = prepare(this.#grid, this.#rules);
    this.#blocked = this.#opened = undefined;
    this.#isPrepared = true;
    this.#shared?.forget();
    const finder = this.#finder;
    const isHeavy =
      !prepared ||
      (prepared.work > LIGHT_WORK && prepared.hierarchy.cellOf.length < FEW_SUBGOALS * this.#grid.cells.length);
    if (isHeavy) finder.prepareFully();
    // On wide open ground with ragged walls, each end has hundreds of subgoals in sight, and jump points win.
    const plain = { find: (start: number, end: number) => finder.find(start, end, true), work: () => finder.spent };
    const isBeaten = isHeavy && (!prepared || usualWork(this.#grid, plain) < prepared.work);
    this.#prepared = prepared && !isBeaten ? searchOf(prepared) : undefined;
    if (!isBeaten) finder.forget();
  }

  /** A cell has become a wall, or has stopped being one. */
  toggled(cell: number): void {
    this.#shared?.forget();
    this.#finder.toggled(cell);
    this.#isPrepared = this.#prepared !== undefined;
    if (!this.#prepared) return;
    this.#blocked ??= new Set();
    this.#opened ??= new Set();
    const [undone, done] =
      this.#grid.cells[cell] === WALL ? [this.#opened, this.#blocked] : [this.#blocked, this.#opened];
    if (!undone.delete(cell) && done.add(cell).size > MOST_CHANGES)
      [this.#prepared, this.#isPrepared] = [undefined, false];
  }

  repriced(terrain: Terrain | undefined): void {
    if (!terrain && !this.#rules.terrain) return;
    this.#rules = { ...this.#rules, terrain };
    this.#shared?.forget();
    this.#finder.repriced(terrain);
    this.#isPrepared &&= this.#prepared !== undefined && !terrain;
  }

  /** A route must be traced before the next question. */
  trip(start: number, end: number, options: TripOptions): Outcome {
    const { cells } = this.#grid;
    if (cells[start] === WALL) return { found: false, reason: 'start_on_wall' };
    const endIsOpen = cells[end] !== WALL;
    let route = endIsOpen ? this.#find(start, end) : undefined;
    if (route) return { found: true, route: options.fewestTurns ? (this.#turningLeast(start, [end]) ?? route) : route };
    if (options.closest) this.#announce();
    route = options.closest ? this.#finder.closest(start, end) : undefined;
    if (route && options.fewestTurns) route = this.#turningLeast(start, [route.trace()[route.steps]]);
    return { found: false, reason: endIsOpen ? 'unreachable' : 'end_on_wall', route };
  }

  /** To the target that is cheapest to reach. */
  nearest(start: number, targets: number[], options: TripOptions): Outcome {
    const { cells } = this.#grid;
    if (cells[start] === WALL) return { found: false, reason: 'start_on_wall' };
    const open = targets.filter((cell) => cells[cell] === OPEN);
    if (open.length === 0) return { found: false, reason: 'end_on_wall' };
    const route = options.fewestTurns ? this.#turningLeast(start, open) : this.#toNearest(start, open);
    return route ? { found: true, route } : { found: false, reason: 'unreachable' };
  }

  /** Points on walls reach nothing. */
  field(points: number[], isInward: boolean, maxCost = Infinity): FieldCells {
    const sources = points.filter((cell) => this.#grid.cells[cell] === OPEN);
    this.#announce(sources.length * (2 * (maxCost / (this.#rules.terrain?.cheapest ?? 1)) + 1) ** 2);
    return fieldOf(this.#grid, this.#spreader, this.#rules, { sources, isInward, maxCost, until: [] });
  }

  #find(start: number, end: number): Route | undefined {
    const finder = this.#finder;
    const rules = this.#rules;
    if (rules.queries === 1) return this.#search(start, end, false);
    this.#shared ??= new SharedEnds(this.#grid, this.#spreader);
    const shared = this.#shared;
    const field = shared.fieldFor(start, end, rules);
    if (field) return routeIn(this.#grid, field, field.isInward ? start : end, field.isInward);
    const workBefore = finder.spent + (this.#prepared?.work() ?? 0);
    const route = this.#search(start, end, shared.follows(start, end));
    shared.noteSearch(start, end, finder.spent + (this.#prepared?.work() ?? 0) - workBefore);
    return route;
  }

  /** New walls make no path shorter, so a prepared path that none of them touches is still a shortest one. */
  #search(start: number, end: number, mayShareField: boolean): Route | undefined {
    const prepared = this.#prepared;
    if (prepared && !this.#rules.terrain && !this.#opened?.size) {
      this.#rules.announce?.(this.#preparedSteps);
      if (!this.#blocked?.size) return prepared.find(start, end);
      if (++this.#misses < MOST_MISSES || this.#misses % MOST_MISSES === 0) {
        const route = prepared.find(start, end);
        const path = route?.trace();
        if (!route || !path || this.#isClear(path)) {
          this.#misses = 0;
          return route && path && { ...routeAlong(path), cost: route.cost };
        }
      }
    }
    this.#announce();
    return this.#finder.find(start, end, mayShareField);
  }

  #announce(cells = Infinity): void {
    const { announce, diagonal, terrain } = this.#rules;
    announce?.(Math.min(cells || 0, this.#grid.cells.length) * (diagonal || terrain ? HEAP_STEPS : 1));
  }

  #isClear(path: Int32Array): boolean {
    const { cells, width } = this.#grid;
    for (let i = 1; i < path.length; i++) {
      const step = path[i] - path[i - 1];
      const down = step > 1 ? width : step < -1 ? -width : 0;
      if ((cells[path[i]] | cells[path[i - 1] + down] | cells[path[i] - down]) !== OPEN) return false;
    }
    return true;
  }

  #turningLeast(start: number, ends: number[]): Route | undefined {
    this.#announce();
    const toEnds = this.#spreader.passing(this.#rules, {
      sources: ends,
      isInward: true,
      maxCost: Infinity,
      until: [start],
    });
    return fewestTurns(this.#grid, this.#rules, toEnds, start);
  }

  #toNearest(start: number, targets: number[]): Route | undefined {
    const grid = this.#grid;
    const rules = this.#rules;
    const spreader = this.#spreader;
    const isReady = this.#prepared && !rules.terrain && !this.#opened?.size && !this.#blocked?.size;
    if (targets.length === 1 || (isReady && targets.length <= FEW_TARGETS)) return this.#byTrying(start, targets);
    this.#announce();
    if (targets.length > FEW_TARGETS)
      return routeIn(
        grid,
        spreader.passing(rules, { sources: targets, isInward: true, maxCost: Infinity, until: [start] }),
        start,
        true,
      );

    const found = spreader.passing(rules, { sources: [start], isInward: false, maxCost: Infinity, until: targets });
    const [best] = targets.filter((cell) => found.ways[cell] & REACHED).sort((a, b) => found.costs[a] - found.costs[b]);
    return best === undefined ? undefined : routeIn(grid, found, best, false);
  }

  /** The nearest as the crow flies first, until the rest are farther than the best that has been found. */
  #byTrying(start: number, targets: number[]): Route | undefined {
    const grid = this.#grid;
    const leastTo = (cell: number): number =>
      openDistance(
        rowOf(grid, cell) - rowOf(grid, start),
        colOf(grid, cell) - colOf(grid, start),
        this.#rules.diagonal,
      );
    let [best, least] = [targets[0], Infinity];
    for (const target of targets.length > 1 ? targets.toSorted((a, b) => leastTo(a) - leastTo(b)) : []) {
      if (leastTo(target) >= least) break;
      const cost = this.#search(start, target, false)?.cost ?? Infinity;
      if (cost < least) [best, least] = [target, cost];
    }
    return this.#search(start, best, false);
  }
}
