// Puts each query to the searches of a table, in order, until one answers. A search that costs something to build is built
// only when the work so far says that the queries to come will repay it. The chooser knows none of them by name.
import { PASS, type Route, type Search } from './route.ts';
import type { TileMap } from './tile-map.ts';

/** What is known of the queries that a map will get. */
export interface Demand {
  /** How many there will be. Unless that is known, it goes by how many there have been. */
  queries?: number;
  /** Told before any long work, of the most cells that it could search. It may throw. */
  announce?(cells: number): void;
}

/** A row of the table. */
export interface Method {
  name: string;
  /** What building it costs, in plain searches of the whole map. */
  price: number;
  /** It answers by reading tables, so its queries are neither announced nor a reason to build more. */
  isQuick?: boolean;
  /** By the map's rules and size. It is asked after each edit, so it must be quick. */
  applies(map: TileMap, demand: Demand): boolean;
  /** Undefined if a look at the cells shows that it wouldn't pay. */
  build(map: TileMap, outlook: Outlook): Search<typeof PASS> | undefined;
}

export interface Outlook {
  demand: Demand;
  /** The rows below this one. */
  later: Method[];
  /** The work that they have taken for each query, and would take for all that are to come. */
  workPerQuery: number;
  workToCome: number;
}

interface Slot {
  method: Method;
  search: Search<typeof PASS> | undefined;
  /** The number of cells that must have been edited, in all, before the method is considered again. */
  waitsForEdits: number;
}

/** With no count to go by: this many more for each query so far, but for the first. */
const QUERIES_EXPECTED = 2;
/** A method that wouldn't pay gets another look once this share of the cells has been edited. */
const EDITED_FOR_ANOTHER_LOOK = 1 / 200;

export class Chooser implements Search {
  readonly #map: TileMap;
  readonly #demand: Demand;
  readonly #slots: Slot[];
  #work = 0;
  #asked = 0;
  #edits = 0;
  /** Since the latest edit or building. */
  #recentQueries = 0;
  #recentWork = 0;
  #lastStart = 0;
  #lastEnd = 0;

  /** The last of the methods must cost nothing, apply to any map and answer every query. */
  constructor(map: TileMap, demand: Demand, methods: Method[]) {
    this.#map = map;
    this.#demand = demand;
    this.#slots = methods.map((method) => ({ method, search: undefined, waitsForEdits: 0 }));
  }

  work(): number {
    return this.#work;
  }

  find(start: number, end: number): Route | undefined {
    const slots = this.#slots;
    let route: Route | undefined | typeof PASS = PASS;
    let [at, work, isAnnounced] = [0, 0, false];
    for (; route === PASS; at++) {
      const slot = slots[at];
      if (slot.waitsForEdits > this.#edits) continue;
      if (!slot.method.isQuick && !isAnnounced) this.#demand.announce?.(this.#map.passable.cells.length);
      isAnnounced ||= !slot.method.isQuick;
      const search = slot.search ?? this.#buildIfRepaid(at, start, end);
      if (!search) continue;
      const before = search.work();
      route = search.find(start, end);
      work += search.work() - before;
      if (!slot.method.isQuick) this.#recentWork += search.work() - before;
    }
    for (let passed = 0; passed < at - 1; passed++) slots[passed].search?.learn?.(start, end, work);
    this.#work += work;
    this.#asked++;
    this.#recentQueries++;
    this.#lastStart = start;
    this.#lastEnd = end;
    return route;
  }

  edited(cells: readonly number[]): void {
    for (const slot of this.#slots) {
      const isKept = slot.search && slot.method.applies(this.#map, this.#demand) && slot.search.mend?.(cells);
      if (!isKept) slot.search = undefined;
    }
    this.#edits += Math.max(cells.length, 1);
    this.#recentQueries = this.#recentWork = 0;
    if (!this.#demand.queries) this.#asked = 0;
  }

  /** Lets go of every search, with its memory, and considers each method anew. */
  reset(): void {
    for (const slot of this.#slots) Object.assign(slot, { search: undefined, waitsForEdits: 0 });
    this.#recentQueries = this.#recentWork = 0;
  }

  #buildIfRepaid(at: number, start: number, end: number): Search<typeof PASS> | undefined {
    const [slot, map, demand] = [this.#slots[at], this.#map, this.#demand];
    const { length } = map.passable.cells;
    const price = slot.method.price * length;
    // Queries that share a point are better served by a field, and one query over and over says nothing of others.
    const isTelling = this.#recentWork > 0 && start !== this.#lastStart && end !== this.#lastEnd;
    const workPerQuery = isTelling ? this.#recentWork / this.#recentQueries : 0;
    const workToCome = workPerQuery * this.#queriesToCome();
    if (workToCome < price) return undefined;
    if (!slot.method.applies(map, demand)) {
      slot.waitsForEdits = this.#edits + 1;
      return undefined;
    }

    const later = this.#slots.slice(at + 1);
    if (price > 0) {
      demand.announce?.(price);
      // On a large map, a plain search's memory and new tables don't fit together.
      for (const each of later) if (each.method.price === 0) each.search = undefined;
    }
    slot.search = slot.method.build(map, {
      demand,
      later: later.map(({ method }) => method),
      workPerQuery,
      workToCome,
    });
    if (!slot.search) slot.waitsForEdits = this.#edits + length * EDITED_FOR_ANOTHER_LOOK;
    else if (price > 0) {
      for (const each of later) each.search = undefined;
      this.#recentQueries = this.#recentWork = 0;
    }
    return slot.search;
  }

  #queriesToCome(): number {
    const { queries } = this.#demand;
    return Math.max(queries ? queries - this.#asked : QUERIES_EXPECTED * (this.#asked - 1), 0);
  }
}
