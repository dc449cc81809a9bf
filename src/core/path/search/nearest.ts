import { cellAt, type Grid, pointOf } from '../../grid/grid.ts';
import { labelRegions } from '../regions.ts';

export type Consider = (row: number, col: number) => void;

/** A grid's connected regions, and the cells of one that lie nearest to a point outside it. */
export class Regions {
  protected readonly labels: Int32Array;
  protected readonly grid: Grid;
  /** Cells looked at so far. */
  protected scanned = 0;
  /** The square of the least distance that the latest search has found. */
  protected least = Infinity;

  constructor(grid: Grid) {
    this.grid = grid;
    this.labels = labelRegions(grid);
  }

  areApart(a: number, b: number): boolean {
    return this.labels[a] !== this.labels[b];
  }

  /** Of the region that holds `member`, in a straight line, and in order. */
  nearestCells(member: number, target: number): number[] {
    const [targetRow, targetCol] = pointOf(this.grid, target);
    let nearest: number[] = [];
    this.least = Infinity;
    const consider: Consider = (row, col) => {
      const squared = (row - targetRow) ** 2 + (col - targetCol) ** 2;
      if (squared > this.least) return;
      if (squared < this.least) nearest = [];
      this.least = squared;
      nearest.push(cellAt(this.grid, row, col));
    };
    this.search(this.labels[member], target, consider);
    return nearest.sort((a, b) => a - b);
  }

  protected search(region: number, target: number, consider: Consider): void {
    const grid = this.grid;
    const labels = this.labels;
    const [targetRow, targetCol] = pointOf(grid, target);
    const look: Consider = (row, col) => {
      this.scanned++;
      if (col >= 0 && col < grid.cols && labels[cellAt(grid, row, col)] === region) consider(row, col);
    };
    for (let radius = 1; radius * radius <= this.least; radius++) {
      const [left, right] = [targetCol - radius, targetCol + radius];
      for (const row of [targetRow - radius, targetRow + radius]) {
        if (row < 0 || row >= grid.rows) continue;
        for (let col = Math.max(left, 0); col <= Math.min(right, grid.cols - 1); col++) look(row, col);
      }
      if (left < 0 && right >= grid.cols) continue;
      for (let row = Math.max(targetRow - radius + 1, 0); row < Math.min(targetRow + radius, grid.rows); row++) {
        look(row, left);
        look(row, right);
      }
    }
  }
}
