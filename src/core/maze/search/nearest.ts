import { cellAt, pointOf, type Shape } from '../../grid/grid.ts';

/** The cells of a region that lie nearest to `target` in a straight line, searched in growing squares around it. */
export function nearestCells(shape: Shape, labels: Int32Array, region: number, target: number): number[] {
  const [targetRow, targetCol] = pointOf(shape, target);
  let nearest: number[] = [];
  let least = Infinity;

  function consider(row: number, col: number): void {
    if (col < 0 || col >= shape.cols || labels[cellAt(shape, row, col)] !== region) return;
    const squared = (row - targetRow) ** 2 + (col - targetCol) ** 2;
    if (squared > least) return;
    if (squared < least) nearest = [];
    least = squared;
    nearest.push(cellAt(shape, row, col));
  }

  for (let radius = 1; radius * radius <= least; radius++) {
    const [left, right] = [targetCol - radius, targetCol + radius];
    const hasSides = left >= 0 || right < shape.cols;
    for (const row of [targetRow - radius, targetRow + radius]) {
      if (row < 0 || row >= shape.rows) continue;
      for (let col = Math.max(left, 0); col <= Math.min(right, shape.cols - 1); col++) consider(row, col);
    }
    for (
      let row = Math.max(targetRow - radius + 1, 0);
      hasSides && row < Math.min(targetRow + radius, shape.rows);
      row++
    ) {
      consider(row, left);
      consider(row, right);
    }
  }
  return nearest.sort((a, b) => a - b);
}
