import { OPEN, type Size, WALL } from '../grid/grid.ts';
import { ints } from '../grid/int-list.ts';
import {
  type Areas,
  type CellTable,
  COL_STEP,
  DOWN,
  type Features,
  HOLE,
  LEFT,
  RIGHT,
  ROW_STEP,
  SAND,
  type Surface,
} from './board.ts';
import { WallIndex } from './wall-index.ts';

/** A board known only by what is listed, so that its size costs nothing. */
export class SparseSurface implements Surface {
  readonly rows: number;
  readonly cols: number;
  readonly mostStops = 0;
  readonly hasGround: boolean;
  /** Of all that ends a roll. */
  private readonly alongRows: WallIndex;
  private readonly alongCols: WallIndex;
  /** Each kind by itself, from the one that counts most. */
  private readonly kinds: [kind: number, index: WallIndex][];

  constructor({ rows, cols }: Size, { walls, sand, holes }: Features) {
    this.rows = rows;
    this.cols = cols;
    this.hasGround = sand.length + holes.length > 0;
    const all = this.hasGround ? joined(walls, sand, holes) : walls;
    this.alongRows = new WallIndex(all, 0, cols);
    this.alongCols = new WallIndex(all, 1, rows);
    const indexOf = (areas: Areas): WallIndex => new WallIndex(areas, 0, cols);
    this.kinds = this.hasGround
      ? [
          [WALL, indexOf(walls)],
          [HOLE, indexOf(holes)],
          [SAND, indexOf(sand)],
        ]
      : [[WALL, this.alongRows]];
  }

  isWall(row: number, col: number): boolean {
    return this.groundAt(row, col) > SAND;
  }

  groundAt(row: number, col: number): number {
    if (row < 0 || col < 0 || row === this.rows || col === this.cols) return WALL;
    for (const [kind, index] of this.kinds) {
      index.locate(row, col);
      if (index.inWall) return kind;
    }
    return OPEN;
  }

  rollLength(row: number, col: number, direction: number): number {
    const horizontal = direction === LEFT || direction === RIGHT;
    const index = horizontal ? this.alongRows : this.alongCols;
    const position = horizontal ? col : row;
    index.locate(horizontal ? row : col, position);
    if (index.inWall) return this.rollFromSand(row + ROW_STEP[direction], col + COL_STEP[direction], direction);
    return direction === RIGHT || direction === DOWN ? index.after - position - 1 : position - index.before - 1;
  }

  /** The index says nothing of the area that the ball is in, so the first cell is looked at by itself. */
  private rollFromSand(nextRow: number, nextCol: number, direction: number): number {
    return this.groundAt(nextRow, nextCol) === OPEN ? 1 + this.rollLength(nextRow, nextCol, direction) : 0;
  }

  newTable(): CellTable {
    return new HashTable();
  }
}

function joined(...lists: Areas[]): Areas {
  const all = ints(lists.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const areas of lists) {
    all.set(areas, at);
    at += areas.length;
  }
  return all;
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
