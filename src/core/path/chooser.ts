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
  applies(map: TileMap): boolean;
  /** Undefined if a closer look shows that it wouldn't pay. `saving` is the work that it could spare, in cells. */
  build(map: TileMap, context: { demand: Demand; later: Method[]; saving: number }): Search<typeof PASS> | undefined;
}

interface Slot {
  method: Method;
  search: Search<typeof PASS> | undefined;
  price: number;
  /** Until the next edit. */
  isRuledOut: boolean;
}

/** With no count to go by: this many more for each query so far, but for the first. */
const QUERIES_EXPECTED = 2;
/** A method that didn't pay is tried again once it could save this many times as much. */
const AFTER_REFUSAL = 4;

export class Chooser implements Search {
  readonly #map: TileMap;
  readonly #demand: Demand;
  readonly #slots: Slot[];
  #work = 0;
  #asked = 0;
  /** Since the latest edit or building. */
  #recentQueries = 0;
  #recentWork = 0;
  #lastStart = 0;
  #lastEnd = 0;

  /** The last of the methods must cost nothing, apply to any map and answer every query. */
  constructor(map: TileMap, demand: Demand, methods: Method[]) {
    this.#map = map;
    this.#demand = demand;
    this.#slots = methods.map((method) => ({ method, search: undefined, price: method.price, isRuledOut: false }));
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
      if (slot.isRuledOut) continue;
      if (!slot.method.isQuick && !isAnnounced) this.#demand.announce?.(this.#map.room.cells.length);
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

  /** With no cells, every search is let go. */
  edited(cells?: readonly number[]): void {
    for (const slot of this.#slots) {
      const isKept = cells && slot.search?.mend && slot.method.applies(this.#map) && slot.search.mend(cells);
      if (!isKept) slot.search = undefined;
      slot.isRuledOut = false;
    }
    this.#recentQueries = this.#recentWork = 0;
    if (!this.#demand.queries) this.#asked = 0;
  }

  #buildIfRepaid(at: number, start: number, end: number): Search<typeof PASS> | undefined {
    const [slot, map, demand] = [this.#slots[at], this.#map, this.#demand];
    // Queries that share a point are better served by a field, and one query over and over says nothing of others.
    const saving = start === this.#lastStart || end === this.#lastEnd ? 0 : this.#workToCome();
    if (saving < slot.price * map.room.cells.length) return undefined;
    slot.isRuledOut = !slot.method.applies(map);
    if (slot.isRuledOut) return undefined;

    const later = this.#slots.slice(at + 1);
    // On a large map, a plain search's memory and new tables don't fit together.
    if (slot.price > 0) for (const each of later) if (each.price === 0) each.search = undefined;
    slot.search = slot.method.build(map, { demand, later: later.map(({ method }) => method), saving });
    if (!slot.search) slot.price = (AFTER_REFUSAL * saving) / map.room.cells.length;
    else if (slot.price > 0) {
      for (const each of later) each.search = undefined;
      this.#recentQueries = this.#recentWork = 0;
    }
    return slot.search;
  }

  #workToCome(): number {
    const { queries } = this.#demand;
    const toCome = queries ? queries - this.#asked : QUERIES_EXPECTED * (this.#asked - 1);
    return this.#recentWork > 0 ? Math.max((this.#recentWork / this.#recentQueries) * toCome, 0) : 0;
  }
}
