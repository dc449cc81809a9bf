// The convex hull of a maze's walls. A route that stays within it can't go round the outside.
import { copyOfBytes } from '../../grid/bytes.ts';
import { cellAt, colOf, type Grid, OPEN, rowOf, WALL } from '../../grid/grid.ts';
import { type Flooded, flood, lengthOf } from './flood.ts';

/** For each row, the first and the last column within it. A row outside has its last before its first. */
export interface Outline {
  lefts: Int32Array;
  rights: Int32Array;
}

/** In a copy of the cells, walls are told from the border, and then from those that have been seen. */
const [INK, SEEN, KEPT] = [1, 2, 3];
/** A part much shorter than the longest is a caption, an arrow or a speck. */
const SHORTEST_PART = 0.15;
const MOST_PARTS = 2000;
const TOUCHING = 0.15;
const WALLED = 0.9;
const WIDEST_STRIP = 3;
const SIDES = ['top', 'bottom', 'left', 'right'] as const;

/** How much is wall of the line of pixels that lies so deep within one side. */
function shareOfLine(grid: Grid, side: (typeof SIDES)[number], depth: number): number {
  const { rows, cols } = grid;
  const first = cellAt(
    grid,
    side === 'top' ? depth : side === 'bottom' ? rows - 1 - depth : 0,
    side === 'left' ? depth : side === 'right' ? cols - 1 - depth : 0,
  );
  const [length, step] = side === 'top' || side === 'bottom' ? [cols, 1] : [rows, grid.width];
  let walls = 0;
  for (let i = 0; i < length; i++) if (grid.cells[first + i * step] === WALL) walls++;
  return walls / length;
}

/** A screenshot may catch a line of its window, which seals a gap. It is much thinner than the frame behind it, and is rubbed out. */
function withoutStrips(grid: Grid): Outline {
  const { rows, cols } = grid;
  const [top, bottom, left, right] = SIDES.map((side) => {
    let strip = 0;
    while (strip <= WIDEST_STRIP && shareOfLine(grid, side, strip) === 1) strip++;
    const isGapped = (depth: number): boolean =>
      shareOfLine(grid, side, depth) >= WALLED && shareOfLine(grid, side, depth) < 1;
    return strip <= WIDEST_STRIP && Math.min(rows, cols) > 100 && isGapped(strip) && isGapped(3 * strip) ? strip : 0;
  });
  for (let row = 0; row < rows && top + bottom + left + right > 0; row++) {
    const [first, isStrip] = [cellAt(grid, row, 0), row < top || row >= rows - bottom];
    grid.cells.fill(OPEN, first, first + (isStrip ? cols : left)).fill(OPEN, first + cols - right, first + cols);
  }
  return {
    lefts: new Int32Array(rows).fill(cols).fill(left, top, rows - bottom),
    rights: new Int32Array(rows).fill(-1).fill(cols - 1 - right, top, rows - bottom),
  };
}

export function outlineOf(grid: Grid): Outline {
  const { rows, cols, width } = grid;
  // Cropped to its walls, a picture has no outside.
  if (SIDES.every((side) => shareOfLine(grid, side, 0) >= TOUCHING)) return withoutStrips(grid);
  const ink = copyOfBytes(grid.cells);
  for (let row = 0; row < rows; row++)
    for (let cell = cellAt(grid, row, 0), end = cell + cols; cell < end; cell++)
      if (ink[cell] === WALL) ink[cell] = INK;
  const [lefts, rights] = [new Int32Array(rows).fill(cols), new Int32Array(rows).fill(-1)];
  for (const { seed } of partsOfMaze(ink, width)) {
    flood(ink, width, seed, KEPT, true, (from, to) => {
      const row = ((from / width) | 0) - 1;
      lefts[row] = Math.min(lefts[row], (from % width) - 1);
      rights[row] = Math.max(rights[row], (to % width) - 2);
    });
  }
  const inked = [...rights.keys()].filter((row) => rights[row] >= 0);
  const outline = { lefts: stretchedOver(lefts, inked, 1), rights: stretchedOver(rights, inked, -1) };
  // What is no part of the maze but reaches into it, as an arrow does through a gap, is rubbed out. What lies wholly
  // within is a wall, though the picture's edge may have cut it from the rest.
  edgeOf(grid, outline, (cell) => {
    if (ink[cell] !== SEEN) return;
    let sticksOut = false;
    flood(ink, width, cell, KEPT, true, (from, to) => {
      const row = rowOf(grid, from);
      sticksOut ||= colOf(grid, from) < outline.lefts[row] || colOf(grid, to - 1) > outline.rights[row];
    });
    if (sticksOut) flood(ink, width, cell, OPEN, true, (from, to) => grid.cells.fill(OPEN, from, to));
  });
  return outline;
}

