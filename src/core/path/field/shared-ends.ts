// Notices queries that share an end or a start. Once their searches have cost a good part of a field, it makes the
// field, which answers all the rest by reading.
import { floats, ints } from '../../grid/int-list.ts';
import { PASS, type Route, type Search } from '../route.ts';
import type { SearchSpace } from '../tile-map.ts';
import { type Spread, takesWholeSteps } from './spread.ts';
import { ownedSpread, routeIn } from './spreader.ts';

interface SharedField extends Pick<Spread, 'ways' | 'costs'> {
  point: number;
  isInward: boolean;
}

/** Points are tallied in this many slots, the ends in the first half and the starts in the second. */
const SLOTS = 128;
/** The share of a field's work that searches must have taken: if they came one after another, and if not. */
const [IN_A_ROW, SCATTERED] = [0.1, 1];
/** A cell of a field with costs is as much work as this many in four directions. */
const WORK_WITH_COSTS = 5;
const MOST_FIELDS = 4;
/** All its fields together have at most this many cells. */
const MOST_CELLS = 7_000_000;

export class SharedEnds implements Search<typeof PASS> {
  #fields: SharedField[] = [];
  readonly #points = ints(SLOTS);
  readonly #works = floats(SLOTS);
  #lastStart = 0;
  #lastEnd = 0;
  readonly #map: SearchSpace;
  readonly #announce?: (cells: number) => void;

  constructor(map: SearchSpace, announce?: (cells: number) => void) {
    this.#map = map;
    this.#announce = announce;
  }

  work(): number {
    return 0;
  }

  find(start: number, end: number): Route | undefined | typeof PASS {
    const field = this.#fieldFor(start, end);
    return field ? routeIn(this.#map.passable, this.#map, field, field.isInward ? start : end, field.isInward) : PASS;
  }

  #fieldFor(start: number, end: number): SharedField | undefined {
    for (const field of this.#fields) if (field.point === (field.isInward ? end : start)) return field;
    // The same query again says nothing about others.
    if (start === this.#lastStart && end === this.#lastEnd) return undefined;
    return this.#ifRepaid(end, true, end === this.#lastEnd) ?? this.#ifRepaid(start, false, start === this.#lastStart);
  }

  learn(start: number, end: number, work: number): void {
    this.#tally(slotOf(end, true), end, work);
    this.#tally(slotOf(start, false), start, work);
    this.#lastStart = start;
    this.#lastEnd = end;
  }

  #tally(slot: number, point: number, work: number): void {
    this.#works[slot] = work + (this.#points[slot] === point ? this.#works[slot] : 0);
    this.#points[slot] = point;
  }

  #ifRepaid(point: number, isInward: boolean, isInARow: boolean): SharedField | undefined {
    const slot = slotOf(point, isInward);
    if (this.#points[slot] !== point) return undefined;
    const { length } = this.#map.passable.cells;
    const fieldWork = length * (takesWholeSteps(this.#map) ? 1 : WORK_WITH_COSTS);
    if (this.#works[slot] < fieldWork * (isInARow ? IN_A_ROW : SCATTERED)) return undefined;
    this.#points[slot] = 0;
    this.#fields = this.#fields.slice(0, Math.min(MOST_FIELDS, Math.floor(MOST_CELLS / length)) - 1);
    this.#announce?.(length);
    const { ways, costs } = ownedSpread(this.#map.passable, this.#map, {
      sources: [point],
      isInward,
      maxCost: Infinity,
      until: [],
    });
    this.#fields.unshift({ ways, costs, point, isInward });
    return this.#fields[0];
  }
}

function slotOf(point: number, isEnd: boolean): number {
  return (Math.imul(point, 0x9e3779b1) >>> 26) + (isEnd ? 0 : SLOTS / 2);
}
