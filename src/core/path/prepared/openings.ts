// The steps that have become possible or cheaper since a map was prepared, as when a door is opened. The cells at their ends
// are portals. A best path is a chain of such steps and of paths on the old map, so it is found by an A* search among the
// portals, in which the length of an edge is one query of the preparation.
import { colOf, OPEN, rowOf } from '../../grid/grid.ts';
import { IntList } from '../../grid/int-list.ts';
import type { Route } from '../route.ts';
import { costIn } from '../terrain.ts';
import { costAt, type SearchSpace } from '../tile-map.ts';
import { canStep, openDistance, stepsOf } from '../ways.ts';
import type { Prepared } from './prepare.ts';

/** A query takes up to two of the preparation's for each portal, so there is a number past which other searches are quicker. */
const [FEW_PORTALS, MOST_PORTALS] = [16, 160];
/** The share of a map's worth of work that those take: with jump points, and with terrain or cut corners, which have none. */
const [RIVAL_IF_PLAIN, RIVAL_OTHERWISE] = [0.2, 5];
/** What any query of the preparation takes, beside the work that it counts. */
const WORK_PER_QUERY = 1500;

/** A cell that the search has reached: by a new step, or by a path on the old map. */
interface Stop {
  cell: number;
  cost: number;
  before?: Stop;
  isByOldPath?: boolean;
  isClosed?: boolean;
}

export class Openings {
  readonly #now: SearchSpace;
  readonly #cheapest: number;
  readonly #mostPortals: number;
  readonly #findThen: (start: number, end: number) => Route | undefined;
  /** By portal: the cost of each new step from it, by the cell that it leads to. */
  readonly #portals = new Map<number, Map<number, number>>();
  /** The costs between portals on the old map, as they come to be known. */
  readonly #known = new Map<number, number>();

  constructor(
    then: Prepared,
    now: SearchSpace,
    changed: Set<number>,
    findThen: (start: number, end: number) => Route | undefined,
  ) {
    this.#now = now;
    this.#cheapest = Math.min(then.terrain?.cheapest ?? 1, now.terrain?.cheapest ?? 1);
    this.#findThen = findThen;
    const rival = now.passable.cells.length * (now.terrain || now.cutCorners ? RIVAL_OTHERWISE : RIVAL_IF_PLAIN);
    this.#mostPortals = Math.min(Math.max(rival / (then.work + WORK_PER_QUERY), FEW_PORTALS), MOST_PORTALS);
    const steps = stepsOf(now.passable);
    for (const cell of changed) {
      if (costAt(now.passable, now.terrain, cell) > costAt(then.passable, then.terrain, cell)) continue;
      // A diagonal step past the cell begins at a neighbour too.
      for (const step of [0, ...steps]) this.#addNewSteps(then, cell + step, steps);
      if (this.areTooMany) return;
    }
  }

  get areTooMany(): boolean {
    return this.#portals.size > this.#mostPortals;
  }

  #addNewSteps(then: SearchSpace, from: number, steps: Int32Array): void {
    const { passable, terrain, diagonal, cutCorners } = this.#now;
    for (let way = 0; passable.cells[from] === OPEN && way < (diagonal ? 8 : 4); way++) {
      const to = from + steps[way];
      if (!canStep(passable, from, way, cutCorners)) continue;
      const wasPossible = then.passable.cells[from] === OPEN && canStep(then.passable, from, way, cutCorners);
      if (wasPossible && costIn(then.terrain, to) <= costIn(terrain, to)) continue;
      for (const portal of [from, to]) if (!this.#portals.has(portal)) this.#portals.set(portal, new Map());
      this.#portals.get(from)?.set(to, (way < 4 ? 1 : Math.SQRT2) * costIn(terrain, to));
    }
  }

  /** The cells of a best path on the old map with the new steps added. */
  pathBetween(start: number, end: number): Int32Array | undefined {
    if (start === end) return Int32Array.of(start);
    const direct = this.#findThen(start, end);
    const directPath = direct?.trace();
    if (this.#portals.size === 0) return directPath;

    const first: Stop = { cell: start, cost: 0 };
    const last: Stop = { cell: end, cost: direct?.cost ?? Infinity, before: first, isByOldPath: true };
    const between = [...this.#portals.keys()].filter((cell) => cell !== start && cell !== end);
    const stops = [...between.map((cell): Stop => ({ cell, cost: Infinity })), last];
    for (let stop = first; stop !== last; stop = this.#mostPromising(stops, last)) this.#expand(stop, stops, last);
    if (last.before === first && last.isByOldPath) return directPath;
    return this.#cellsTo(last);
  }

  #leastBetween(from: number, to: number): number {
    const { passable, diagonal } = this.#now;
    return (
      this.#cheapest *
      openDistance(rowOf(passable, from) - rowOf(passable, to), colOf(passable, from) - colOf(passable, to), diagonal)
    );
  }

  #mostPromising(stops: Stop[], last: Stop): Stop {
    let [best, least] = [last, last.cost];
    for (const stop of stops) {
      const estimate = stop.cost + this.#leastBetween(stop.cell, last.cell);
      if (!stop.isClosed && estimate < least) [best, least] = [stop, estimate];
    }
    return best;
  }

  #expand(stop: Stop, stops: Stop[], last: Stop): void {
    stop.isClosed = true;
    const newSteps = this.#portals.get(stop.cell);
    for (const next of stops) {
      if (next.isClosed) continue;
      const byStep = stop.cost + (newSteps?.get(next.cell) ?? Infinity);
      if (byStep < next.cost) Object.assign(next, { cost: byStep, before: stop, isByOldPath: false });
      // Two old paths in a row are no better than one, and the one from the start to the end is known.
      if (stop.isByOldPath || (next === last && !stop.before)) continue;
      const least = stop.cost + this.#leastBetween(stop.cell, next.cell);
      if (least >= next.cost || least + this.#leastBetween(next.cell, last.cell) >= last.cost) continue;
      const byPath = stop.cost + this.#costThen(stop.cell, next.cell);
      if (byPath < next.cost) Object.assign(next, { cost: byPath, before: stop, isByOldPath: true });
    }
  }

  #costThen(from: number, to: number): number {
    const key = from * this.#now.passable.cells.length + to;
    const cost = this.#known.get(key) ?? this.#findThen(from, to)?.cost ?? Infinity;
    if (this.#portals.has(from) && this.#portals.has(to)) this.#known.set(key, cost);
    return cost;
  }

  #cellsTo(last: Stop): Int32Array {
    const backwards = new IntList();
    backwards.push(last.cell);
    for (let stop = last; stop.before; stop = stop.before) {
      const part = (stop.isByOldPath && this.#findThen(stop.before.cell, stop.cell)?.trace()) || [
        stop.before.cell,
        stop.cell,
      ];
      for (let i = part.length - 2; i >= 0; i--) backwards.push(part[i]);
    }
    return backwards.view().reverse();
  }
}
