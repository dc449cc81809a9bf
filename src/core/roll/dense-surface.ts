import { cellAt, type Grid, OPEN } from '../grid/grid.ts';
import { ints } from '../grid/int-list.ts';
import { type CellTable, SAND, type Surface } from './board.ts';

/** A roll walks this far by itself. Past that, it uses and leaves a note at every such interval. */
const STRIDE = 32;

/** A board with a byte for each cell. */
export class DenseSurface implements Surface {
  readonly rows: number;
  readonly cols: number;
  readonly mostStops: number;
  readonly hasGround: boolean;
  private readonly grid: Grid;
  private readonly offsets: Int32Array;
  /** By direction and then cell, for the cells that carry notes: how far a roll goes on from there, plus one. */
  private readonly notes: Int32Array[] = [];

  private readonly walked: number;

  /** A board whose walls will change takes no notes, since they would go stale. */
  constructor(grid: Grid, { changes = false, hasGround = false } = {}) {
    this.hasGround = hasGround;
    this.walked = changes ? grid.rows + grid.cols : STRIDE;
    this.rows = grid.rows;
    this.cols = grid.cols;
    this.mostStops = grid.rows * grid.cols;
    this.grid = grid;
    this.offsets = Int32Array.of(grid.width, -1, 1, -grid.width);
  }

  isWall(row: number, col: number): boolean {
    const ground = this.groundAt(row, col);
    return ground !== OPEN && ground !== SAND;
  }

  groundAt(row: number, col: number): number {
    return this.grid.cells[cellAt(this.grid, row, col)];
  }

  rollLength(row: number, col: number, direction: number): number {
    const { cells } = this.grid;
    const { walked } = this;
    const offset = this.offsets[direction];
    let cell = cellAt(this.grid, row, col) + offset;
    for (let length = 0; length < walked; length++, cell += offset) if (cells[cell] !== OPEN) return length;
    return this.longRoll(row, col, direction);
  }

  newTable(): CellTable {
    return new DenseTable(this.grid);
  }

  /** Many stops may lie along one corridor. The notes make sure that each stretch of it is walked once each way. */
  private longRoll(row: number, col: number, direction: number): number {
    const { cells } = this.grid;
    const offset = this.offsets[direction];
    const vertical = Math.abs(offset) > 1;
    const [line, from, lines] = vertical ? [col, row, this.cols] : [row, col, this.rows];
    const sign = Math.sign(offset);
    this.notes[direction] ??= new Int32Array(Math.ceil((vertical ? this.rows : this.cols) / STRIDE) * lines);
    const notes = this.notes[direction];
    const noteAt = (length: number): number => ((from + sign * length) / STRIDE) * lines + line;
    const first = (sign > 0 ? STRIDE - (from % STRIDE) : from % STRIDE) % STRIDE;

    let length = first;
    for (let cell = cellAt(this.grid, row, col) + first * offset; ; length++, cell += offset) {
      if ((length - first) % STRIDE === 0 && notes[noteAt(length)] > 0) {
        const total = length + notes[noteAt(length)] - 1;
        for (let passed = first; passed < length; passed += STRIDE) notes[noteAt(passed)] = total - passed + 1;
        return total;
      }
      if (cells[cell + offset] !== OPEN) break;
    }
    for (let passed = first; passed <= length; passed += STRIDE) notes[noteAt(passed)] = length - passed + 1;
    return length;
  }
}

class DenseTable implements CellTable {
  private readonly numbers: Int32Array;
  private readonly cols: number;

  constructor({ rows, cols }: Grid) {
    this.numbers = ints(rows * cols);
    this.cols = cols;
  }

  claim(row: number, col: number, fresh: number): number {
    const cell = row * this.cols + col;
    if (this.numbers[cell] === 0) this.numbers[cell] = fresh;
    return this.numbers[cell];
  }
}
