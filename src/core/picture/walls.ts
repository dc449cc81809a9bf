// If one tone is taken for wall: which of its pixels are the maze, and which are a caption, a border or the table.
import { copyOfBytes } from '../grid/bytes.ts';
import { cellAt, colOf, type Grid, OPEN, type Point, rowOf, WALL } from '../grid/grid.ts';
import { type Box, centreOf, flood, lengthOf, type Part } from './flood.ts';
import { type Frame, frameOf, isClosedRound, MOST_DOORS } from './frame.ts';
import { boxOf, edgeOf, emptyOutline, hullOf, isWithin, type Outline, outlineOfBox, takeIn, widened } from './outline.ts';
import { pointsOver, quantileOf } from './samples.ts';
import { inkOf, type Scene } from './scene.ts';
import type { Spot } from './spots.ts';
import { rubOutStrips } from './strips.ts';
import type { Tone } from './tones.ts';

export interface Walls {
  tone: Tone;
  ink: Grid;
  /** No route leaves it. */
  outline: Outline;
  /** Undefined if no wall runs round the maze. */
  frame?: Frame;
  /** The usual widths, in pixels. */
  thickness: number;
  corridor: number;
  /** How many separate walls there are, without specks. */
  pieces: number;
  /** What was no wall, though it has their tone. */
  rubbedOut: Box[];
}

interface Outlined {
  outline: Outline;
  frame: Frame;
}

/** In a copy of the cells, walls are told from the border, and then from those that are seen, long or kept. */
const [INK, SEEN, LONG, KEPT] = [1, 2, 3, 4];
/** A part much shorter than the main one is a caption, an arrow or a speck. */
const SHORTEST_PART = 0.15;
const MOST_PARTS = 2000;
/** In corridors: how far apart two walls of one maze may be. */
const NEAR = 1.3;
/** After so many steps outwards, each is twice as long as the last. */
const SHORT_STEPS = 6;
const WIDTH_SAMPLES = 400;
/** With less wall round them than this, the walls are obstacles in the open. */
const MOST_WALLED_IN_THE_OPEN = 0.5;

export function wallsOf(scene: Scene, tone: Tone, marks: Spot[], points: Point[]): Walls {
  const ink = inkOf(scene, tone, marks);
  rubOutStrips(ink);
  const labels = copyOfBytes(ink.cells);
  for (let row = 0; row < ink.rows; row++)
    for (let cell = cellAt(ink, row, 0), end = cell + ink.cols; cell < end; cell++) labels[cell] &= INK;
  const parts = partsOf(labels, ink.width);
  const [main] = parts;
  const whole = { top: 0, bottom: ink.rows - 1, left: 0, right: ink.cols - 1 };
  const [thickness, corridor] = [WALL, OPEN].map((value) => widthOf(ink, main ?? whole, value));
  const pieces = parts.filter((part) => part.count >= 0.8 * thickness * Math.max(thickness, corridor)).length;
  const walls = { tone, ink, thickness, corridor, pieces };
  if (!main) return { ...walls, outline: outlineOfBox(ink, whole), rubbedOut: [] };

  const long = parts.filter((part) => lengthOf(part) >= SHORTEST_PART * lengthOf(main));
  for (const { seed } of long.slice(1)) flood(labels, ink.width, seed, LONG, true);
  const { outline, frame } = outlineAround(main, labels, walls, marks, [...marks.map(centreOf), ...points]);
  if (isClosedRound(frame, corridor)) return { ...walls, outline, frame, rubbedOut: rubOutArrows(ink, labels, outline) };
  const drawn = withMarks(ink, outline, marks, (mark) => overhangOf(mark, boxOf(outline)) <= corridor + thickness);
  const fills = fillsPicture(boxOf(drawn), whole, frame, corridor);
  return { ...walls, outline: fills ? outlineOfBox(ink, whole) : drawn, rubbedOut: [] };
}

/** The most intricate first. A border or a table is larger than the maze, but plain. */
function partsOf(labels: Uint8Array, width: number): Part[] {
  const intricacy = ({ stretches, top, bottom }: Part): number => stretches ** 2 / (bottom - top + 1);
  const foremost = (parts: Part[]): Part[] => parts.sort((a, b) => intricacy(b) - intricacy(a)).slice(0, MOST_PARTS);
  let parts: Part[] = [];
  for (let cell = labels.indexOf(INK); cell >= 0; cell = labels.indexOf(INK, cell))
    if (parts.push(flood(labels, width, cell, SEEN, true)) > 2 * MOST_PARTS) parts = foremost(parts);
  return foremost(parts);
}

/** How wide the walls or the open cells in a box usually are: the shorter way through a pixel. */
function widthOf(ink: Grid, box: Box, value: number): number {
  const { cells, width } = ink;
  const widths: number[] = [];
  for (const [row, col] of pointsOver(box, 20 * WIDTH_SAMPLES)) {
    const cell = cellAt(ink, row, col);
    if (cells[cell] !== value) continue;
    const run = (step: number, room: number): number => {
      let length = 0;
      while (length < room && cells[cell + (length + 1) * step] === value) length++;
      return length;
    };
    const most = Math.min(ink.rows, ink.cols);
    const across = run(-1, Math.min(col, most)) + run(1, Math.min(ink.cols - 1 - col, most));
    const down = run(-width, Math.min(row, across)) + run(width, Math.min(ink.rows - 1 - row, across));
    if (widths.push(Math.min(across, down) + 1) === WIDTH_SAMPLES) break;
  }
  // Junctions and margins are wider than corridors, so the median would be too high.
  return Math.max(quantileOf(widths, 0.25), 1);
}

