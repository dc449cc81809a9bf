// Answers from a preparation although the map has been edited since. Suppose that every edit for the better had been made,
// and none for the worse. No path could then cost more than it does today. So if the best path on that map meets no new wall
// and no dearer ground, it is the best today as well. If it does, the query is passed on.
import { OPEN } from '../../grid/grid.ts';
import { PASS, pricedRoute, type Route, type Search } from '../route.ts';
import { costIn } from '../terrain.ts';
import { costAt, type TileMap } from '../tile-map.ts';
import { Openings } from './openings.ts';
import { type Prepared, searchOf } from './prepare.ts';

/** A cell of a search that is announced is reckoned as up to this many of the plainest. */
const WORK_PER_CELL = 5;
const STEPS_CHECKED_PER_CELL = 2;
/** In a dearer path, rounding hides whole steps, and the parts that it is joined from could overlap. */
const MOST_CHEAP_STEPS = 2 ** 40;

export class EditedSearch implements Search<typeof PASS> {
  readonly #map: TileMap;
  readonly #prepared: Prepared;
  readonly #search: Search;
  readonly #announce?: (cells: number) => void;
  /** Found at the first query after an edit. */
  #openings?: Openings;

  constructor(map: TileMap, prepared: Prepared, announce?: (cells: number) => void) {
    this.#map = map;
    this.#prepared = prepared;
    this.#search = searchOf(prepared);
    this.#announce = announce;
  }

  work(): number {
    return this.#search.work();
  }

  mend(): boolean {
    this.#openings = undefined;
    return true;
  }

  find(start: number, end: number): Route | undefined | typeof PASS {
    const route = this.#findNow(start, end);
    const cheapest = Math.min(this.#map.terrain?.cheapest ?? 1, this.#prepared.terrain?.cheapest ?? 1);
    return route && route.cost > MOST_CHEAP_STEPS * cheapest ? PASS : route;
  }

  #findNow(start: number, end: number): Route | undefined | typeof PASS {
    const { changed, passable, terrain } = this.#map;
    if (!changed || changed.size === 0) return this.#search.find(start, end);
    this.#openings ??= new Openings(this.#prepared, this.#map, changed, (from, to) => this.#findThen(from, to));
    if (this.#openings.areTooMany) return PASS;
    const path = this.#openings.pathBetween(start, end);
    if (!path) return undefined;
    return this.#isNoWorse(path) ? pricedRoute(path, passable, terrain) : PASS;
  }

  /** On the map as it was, where either cell may have been a wall. */
  #findThen(start: number, end: number): Route | undefined {
    const { passable, work } = this.#prepared;
    this.#announce?.(work / WORK_PER_CELL);
    const route = (passable.cells[start] | passable.cells[end]) === OPEN ? this.#search.find(start, end) : undefined;
    // It may be traced and checked.
    this.#announce?.((route?.steps ?? 0) / STEPS_CHECKED_PER_CELL);
    return route;
  }

  #isNoWorse(path: Int32Array): boolean {
    const { passable, terrain, cutCorners } = this.#map;
    const { cells, width } = passable;
    const then = this.#prepared;
    const hasCosts = terrain !== undefined || then.terrain !== undefined;
    for (let i = 1; i < path.length; i++) {
      const step = path[i] - path[i - 1];
      const down = step > 1 ? width : step < -1 ? -width : 0;
      // Beside a straight step, these two are its own ends.
      const first = cells[path[i - 1] + down];
      const second = cells[path[i] - down];
      if ((cells[path[i]] | (cutCorners ? first & second : first | second)) !== OPEN) return false;
      if (hasCosts && costIn(terrain, path[i]) > costAt(then.passable, then.terrain, path[i])) return false;
    }
    return true;
  }
}
