import type { Size } from '../grid/grid.ts';
import { ints } from '../grid/int-list.ts';
import { type Areas, type CellTable, DOWN, LEFT, RIGHT, type Surface } from './board.ts';
import { WallIndex } from './wall-index.ts';

/** A board known only by its walls, so that its size costs nothing. */
export class SparseSurface implements Surface {
  readonly rows: number;
  readonly cols: number;
  readonly mostStops = 0;
  private readonly alongRows: WallIndex;
  private readonly alongCols: WallIndex;

  constructor({ rows, cols }: Size, areas: Areas) {
    this.rows = rows;
    this.cols = cols;

    this.alongRows = new WallIndex(areas, 0, cols);
    this.alongCols = new WallIndex(areas, 1, rows);
  }

  isWall(row: number, col: number): boolean {
    this.alongRows.locate(row, col);
    return this.alongRows.inWall;
  }

  rollLength(row: number, col: number, direction: number): number {
    const horizontal = direction === LEFT || direction === RIGHT;
    const index = horizontal ? this.alongRows : this.alongCols;
    const position = horizontal ? col : row;
    index.locate(horizontal ? row : col, position);
    return direction === RIGHT || direction === DOWN ? index.after - position - 1 : position - index.before - 1;
  }

  newTable(): CellTable {
    return new HashTable();
  }
}

/** Open addressing over triples of row, column and number. A row and a column don't fit one number as a Map's key. */
class HashTable implements CellTable {
  private slots: Int32Array = new Int32Array(3 * 64);
  private bits = 6;
  private used = 0;

  claim(row: number, col: number, fresh: number): number {
    const { slots, bits } = this;
    const mixed = Math.imul(row, 0x9e3779b1);
    let slot = Math.imul(mixed ^ (mixed >>> 15) ^ col, 0x85ebca6b) >>> (32 - bits);
    for (; slots[3 * slot + 2] !== 0; slot = (slot + 1) & ((1 << bits) - 1)) {
      if (slots[3 * slot] === row && slots[3 * slot + 1] === col) return slots[3 * slot + 2];
    }
    slots[3 * slot] = row;
    slots[3 * slot + 1] = col;
    slots[3 * slot + 2] = fresh;
    if (++this.used * 2 > 1 << bits) this.grow();
    return fresh;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = ints(old.length * 2);
    this.bits++;
    this.used = 0;
    for (let at = 0; at < old.length; at += 3) if (old[at + 2] !== 0) this.claim(old[at], old[at + 1], old[at + 2]);
  }
}
