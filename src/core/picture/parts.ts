// The parts into which one tone falls, and which of them may be walls of the maze.
import { copyOfBytes } from '../grid/bytes.ts';
import { cellAt, type Grid, OPEN } from '../grid/grid.ts';
import { type Box, boxAround, breadthOf, flood, lengthOf, overhangOf, type Part } from './flood.ts';
import { quantileOf } from './samples.ts';

export interface Parts {
  /** For each cell: OPEN, SHORT or LONG, or WALL on the border. */
  labels: Grid;
  /** It surely belongs to the maze. */
  main?: Part;
  /** The usual widths, in pixels. */
  thickness: number;
  corridor: number;
  /** How many separate walls there are, without specks. */
  pieces: number;
}

export const [SHORT, LONG, KEPT] = [2, 3, 4];
const UNSEEN = 1;
/** A part much shorter than the main one is a caption, an arrow or a speck. */
const SHORTEST_PART = 0.15;
const MOST_PARTS = 2000;
/** A border has two stretches in each row, and a few more if it is ragged. */
const MOST_PLAIN = 2.5;
/** What lies within a border is at least this share of its length. */
const LEAST_IN_BORDER = 0.08;
const LINES_MEASURED = 150;
/** Where only a frame is seen, the corridors are taken for this share of it. */
const WIDEST_CORRIDOR = 1 / 4;

const stretchesPerRow = ({ stretches, top, bottom }: Part): number => stretches / (bottom - top + 1);

export function partsOf(ink: Grid): Parts {
  const labels = { ...ink, cells: copyOfBytes(ink.cells) };
  const { cells, width } = labels;
  for (let row = 0; row < ink.rows; row++)
    for (let cell = cellAt(ink, row, 0), end = cell + ink.cols; cell < end; cell++) cells[cell] &= UNSEEN;
  let parts: Part[] = [];
  for (let cell = cells.indexOf(UNSEEN); cell >= 0; cell = cells.indexOf(UNSEEN, cell))
    if (parts.push(flood(cells, width, cell, SHORT, true)) > 2 * MOST_PARTS) parts = mostIntricate(parts);
  parts = mostIntricate(parts);

  const inner = withoutBorders(parts);
  const [main] = inner;
  if (!main) return { labels, thickness: 1, corridor: 1, pieces: 0 };
  const isLong = (part: Part): boolean => lengthOf(part) >= SHORTEST_PART * lengthOf(main);
  for (const { seed } of parts.filter(isLong)) flood(cells, width, seed, LONG, true);
  const isNear = (part: Part): boolean => isLong(part) && overhangOf(part, main) < lengthOf(main);
  const box = inner.filter(isNear).reduce<Box>(boxAround, main);
  const { thickness, between } = widthsIn(labels, box);
  const corridor = Math.min(between, Math.ceil(WIDEST_CORRIDOR * lengthOf(box)));
  const isPiece = (part: Part): boolean => breadthOf(part) >= 0.7 * thickness && lengthOf(part) >= corridor;
  return { labels, main, thickness, corridor, pieces: parts.filter(isPiece).length };
}

function mostIntricate(parts: Part[]): Part[] {
  const intricacy = (part: Part): number => part.stretches * stretchesPerRow(part);
  return parts.sort((a, b) => intricacy(b) - intricacy(a)).slice(0, MOST_PARTS);
}

/** A page's border or the table may outweigh a small maze. It is plain, and lies all round it. */
function withoutBorders(parts: Part[]): Part[] {
  const [first] = parts;
  if (!first || stretchesPerRow(first) > MOST_PLAIN) return parts;
  const isInside = (part: Part): boolean =>
    Math.min(part.top - first.top, first.bottom - part.bottom, part.left - first.left, first.right - part.right) > 0;
  const inside = parts.filter(isInside);
  return inside.some((part) => lengthOf(part) >= LEAST_IN_BORDER * lengthOf(first)) ? withoutBorders(inside) : parts;
}

/** From the runs along some rows and columns: through a long wall, and from one to the next. */
function widthsIn(labels: Grid, box: Box): { thickness: number; between: number } {
  const { cells, width } = labels;
  const [walls, floors]: number[][] = [[], []];
  function measure(first: number, step: number, length: number): void {
    for (let from = 0, to = 1; from < length && walls.length < 1e5; from = to++) {
      const label = cells[first + from * step];
      while (to < length && cells[first + to * step] === label) to++;
      const isBetween = cells[first + (from - 1) * step] === LONG && cells[first + to * step] === LONG;
      if (label === LONG) walls.push(to - from);
      else if (label === OPEN && isBetween) floors.push(to - from);
    }
  }
  const [height, breadth] = [box.bottom - box.top + 1, box.right - box.left + 1];
  const corner = cellAt(labels, box.top, box.left);
  for (let i = 0; i < LINES_MEASURED; i++) {
    measure(corner + Math.floor(((i + 0.5) * height) / LINES_MEASURED) * width, 1, breadth);
    measure(corner + Math.floor(((i + 0.5) * breadth) / LINES_MEASURED), width, height);
  }
  // About half of the runs go along a wall or a corridor, and not across it.
  return { thickness: quantileOf(walls, 0.3), between: quantileOf(floors, 0.3) || Infinity };
}
