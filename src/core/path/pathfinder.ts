// Every question that can be asked of one map, and the choice of who answers it.
import { type Grid, OPEN, WALL } from '../grid/grid.ts';
import { fewestTurns } from './field/fewest-turns.ts';
import { type FieldCells, fieldOf } from './field/field.ts';
import { SharedEnds } from './field/shared-ends.ts';
import { REACHED, type Spread } from './field/spread.ts';
import { routeIn, Spreader } from './field/spreader.ts';
import { Preparation } from './prepared/preparation.ts';
import { type Prepared, prepare, usualWork } from './prepared/prepare.ts';
import type { Outcome, Route, Terrain } from './route.ts';
import { Finder, type FinderOptions } from './search/finder.ts';

export interface PathfinderOptions extends FinderOptions {
  /** Told before each search that isn't a prepared one, of the most cells that it could reach. It may throw. */
  announce?(cells: number): void;
}

export interface TripOptions {
  closest?: boolean;
  fewestTurns?: boolean;
}

/** Up to this many targets, a search spreads from the start; with more, from the targets. */
const FEW_TARGETS = 64;
/** With more cells changed since, the preparation is let go. */
const MOST_CHANGES = 4096;
/** A hierarchy whose queries take no more work than this is not compared with jump points. */
const LIGHT_WORK = 700;
/** Nor is one with more subgoals than this for each cell: jump points would be as many. */
const FEW_SUBGOALS = 0.05;

export class Pathfinder {
  readonly #grid: Grid;
  #rules: PathfinderOptions;
  readonly #finder: Finder;
  readonly #spreader: Spreader;
  #shared?: SharedEnds;
  #preparation?: Preparation;
  /** Whether `prepare` has been called since the latest edit. */
  #isFresh = false;

  /** `prepared` must be of this grid, before any edits that it is then told of. */
  constructor(grid: Grid, rules: PathfinderOptions, prepared?: Prepared) {
    this.#grid = grid;
    this.#rules = rules;
    this.#finder = new Finder(grid, rules);
    this.#spreader = new Spreader(grid);
    this.#preparation = prepared && new Preparation(grid, prepared);
  }

  prepare(): void {
    if (this.#isFresh || this.#preparation?.changes() === 0) return;
    const [grid, finder] = [this.#grid, this.#finder];
    const prepared = prepare(grid, this.#rules);
    // On wide open ground with ragged walls, each end has hundreds of subgoals in sight, and jump points win.
    const isHeavy =
      !prepared || (prepared.work > LIGHT_WORK && prepared.hierarchy.cellOf.length < FEW_SUBGOALS * grid.cells.length);
    if (isHeavy) finder.buildAll();
    const plain = { find: (start: number, end: number) => finder.find(start, end, true), work: () => finder.spent };
    const isBest = prepared && !(isHeavy && usualWork(grid, plain) < prepared.work);
    this.#preparation = isBest ? new Preparation(grid, prepared) : undefined;
    if (isBest) finder.forget();
    this.#shared = undefined;
    this.#isFresh = true;
  }

  /** A cell has become a wall, or has stopped being one. */
  toggled(cell: number): void {
    this.#shared = undefined;
    this.#isFresh = false;
    this.#finder.toggled(cell);
    this.#preparation?.toggled(cell);
    if ((this.#preparation?.changes() ?? 0) > MOST_CHANGES) this.#preparation = undefined;
  }

  repriced(terrain: Terrain | undefined): void {
    if (!terrain && !this.#rules.terrain) return;
    this.#rules = { ...this.#rules, terrain };
    this.#shared = undefined;
    this.#isFresh = false;
    this.#finder.repriced(terrain);
  }

  /** A route must be traced before the next question. */
  trip(start: number, end: number, options: TripOptions): Outcome {
    const { cells } = this.#grid;
    if (cells[start] === WALL) return { found: false, reason: 'start_on_wall' };
    const endIsOpen = cells[end] !== WALL;
    let route: Route | undefined;
    if (endIsOpen) route = options.fewestTurns ? this.#turningLeast(start, [end]) : this.#find(start, end);
    if (route) return { found: true, route };
    if (options.closest) {
      this.#rules.announce?.(cells.length);
      route = this.#finder.closest(start, end);
      if (route && options.fewestTurns) route = this.#turningLeast(start, [route.trace()[route.steps]]);
    }
    return { found: false, reason: endIsOpen ? 'unreachable' : 'end_on_wall', route };
  }

  /** To the target that is cheapest to reach. */
  nearest(start: number, targets: number[], options: TripOptions): Outcome {
    const open = this.#openOf(targets);
    if (open.length < 2 || this.#grid.cells[start] === WALL) return this.trip(start, open[0] ?? targets[0], options);
    const route = options.fewestTurns ? this.#turningLeast(start, open) : this.#toNearest(start, open);
    return route ? { found: true, route } : { found: false, reason: 'unreachable' };
  }

  /** Points on walls reach nothing. */
  field(points: number[], isInward: boolean, maxCost = Infinity): FieldCells {
    this.#rules.announce?.(points.length * ((2 * maxCost) / (this.#rules.terrain?.cheapest ?? 1) + 1) ** 2);
    return fieldOf(this.#grid, this.#spreader, this.#rules, {
      sources: this.#openOf(points),
      isInward,
      maxCost,
      until: [],
    });
  }

  #openOf(cells: number[]): number[] {
    return cells.filter((cell) => this.#grid.cells[cell] === OPEN);
  }

  #find(start: number, end: number): Route | undefined {
    if (this.#rules.queries === 1) return this.#search(start, end, false);
    this.#shared ??= new SharedEnds(this.#grid, this.#spreader);
    const shared = this.#shared;
    const field = shared.fieldFor(start, end, this.#rules);
    if (field) return routeIn(this.#grid, this.#rules, field, field.isInward ? start : end, field.isInward);
    const workBefore = this.#work();
    const route = this.#search(start, end, shared.follows(start, end));
    shared.noteSearch(start, end, this.#work() - workBefore);
    return route;
  }

  #work(): number {
    return this.#finder.spent + (this.#preparation?.search.work() ?? 0);
  }

  #search(start: number, end: number, mayShareField: boolean): Route | undefined {
    const route = this.#preparation && !this.#rules.terrain ? this.#preparation.find(start, end) : null;
    if (route !== null) return route;
    this.#rules.announce?.(this.#grid.cells.length);
    return this.#finder.find(start, end, mayShareField);
  }

  #spread(sources: number[], isInward: boolean, until: number[]): Spread {
    this.#rules.announce?.(this.#grid.cells.length);
    return this.#spreader.borrowed(this.#rules, { sources, isInward, maxCost: Infinity, until });
  }

  #turningLeast(start: number, ends: number[]): Route | undefined {
    return fewestTurns(this.#grid, this.#rules, this.#spread(ends, true, [start]), start);
  }

  #toNearest(start: number, targets: number[]): Route | undefined {
    if (targets.length > FEW_TARGETS)
      return routeIn(this.#grid, this.#rules, this.#spread(targets, true, [start]), start, true);
    const found = this.#spread([start], false, targets);
    const [best = targets[0]] = targets
      .filter((cell) => found.ways[cell] & REACHED)
      .sort((a, b) => found.costs[a] - found.costs[b]);
    return routeIn(this.#grid, this.#rules, found, best, false);
  }
}
