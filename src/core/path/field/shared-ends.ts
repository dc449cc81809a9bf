// Notices queries that share an end or a start. Once their searches have cost a good part of a field, it makes the
// field, which answers all the rest by reading.
import type { Grid } from '../../grid/grid.ts';
import type { Rules } from '../ways.ts';
import { type Spread, takesWholeSteps } from './spread.ts';
import type { Spreader } from './spreader.ts';

export interface SharedField extends Pick<Spread, 'ways' | 'costs'> {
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

export class SharedEnds {
  #fields: SharedField[] = [];
  readonly #points = new Int32Array(SLOTS);
  readonly #works = new Float64Array(SLOTS);
  #lastStart = 0;
  #lastEnd = 0;
  readonly #grid: Grid;
  readonly #spreader: Spreader;

  constructor(grid: Grid, spreader: Spreader) {
    this.#grid = grid;
    this.#spreader = spreader;
  }

  /** Whether this query shares a point with the one before. */
  follows(start: number, end: number): boolean {
    return start === this.#lastStart || end === this.#lastEnd;
  }

  fieldFor(start: number, end: number, rules: Rules): SharedField | undefined {
    for (const field of this.#fields) if (field.point === (field.isInward ? end : start)) return field;
    // The same query again says nothing about others.
    if (start === this.#lastStart && end === this.#lastEnd) return undefined;
    return (
      this.#ifRepaid(end, true, end === this.#lastEnd, rules) ??
      this.#ifRepaid(start, false, start === this.#lastStart, rules)
    );
  }

  noteSearch(start: number, end: number, work: number): void {
    this.#tally(slotOf(end, true), end, work);
    this.#tally(slotOf(start, false), start, work);
    this.#lastStart = start;
    this.#lastEnd = end;
  }

  #tally(slot: number, point: number, work: number): void {
    this.#works[slot] = work + (this.#points[slot] === point ? this.#works[slot] : 0);
    this.#points[slot] = point;
  }

  #ifRepaid(point: number, isInward: boolean, isInARow: boolean, rules: Rules): SharedField | undefined {
    const slot = slotOf(point, isInward);
    if (this.#points[slot] !== point) return undefined;
    const { length } = this.#grid.cells;
    const fieldWork = length * (takesWholeSteps(rules) ? 1 : WORK_WITH_COSTS);
    if (length > MOST_CELLS || this.#works[slot] < fieldWork * (isInARow ? IN_A_ROW : SCATTERED)) return undefined;
    this.#points[slot] = 0;
    this.#fields = this.#fields.slice(0, Math.min(MOST_FIELDS, Math.floor(MOST_CELLS / length)) - 1);
    const { ways, costs } = this.#spreader.owned(rules, { sources: [point], isInward, maxCost: Infinity, until: [] });
    this.#fields.unshift({ ways, costs, point, isInward });
    return this.#fields[0];
  }
}

function slotOf(point: number, isEnd: boolean): number {
  return (Math.imul(point, 0x9e3779b1) >>> 26) + (isEnd ? 0 : SLOTS / 2);
}
