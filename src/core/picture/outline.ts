// The convex hull of a maze's walls. A route that stays within it can't go round the outside.
import { cellAt, copyOfGrid, type Grid, type Point, type Shape, type Size, WALL } from '../grid/grid.ts';
import { IntList, ints } from '../grid/int-list.ts';
import type { Box } from './box.ts';

/** For each row, the first and the last column within it. A row outside has its last before its first. */
export interface Outline {
  lefts: Int32Array;
  rights: Int32Array;
}

export function emptyOutline({ rows, cols }: Size): Outline {
  return { lefts: ints(rows).fill(cols), rights: ints(rows).fill(-1) };
}

export function outlineOfBox(size: Size, { top, bottom, left, right }: Box): Outline {
  const outline = emptyOutline(size);
  outline.lefts.fill(left, top, bottom + 1);
  outline.rights.fill(right, top, bottom + 1);
  return outline;
}

/** Widens one row, to take in the cells from `from` up to `to`. */
export function takeIn({ lefts, rights }: Outline, { width }: Shape, from: number, to: number): void {
  const row = ((from / width) | 0) - 1;
  lefts[row] = Math.min(lefts[row], (from % width) - 1);
  rights[row] = Math.max(rights[row], (to % width) - 2);
}

export function copyOfOutline({ lefts, rights }: Outline): Outline {
  const copy = { lefts: ints(lefts.length), rights: ints(rights.length) };
  copy.lefts.set(lefts);
  copy.rights.set(rights);
  return copy;
}

/** Widens an outline to its convex hull. */
export function makeConvex(outline: Outline): Outline {
  stretch(outline.lefts, outline.rights, 1);
  stretch(outline.rights, outline.rights, -1);
  return outline;
}

/** One side of the hull, by Andrew's monotone chain. `inwards` is 1 for the left side and -1 for the right. */
function stretch(edge: Int32Array, rights: Int32Array, inwards: 1 | -1): void {
  const chain: number[] = [];
  const between = (a: number, b: number, row: number): number => edge[a] + ((edge[b] - edge[a]) * (row - a)) / (b - a);
  for (let row = 0; row < edge.length; row++) {
    if (rights[row] < 0) continue;
    for (let last = chain.length - 1; last > 0; last--) {
      if ((edge[chain[last]] - between(chain[last - 1], row, chain[last])) * inwards < 0) break;
      chain.pop();
    }
    chain.push(row);
  }
  for (let i = 1; i < chain.length; i++)
    for (let row = chain[i - 1] + 1; row < chain[i]; row++)
      edge[row] = inwards * Math.ceil(inwards * between(chain[i - 1], chain[i], row));
}

/** With a band of this width around it, as far as the picture goes. */
export function widened({ lefts, rights }: Outline, size: Size, by: number): Outline {
  const wider = emptyOutline(size);
  for (let row = 0; row < size.rows; row++) {
    if (rights[row] < 0) continue;
    for (let shift = -by; shift <= by; shift += 2 * by || 1) {
      const near = Math.min(Math.max(row + shift, 0), size.rows - 1);
      wider.lefts[near] = Math.min(wider.lefts[near], Math.max(lefts[row] - by, 0));
      wider.rights[near] = Math.max(wider.rights[near], Math.min(rights[row] + by, size.cols - 1));
    }
  }
  return makeConvex(wider);
}

export function fillOutside(grid: Grid, { lefts, rights }: Outline, value: number): void {
  for (let row = 0; row < grid.rows; row++) {
    grid.cells.fill(value, cellAt(grid, row, 0), cellAt(grid, row, lefts[row]));
    grid.cells.fill(value, cellAt(grid, row, rights[row] + 1), cellAt(grid, row, grid.cols));
  }
}

/** A copy with walls all round the outline. */
export function cutTo(grid: Grid, outline: Outline): Grid {
  const cut = copyOfGrid(grid);
  fillOutside(cut, outline, WALL);
  return cut;
}

export function areaOf({ lefts, rights }: Outline): number {
  let area = 0;
  for (let row = 0; row < lefts.length; row++) area += Math.max(rights[row] - lefts[row] + 1, 0);
  return area;
}

export function boxOf({ lefts, rights }: Outline): Box {
  const box = { top: -1, bottom: -1, left: lefts[0], right: -1 };
  for (let row = 0; row < lefts.length; row++) {
    if (rights[row] < 0) continue;
    if (box.top < 0) box.top = row;
    box.bottom = row;
    box.left = Math.min(box.left, lefts[row]);
    box.right = Math.max(box.right, rights[row]);
  }
  return box;
}

export function isWithin({ lefts, rights }: Outline, [row, col]: Point, slack = 0): boolean {
  for (let near = row - slack; near <= row + slack; near += Math.max(slack >> 3, 1))
    if (rights[near] >= 0 && col + slack >= lefts[near] && col - slack <= rights[near]) return true;
  return false;
}

/** Its outermost cells, clockwise from the top left. */
export function edgeOf(shape: Shape, outline: Outline): Int32Array {
  const { lefts, rights } = outline;
  const { top, bottom } = boxOf(outline);
  const edge = new IntList(2 * (shape.rows + shape.cols));
  if (top < 0) return edge.view();
  let [row, col] = [top, lefts[top]];
  /** It keeps to the wider of two rows. `outwards` is the way in which that one reaches further. */
  function walkTo(toRow: number, toCol: number, outwards: number): void {
    const way = Math.sign(toCol - col);
    if (way === outwards) row = toRow;
    while (col !== toCol) {
      col += way;
      if (col !== toCol || row === toRow) edge.push(cellAt(shape, row, col));
    }
    if (row !== toRow) edge.push(cellAt(shape, toRow, col));
    row = toRow;
  }
  for (let next = top; next <= bottom; next++) walkTo(next, rights[next], 1);
  for (let next = bottom; next >= top; next--) walkTo(next, lefts[next], -1);
  return edge.view();
}

/** Each longest stretch of a closed loop whose places pass the test, as its first place and its length. */
export function* arcsOf(length: number, test: (place: number) => boolean): Generator<[from: number, length: number]> {
  let first = 0;
  while (first < length && test(first)) first++;
  if (first === length && length > 0) yield [0, length];
  for (let i = 1, run = 0; i <= length && first < length; i++) {
    if (i < length && test((first + i) % length)) run++;
    else if (run > 0) {
      yield [first + i - run, run];
      run = 0;
    }
  }
}
