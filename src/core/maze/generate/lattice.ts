import { cellAt, type Grid, OPEN, type Size, solidGrid } from '../../grid/grid.ts';

/** The rooms of a maze: the cells on even rows and columns, numbered row by row, with a wall between each two. */
export class Lattice {
  readonly grid: Grid;
  readonly rows: number;
  readonly cols: number;
  readonly count: number;

  constructor(size: Size) {
    this.grid = solidGrid(size);
    this.rows = Math.ceil(size.rows / 2);
    this.cols = Math.ceil(size.cols / 2);
    this.count = this.rows * this.cols;
    for (let room = 0; room < this.count; room++) this.grid.cells[this.cellOf(room)] = OPEN;
  }

  cellOf(room: number): number {
    const row = (room / this.cols) | 0;
    return cellAt(this.grid, 2 * row, 2 * (room - row * this.cols));
  }

  /** The room to the south, east, north or west, or -1 at the rim. */
  neighbour(room: number, way: number): number {
    if (way === 0) return room + this.cols < this.count ? room + this.cols : -1;
    if (way === 2) return room >= this.cols ? room - this.cols : -1;
    const col = room % this.cols;
    if (way === 1) return col + 1 < this.cols ? room + 1 : -1;
    return col > 0 ? room - 1 : -1;
  }

  wallBetween(a: number, b: number): number {
    return (this.cellOf(a) + this.cellOf(b)) / 2;
  }

  join(a: number, b: number): void {
    this.grid.cells[this.wallBetween(a, b)] = OPEN;
  }
}
