import type { Point } from '../src/core/grid/grid.ts';
import type { ByteMap } from './maps.ts';

type Entry = [distance: number, row: number, col: number];

const STEPS = [
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, 0],
];

/** Dijkstra as a textbook gives it: a table of distances, a binary heap, and each roll walked cell by cell. */
export function textbookRoll({ rows, cols, bytes }: ByteMap, start: Point, end: Point): number {
  const isOpen = (row: number, col: number): boolean =>
    row >= 0 && row < rows && col >= 0 && col < cols && !bytes[row * cols + col];
  const distances = Array.from({ length: rows }, () => new Array<number>(cols).fill(Infinity));
  const heap: Entry[] = [[0, ...start]];
  distances[start[0]][start[1]] = 0;
  while (heap.length > 0) {
    const [distance, row, col] = pop(heap);
    if (row === end[0] && col === end[1]) return distance;
    if (distance > distances[row][col]) continue;
    for (const [down, across] of STEPS) {
      let length = 0;
      while (isOpen(row + down * (length + 1), col + across * (length + 1))) length++;
      const [toRow, toCol] = [row + down * length, col + across * length];
      if (distance + length >= distances[toRow][toCol]) continue;
      distances[toRow][toCol] = distance + length;
      push(heap, [distance + length, toRow, toCol]);
    }
  }
  return Number.NaN;
}

function push(heap: Entry[], entry: Entry): void {
  let at = heap.length;
  for (; at > 0 && heap[(at - 1) >> 1][0] > entry[0]; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
  heap[at] = entry;
}

function pop(heap: Entry[]): Entry {
  const [least] = heap;
  const last = heap.pop() as Entry;
  let at = 0;
  for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1][0] < heap[child][0]) child++;
    if (heap[child][0] >= last[0]) break;
    heap[at] = heap[child];
  }
  if (heap.length > 0) heap[at] = last;
  return least;
}