/** The long parts that reach into the heaviest one, or into those that do. A rule under a title does not. */
function partsOfMaze(ink: Uint8Array, width: number): Flooded[] {
  let parts: Flooded[] = [];
  let longest = 0;
  const isLong = (part: Flooded): boolean => lengthOf(part) >= SHORTEST_PART * longest;
  for (let cell = ink.indexOf(INK); cell >= 0; cell = ink.indexOf(INK, cell)) {
    const part = flood(ink, width, cell, SEEN, true);
    longest = Math.max(longest, lengthOf(part));
    if (isLong(part) && parts.push(part) > 2 * MOST_PARTS)
      parts = parts.sort((a, b) => lengthOf(b) - lengthOf(a)).slice(0, MOST_PARTS);
  }
  const spanOf = ({ top, bottom, left, right }: Flooded): number => (bottom - top + 1) * (right - left + 1);
  const [main, ...others] = parts.filter(isLong).sort((a, b) => spanOf(b) - spanOf(a));
  if (!main) return [];
  const kept = new Set([main]);
  const box = { ...main };
  // Two halves may also lie side by side, with a straight corridor between them.
  const belongs = (part: Flooded): boolean =>
    (part.top <= box.bottom && part.bottom >= box.top && part.left <= box.right && part.right >= box.left) ||
    (part.top === main.top && part.bottom === main.bottom) ||
    (part.left === main.left && part.right === main.right && part.bottom - part.top > SHORTEST_PART * longest);
  for (const part of [...others, ...others]) {
    const [row, col] = [(part.top + part.bottom) / 2, (part.left + part.right) / 2];
    const sticksOut = row < box.top || row > box.bottom || col < box.left || col > box.right;
    if (!belongs(part) || (sticksOut && lengthOf(part) < 2 * SHORTEST_PART * longest)) continue;
    kept.add(part);
    [box.top, box.left] = [Math.min(box.top, part.top), Math.min(box.left, part.left)];
    [box.bottom, box.right] = [Math.max(box.bottom, part.bottom), Math.max(box.right, part.right)];
  }
  return [...kept];
}

/** One side of the hull, by Andrew's monotone chain. `inwards` is 1 for the left side and -1 for the right. */
function stretchedOver(edge: Int32Array, rows: number[], inwards: 1 | -1): Int32Array {
  const chain: number[] = [];
  const between = (a: number, b: number, row: number): number => edge[a] + ((edge[b] - edge[a]) * (row - a)) / (b - a);
  for (const row of rows) {
    for (let last = chain.length - 1; last > 0; last--) {
      if ((edge[chain[last]] - between(chain[last - 1], row, chain[last])) * inwards < 0) break;
      chain.pop();
    }
    chain.push(row);
  }
  for (let i = 1; i < chain.length; i++)
    for (let row = chain[i - 1] + 1; row < chain[i]; row++)
      edge[row] = inwards * Math.ceil(inwards * between(chain[i - 1], chain[i], row));
  return edge;
}

export function areaOf({ lefts, rights }: Outline): number {
  return lefts.reduce((sum, left, row) => sum + Math.max(rights[row] - left + 1, 0), 0);
}

export function boxOf({ lefts, rights }: Outline): Pick<Flooded, 'top' | 'bottom' | 'left' | 'right'> {
  return {
    top: rights.findIndex((right) => right >= 0),
    bottom: rights.findLastIndex((right) => right >= 0),
    left: lefts.reduce((least, left) => Math.min(least, left)),
    right: rights.reduce((most, right) => Math.max(most, right)),
  };
}

/** Its outermost cells. */
export function edgeOf(grid: Grid, { lefts, rights }: Outline, visit: (cell: number) => void): void {
  for (let row = 0; row < grid.rows; row++) {
    const from = Math.max(lefts[row] + 1, lefts[row - 1] ?? grid.cols, lefts[row + 1] ?? grid.cols);
    const to = Math.min(rights[row] - 1, rights[row - 1] ?? -1, rights[row + 1] ?? -1);
    for (let col = lefts[row]; col <= rights[row]; col++) {
      if (col === from && from <= to) col = to;
      else visit(cellAt(grid, row, col));
    }
  }
}