/**
 * Grows outwards from the main part, until walls run all round. Two gaps cut a maze's walls in two, and loops leave
 * islands, so one part is seldom all. What lies more than a corridor away is a border, unless an end lies out there.
 */
function outlineAround(
  main: Part,
  labels: Uint8Array,
  { ink, corridor }: Pick<Walls, 'ink' | 'corridor'>,
  marks: Spot[],
  ends: Point[],
): Outlined {
  let hull = emptyOutline(ink);
  const keep = (cell: number): Part => flood(labels, ink.width, cell, KEPT, true, (from, to) => takeIn(hull, ink, from, to));
  /** Keeps the long parts that reach into an area, and then those that reach into the new hull. */
  function keepWithin({ lefts, rights }: Outline): boolean {
    let found = false;
    for (let cell = labels.indexOf(LONG); cell >= 0; cell = labels.indexOf(LONG, cell + 1)) {
      const [row, col] = [rowOf(ink, cell), colOf(ink, cell)];
      if (col >= lefts[row] && col <= rights[row]) found = keep(cell).count > 0;
    }
    if (found) hull = hullOf(hull);
    return found;
  }
  function settled(): Outlined {
    hull = hullOf(hull);
    for (let round = 0; round < SHORT_STEPS && keepWithin(hull); ) round++;
    // A mark in a corner of the corridors must not pass for a door in a frame.
    const isInCorner = (mark: Spot): boolean =>
      overhangOf(mark, boxOf(hull)) <= 1 && isWithin(hull, centreOf(mark), lengthOf(mark) >> 1);
    const outline = withMarks(ink, hull, marks, isInCorner);
    return { outline, frame: frameOf(ink, outline, corridor) };
  }

  keep(main.seed);
  let best = settled();
  const near = Math.ceil(NEAR * corridor) + 1;
  for (let round = 0, step = near; step <= 2 * Math.max(ink.rows, ink.cols); step *= ++round < SHORT_STEPS ? 1 : 2) {
    const isFramed = isClosedRound(best.frame, corridor);
    const lacksEnd = !isFramed && ends.some((end) => !isWithin(best.outline, end, near));
    if (!keepWithin(widened(hull, ink, step))) {
      if (lacksEnd) continue;
      break;
    }
    const outer = settled();
    if (isFramed && !(isClosedRound(outer.frame, corridor) && isBetterFrame(outer, best, ends))) break;
    best = outer;
  }
  return best;
}

/** How far a part reaches out of a box. */
function overhangOf(part: Box, box: Box): number {
  return Math.max(box.top - part.top, part.bottom - box.bottom, box.left - part.left, part.right - box.right, 0);
}

/** A closed border round a frame with its gaps is no better, unless an end lies between the two. */
function isBetterFrame(outer: Outlined, inner: Outlined, ends: Point[]): boolean {
  const [gaps, innerGaps] = [outer.frame.gaps.length, inner.frame.gaps.length];
  const gainsEnd = ends.some((end) => isWithin(outer.outline, end) && !isWithin(inner.outline, end, 1));
  return innerGaps > 0 && (gainsEnd || innerGaps > MOST_DOORS || (gaps > 0 && gaps <= Math.max(innerGaps, 2)));
}

/**
 * With no frame, a route may run along the picture's edge, if the picture has no margin. Then something touches the edge,
 * and on each other side lies nothing or one corridor.
 */
function fillsPicture(drawn: Box, whole: Box, { walled }: Frame, corridor: number): boolean {
  const margins = [drawn.top, drawn.left, whole.bottom - drawn.bottom, whole.right - drawn.right];
  const isLane = (margin: number): boolean => margin === 0 || Math.abs(margin - corridor) <= corridor / 4;
  return margins.includes(0) && (walled < MOST_WALLED_IN_THE_OPEN || margins.every(isLane));
}

/** Always a new outline. */
function withMarks(ink: Grid, outline: Outline, marks: Spot[], belongs: (mark: Spot) => boolean): Outline {
  const wider = hullOf(outline);
  const belonging = marks.filter(belongs);
  for (const { stretches } of belonging)
    for (let i = 0; i < stretches.length; i += 2) takeIn(wider, ink, stretches[i], stretches[i + 1]);
  return belonging.length > 0 ? hullOf(wider) : wider;
}

/**
 * What is no part of the maze but reaches into it, as an arrow does through a gap, is rubbed out. What lies wholly within
 * is a wall, though the picture's edge may have cut it from the rest.
 */
function rubOutArrows(ink: Grid, labels: Uint8Array, outline: Outline): Box[] {
  const rubbedOut: Box[] = [];
  for (const cell of edgeOf(ink, outline)) {
    if (labels[cell] !== SEEN) continue;
    let [inside, outside] = [0, 0];
    flood(labels, ink.width, cell, KEPT, true, (from, to) => {
      const row = rowOf(ink, from);
      const within = Math.min(colOf(ink, to - 1), outline.rights[row]) - Math.max(colOf(ink, from), outline.lefts[row]) + 1;
      inside += Math.max(within, 0);
      outside += to - from - Math.max(within, 0);
    });
    if (4 * outside > inside)
      rubbedOut.push(flood(labels, ink.width, cell, OPEN, true, (from, to) => ink.cells.fill(OPEN, from, to)));
  }
  return rubbedOut;
}
