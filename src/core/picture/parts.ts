// The parts into which one tone falls, and which of them may be walls of the maze.
import { cellAt, copyOfGrid, type Grid, OPEN, pointOf } from '../grid/grid.ts';
import { type Box, boxAround, breadthOf, isSurrounded, lengthOf, overhangOf, wholeOf } from './box.ts';
import { flood, isPlain, type Part, stretchesPerRow } from './flood.ts';
import { fieldOfObstacles } from './obstacles.ts';
import { emptyOutline, type Outline, takeIn } from './outline.ts';
import { pointsOver, quantileOf, runOf } from './samples.ts';

export interface Parts {
  /** For each cell: OPEN, or a label. A MINOR part may be an arrow or a corner of the frame, and a RING a border or the frame. */
  labels: Grid;
  /** It surely belongs to the maze, so it is KEPT. `extent` has the first and the last pixel of each of its rows. */
  main?: Part & { extent: Outline };
  /** The usual widths, in pixels. */
  thickness: number;
  corridor: number;
  /** How many separate walls there are, without specks. */
  pieces: number;
  /** Where the walls are scattered blocks, the box around them. */
  field?: Box;
}

export const [SHORT, MINOR, LONG, RING, KEPT] = [2, 3, 4, 5, 6];
const UNSEEN = 1;
/** As shares of the main part's length. A shorter part than the first is a letter, an arrow or a speck. */
const [SHORTEST_PART, LONGEST_MINOR] = [0.15, 0.3];
const MOST_PARTS = 2000;
/** What lies within a border is at least this share of its length. */
const LEAST_IN_BORDER = 0.08;
const WIDTH_SAMPLES = 400;
/** Where only a frame is seen, the corridors are taken for this share of it. */
const WIDEST_CORRIDOR = 1 / 4;

export function partsOf(ink: Grid, isPhotograph: boolean): Parts {
  const labels = copyOfGrid(ink);
  const { cells, width } = labels;
  for (let row = 0; row < ink.rows; row++)
    for (let cell = cellAt(ink, row, 0), end = cell + ink.cols; cell < end; cell++) cells[cell] &= UNSEEN;
  let parts: Part[] = [];
  for (let cell = cells.indexOf(UNSEEN); cell >= 0; cell = cells.indexOf(UNSEEN, cell))
    if (parts.push(flood(cells, width, cell, SHORT, true)) > 2 * MOST_PARTS) parts = mostIntricate(parts);
  parts = mostIntricate(parts);

  const inner = withoutBorders(isPhotograph ? withoutTable(parts, labels) : parts);
  const [main] = inner;
  if (!main) return { labels, thickness: 1, corridor: 1, pieces: 0 };
  const isRing = (part: Part): boolean => isSurrounded(main, part) && isPlain(part);
  const isTable = (part: Part): boolean =>
    isPhotograph && isSurrounded(main, part) && Math.min(part.top, part.left) === 0;
  const isLong = (part: Part): boolean => lengthOf(part) >= SHORTEST_PART * lengthOf(main) && !isTable(part);
  const labelOf = (part: Part): number => {
    if (isRing(part)) return RING;
    return lengthOf(part) < LONGEST_MINOR * lengthOf(main) ? MINOR : LONG;
  };
  const extent = emptyOutline(ink);
  flood(cells, width, main.seed, KEPT, true, (from, to) => takeIn(extent, ink, from, to));
  for (const part of parts.filter((each) => each !== main && isLong(each)))
    flood(cells, width, part.seed, labelOf(part), true);
  const isNear = (part: Part): boolean =>
    isLong(part) && overhangOf(part, main) < lengthOf(main) && !isSurrounded(main, part);
  const field = isPhotograph ? undefined : fieldOfObstacles(parts, wholeOf(ink));
  const around = inner.filter(isNear).reduce<Box>(boxAround, main);
  const box = field && 2 * lengthOf(around) < lengthOf(field) ? field : around;
  const thickness = widthIn(labels, box, true);
  const corridor = Math.min(
    widthIn(labels, box, false),
    Math.ceil(WIDEST_CORRIDOR * Math.max(lengthOf(box), lengthOf(parts[0]))),
  );
  const isPiece = (part: Part): boolean =>
    breadthOf(part) >= 0.7 * thickness && lengthOf(part) >= (field ? thickness : corridor);
  return { labels, main: { ...main, extent }, thickness, corridor, pieces: parts.filter(isPiece).length, field };
}

/** The letters of a caption may run together, but make a thin strip. */
function mostIntricate(parts: Part[]): Part[] {
  const intricacy = (part: Part): number => (part.stretches * stretchesPerRow(part) * breadthOf(part)) / lengthOf(part);
  return parts.sort((a, b) => intricacy(b) - intricacy(a)).slice(0, MOST_PARTS);
}

/** The grain of a table may outweigh the maze. It reaches every edge of the picture, and keeps out of the middle third. */
function withoutTable(parts: Part[], labels: Grid): Part[] {
  const [first] = parts;
  const { cells, width, rows, cols } = labels;
  if (!first || overhangOf(wholeOf(labels), first) > 0) return parts;
  let isInMiddle = false;
  flood(cells, width, first.seed, UNSEEN, true, (from, to) => {
    const [row, col] = pointOf(labels, from);
    isInMiddle ||= Math.abs(row / rows - 1 / 2) < 1 / 6 && col < (2 * cols) / 3 && col + to - from > cols / 3;
  });
  flood(cells, width, first.seed, SHORT, true);
  return isInMiddle ? parts : parts.filter((part) => isSurrounded(part, first));
}

/** A page's border or the table may outweigh a small maze. It is plain, and lies all round it. */
function withoutBorders(parts: Part[]): Part[] {
  const [first] = parts;
  if (!first || !isPlain(first)) return parts;
  const inside = parts.filter((part) => isSurrounded(part, first));
  return inside.some((part) => lengthOf(part) >= LEAST_IN_BORDER * lengthOf(first)) ? withoutBorders(inside) : parts;
}

/** How wide the long walls in a box usually are, or the open floor: the shorter way through a pixel. */
function widthIn(labels: Grid, box: Box, isWall: boolean): number {
  const { cells, width, rows, cols } = labels;
  const isMeasured = (cell: number): boolean => (isWall ? cells[cell] >= MINOR : cells[cell] === OPEN);
  const widths: number[] = [];
  for (const [row, col] of pointsOver(box, 20 * WIDTH_SAMPLES)) {
    const cell = cellAt(labels, row, col);
    if (!isMeasured(cell)) continue;
    const run = (step: number, room: number): number => runOf(cell + step, step, room, isMeasured);
    const across = run(-1, Math.min(col, rows)) + run(1, Math.min(cols - 1 - col, rows));
    const down = run(-width, Math.min(row, across)) + run(width, Math.min(rows - 1 - row, across));
    if (widths.push(Math.min(across, down) + 1) === WIDTH_SAMPLES) break;
  }
  // Junctions and margins are wider than corridors, so the median would be too high.
  return quantileOf(widths, 0.25) || lengthOf(box);
}
