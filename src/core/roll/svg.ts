import type { Figure } from '../draw/booklet.ts';
import { writeSheet } from '../draw/sheet.ts';
import {
  CLOSE_SVG,
  cellPixels,
  centred,
  endMarker,
  INK,
  LEAST_MARK,
  LINE_HEIGHT,
  MARGIN,
  openSvg,
  round,
  type Scale,
  textAt,
  textWidth,
  type Write,
  writeRuns,
} from '../draw/svg.ts';
import { writeAtTheEnd } from '../draw/timeline.ts';
import { type Point, pointOf, WALL } from '../grid/grid.ts';
import { List } from '../grid/list.ts';
import type { Budget } from '../limits.ts';
import { counted } from '../wording.ts';
import { HOLE, type Move, SAND } from './board.ts';
import { type Board, gridOf, lettersOf } from './read.ts';
import { RollingAnimation } from './trace/svg.ts';

/** What is drawn on a board. */
interface Marks {
  moves?: List<Move>;
  stuck?: Iterable<Point>;
  /** The ball falls off the edge, which is then dashed. */
  hasNoRim?: boolean;
  /** The picture plays: the ball rolls along the moves, and then their arrows appear. */
  plays?: boolean;
}

export interface BoardScene extends Marks {
  caption: string;
}

const LARGEST_CELL = 44;
const SMALLEST_RULED_CELL = 8;
/** A listed board with more cells than this is drawn wall by wall, each at least a dot. */
const MOST_CELLS_PAINTED = 1_000_000;
/** Up to this many rolls get arrows and numbers that are legible as they are; more would cover the board. */
const MOST_ROLLS_ENLARGED = 100;
const DOT = 2;
/** With marks of this radius, the numbers on the arrows print at 7 points. */
const LEGIBLE_MARK = 9;

const HOLE_COLOUR = '#0b2f4a';
const PAINTS = [
  [SAND, 'sand', '#f3d58a'],
  [HOLE, 'holes', HOLE_COLOUR],
  [WALL, 'walls', INK.wall],
] as const;
const SAND_GRAINS = [
  [0.25, 0.25],
  [0.72, 0.3],
  [0.48, 0.52],
  [0.24, 0.74],
  [0.75, 0.76],
];

const extentOf = (cells: number, cell: number): number => round(Math.max(cells * cell, DOT));

export function boardSvg(board: Board, scene: BoardScene, budget: Budget, write: Write): void {
  const cell = cellPixels(board, LARGEST_CELL);
  const [wide, high] = [extentOf(board.cols, cell), extentOf(board.rows, cell)];
  const width = Math.max(wide, textWidth(scene.caption) * 0.9);
  write(openSvg(width + 2 * MARGIN, high + 2 * MARGIN + LINE_HEIGHT, `A board for the rolling ball. ${scene.caption}`));
  write(`<g text-anchor="middle">${textAt(MARGIN + width / 2, MARGIN + high + LINE_HEIGHT + 2, scene.caption)}</g>`);
  write(`<g transform="translate(${Math.round(MARGIN + (width - wide) / 2)} ${MARGIN})">`);
  writeBoard(board, scene, { cell, leastMark: LEAST_MARK.alone }, budget, write);
  write(`</g>${CLOSE_SVG}`);
}

export function boardsSvg(
  scenes: (BoardScene & { board: Board })[],
  footer: string[],
  budget: Budget,
  write: Write,
): void {
  const draw = (index: number, cell: number): string => {
    writeBoard(scenes[index].board, scenes[index], { cell, leastMark: LEAST_MARK.onSheet }, budget, write);
    return scenes[index].caption;
  };
  const sizes = List.of(scenes.map(({ board }) => board));
  writeSheet({ title: counted(scenes.length, 'puzzle'), sizes, largestCell: LARGEST_CELL, footer, draw }, write);
}

/** Only the key shows the moves. */
export function figureOfBoard(board: Board, key: Marks, budget: Budget): Pick<Figure, 'size' | 'draw'> {
  const scenes = { key, puzzle: { hasNoRim: key.hasNoRim } };
  return {
    size: board,
    draw(side, cell, write) {
      const leastMark = Math.max(Math.min(LEGIBLE_MARK, 0.4 * cell), LEAST_MARK.onSheet);
      writeBoard(board, scenes[side], { cell, leastMark }, budget, write);
    },
  };
}

