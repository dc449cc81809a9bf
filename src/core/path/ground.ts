import { newBytes } from '../grid/bytes.ts';
import type { Grid } from '../grid/grid.ts';
import { FEW_KINDS, type Terrain } from './route.ts';

/** The kind that costs 1, which walls have too. */
const PLAIN = 0;

/** The costs of a map that is edited. While few of them differ a cell holds the number of its kind, and after that its own cost. */
export class Ground {
  #kinds: Uint8Array | Int32Array;
  #costs = new Float64Array(FEW_KINDS).fill(1);
  readonly #kindOfCost = new Map([[1, PLAIN]]);
  /** By kind: how many open cells have it. */
  readonly #counts = new Int32Array(FEW_KINDS);
  /** Once each cell has its own cost: none is lower than this. */
  #leastCost?: number;
  #lastKind = PLAIN;

  /** Every open cell begins at 1. */
  constructor({ cells }: Grid) {
    this.#kinds = newBytes(cells.length);
    let open = 0;
    for (let cell = 0; cell < cells.length; cell++) open += ~cells[cell] & 1;
    this.#counts[PLAIN] = open;
  }

  costAt(cell: number): number {
    return this.#costs[this.#kinds[cell]];
  }

  /** Takes away the cost of an open cell. */
  clear(cell: number): void {
    if (this.#leastCost !== undefined) return;
    const kind = this.#kinds[cell];
    this.#kinds[cell] = PLAIN;
    if (--this.#counts[kind] > 0 || kind === PLAIN) return;
    this.#kindOfCost.delete(this.#costs[kind]);
    this.#costs[kind] = 1;
    this.#lastKind = PLAIN;
  }

  /** Gives a cost to a cell that has none. */
  lay(cell: number, cost: number): void {
    // Neighbours mostly cost the same.
    if (cost !== this.#costs[this.#lastKind] || this.#leastCost !== undefined) this.#layAnother(cell, cost);
    else this.#layKind(cell, this.#lastKind);
  }

  /** Undefined where every open cell costs 1 after all, so that the faster searches apply. */
  terrain(): Terrain | undefined {
    if (this.#leastCost === undefined && this.#kindOfCost.size === 1) return undefined;
    return {
      kinds: this.#kinds,
      costs: this.#costs,
      cheapest: this.#leastCost ?? this.#cheapestKind(),
      isEven: this.#leastCost === undefined && this.#kindOfCost.size === 2 && this.#counts[PLAIN] === 0,
    };
  }

  #layKind(cell: number, kind: number): void {
    this.#kinds[cell] = this.#lastKind = kind;
    this.#counts[kind]++;
  }

  #layAnother(cell: number, cost: number): void {
    const kind = this.#leastCost === undefined ? (this.#kindOfCost.get(cost) ?? this.#newKind(cost)) : undefined;
    if (kind !== undefined) {
      this.#layKind(cell, kind);
      return;
    }
    this.#leastCost = Math.min(this.#leastCost ?? this.#giveEachCellItsCost(), cost);
    this.#costs[cell] = cost;
  }

  #newKind(cost: number): number | undefined {
    const kind = this.#counts.indexOf(0, PLAIN + 1);
    if (kind < 0) return undefined;
    this.#kindOfCost.set(cost, kind);
    this.#costs[kind] = cost;
    return kind;
  }

  #cheapestKind(): number {
    let cheapest = Infinity;
    for (const [cost, kind] of this.#kindOfCost) if (this.#counts[kind] > 0) cheapest = Math.min(cheapest, cost);
    return cheapest;
  }

  /** Returns the least of them. */
  #giveEachCellItsCost(): number {
    const cheapest = this.#cheapestKind();
    const costs = new Float64Array(this.#kinds.length);
    const kinds = new Int32Array(this.#kinds.length);
    for (let cell = 0; cell < kinds.length; cell++) {
      costs[cell] = this.costAt(cell);
      kinds[cell] = cell;
    }
    [this.#kinds, this.#costs] = [kinds, costs];
    return cheapest;
  }
}