function writeBoard(board: Board, scene: Marks, { cell, leastMark }: Scale, budget: Budget, write: Write): void {
  const [wide, high] = [extentOf(board.cols, cell), extentOf(board.rows, cell)];
  const rim = scene.hasNoRim ? 'stroke-dasharray="3 4"' : 'stroke-width="2"';
  write(
    `<rect x="-1" y="-1" width="${round(wide + 2)}" height="${round(high + 2)}" fill="#fff" stroke="${INK.wall}" ${rim}/>`,
  );
  if (cell >= SMALLEST_RULED_CELL) {
    const across = Array.from({ length: board.rows - 1 }, (_, row) => `M0 ${round((row + 1) * cell)}h${wide}`);
    const down = Array.from({ length: board.cols - 1 }, (_, col) => `M${round((col + 1) * cell)} 0v${high}`);
    write(`<path stroke="${INK.line}" d="${across.join('')}${down.join('')}"/>\n`);
  }
  if (board.drawing || board.rows * board.cols <= MOST_CELLS_PAINTED) writeCells(board, cell, budget, write);
  else writeAreas(board, cell, write);

  const centre = ([row, col]: Point): [number, number] => [(col + 0.5) * cell, (row + 0.5) * cell];
  const arm = round(Math.max(0.22 * cell, DOT));
  write(`<path stroke="${INK.end}" stroke-width="${round(arm / 2)}" stroke-linecap="round" d="`);
  for (const stop of scene.stuck ?? []) {
    const [x, y] = centre(stop);
    write(`M${round(x - arm)} ${round(y - arm)}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`);
  }
  write('"/>\n');

  const radius = Math.max(0.34 * cell, leastMark);

  const { moves = List.of([]) } = scene;
  const stops = List.made(moves.length + 1, (i) => centre(i === 0 ? board.start : moves.get(i - 1).to));
  const animation = scene.plays && moves.length > 0 ? new RollingAnimation([...stops], cell) : undefined;
  const unit = stops.length > MOST_ROLLS_ENLARGED ? Math.max(cell, DOT) : Math.max(cell, 3.75 * leastMark);
  animation?.writeTrail(write);
  writeAtTheEnd(animation?.timeline, write, () => writeRolls(stops, unit, radius, write));
  write(endMarker('end', ...centre(board.end), radius, lettersOf(board).end));
  write(endMarker('start', ...centre(board.start), radius, lettersOf(board).start));
  animation?.writeBall(0.8 * radius, write);
  write(animation?.timeline.style() ?? '');
}

function writeCells(board: Board, cell: number, budget: Budget, write: Write): void {
  budget.spend(board.rows * board.cols);
  const grid = gridOf(board);
  const isDetailed = cell >= SMALLEST_RULED_CELL;
  for (const [kind, , colour] of PAINTS) {
    if (kind === WALL || (board.surface.hasGround && !(kind === HOLE && isDetailed)))
      writeRuns(grid, grid.cells, kind, `stroke="${colour}" transform="scale(${cell})"`, write);
  }
  if (!board.surface.hasGround || !isDetailed) return;
  // Shapes, so that they can be told apart in black and white.
  let [grains, holes] = ['', ''];
  grid.cells.forEach((kind, at) => {
    const [row, col] = pointOf(grid, at);
    if (kind === SAND) grains += SAND_GRAINS.map(([x, y]) => `M${round(col + x)} ${round(row + y)}h0`).join('');
    if (kind === HOLE) holes += `M${col + 0.5} ${row + 0.5}h0`;
  });
  write(
    `<g transform="scale(${cell})" stroke-linecap="round"><path d="${grains}" stroke="#8a5a00" stroke-width=".11"/>`,
  );
  write(
    `<path d="${holes}" stroke="${INK.sky}" stroke-width=".86"/><path d="${holes}" stroke="${HOLE_COLOUR}" stroke-width=".64"/></g>\n`,
  );
}

function writeAreas({ listed }: Board, cell: number, write: Write): void {
  for (const [, name, colour] of PAINTS) {
    const areas = listed[name];
    if (areas.length === 0) continue;
    write(`<path fill="${colour}" d="`);
    for (let at = 0; at < areas.length; at += 4) {
      const [top, left, bottom, right] = areas.subarray(at, at + 4);
      const [wide, high] = [extentOf(right - left + 1, cell), extentOf(bottom - top + 1, cell)];
      write(`M${round(left * cell)} ${round(top * cell)}h${wide}v${high}h${-wide}z`);
    }
    write('"/>\n');
  }
}

/** `unit` sets the size of the arrows and the numbers; `clearance` keeps them off the two markers. */
function writeRolls(stops: List<[number, number]>, unit: number, clearance: number, write: Write): void {
  const arrows = List.made(stops.length - 1, (i) => {
    const [[x, y], [toX, toY]] = [stops.get(i), stops.get(i + 1)];
    const full = Math.abs(toX - x) + Math.abs(toY - y);
    const begin = i === 0 ? Math.min(clearance, full / 3) : 0;
    const end = full - (i === stops.length - 2 ? Math.min(clearance, full / 3) : 0.06 * Math.min(unit, full));
    return {
      x,
      y,
      dx: Math.sign(toX - x),
      dy: Math.sign(toY - y),
      begin,
      end,
      head: Math.min(0.2 * unit, end - begin),
    };
  });
  write(
    `<path fill="${INK.path}" stroke="${INK.path}" stroke-width="${round(unit * 0.07)}" stroke-linejoin="round" d="`,
  );
  for (const { x, y, dx, dy, begin, end, head } of arrows) {
    const at = (along: number, aside = 0): string =>
      `${round(x + dx * along - dy * aside)} ${round(y + dy * along + dx * aside)}`;
    write(`M${at(begin)}L${at(end)}M${at(end)}L${at(end - head, head / 2)}L${at(end - head, -head / 2)}z`);
  }
  write('"/>\n');
  arrows.forEach(({ x: fromX, y: fromY, dx, dy, begin, end, head }, i) => {
    // Near the roll's beginning, where no other roll's number can be: two rolls never leave one stop.
    const along = Math.min(begin + 0.42 * unit, (begin + end - head) / 2);
    const [x, y, number] = [fromX + dx * along, fromY + dy * along, String(i + 1)];
    const disc = `<circle cx="${round(x)}" cy="${round(y)}" r="${round(0.22 * unit)}" fill="${INK.path}" stroke="#fff" stroke-width="${round(unit / 40)}"/>`;
    write(`${disc}${centred(x, y, number, (0.56 * unit) / Math.max(number.length, 2), '#fff')}\n`);
  });
}
