// Several figures in numbered rows. Up to 30 of a modest size fit one printed page, A4 or Letter; more go on below.
import type { Size } from '../grid/grid.ts';
import type { List } from '../grid/list.ts';
import { CLOSE_SVG, FONT_SIZE, LINE_HEIGHT, MARGIN, openSvg, round, textAt, textWidth, type Write } from './svg.ts';

export interface Sheet {
  title: string;
  /** In cells. */
  sizes: List<Size>;
  largestCell: number;
  /** Lines below the figures. */
  footer?: string[];
  /** Draws one figure from the origin, at so many pixels a cell, and returns its caption. */
  draw(index: number, cell: number): string;
}

const PAGE = { width: 680, height: 880 };
const GAP = 20;
const MOST_ACROSS = 5;
/** In pixels. Figures that would be finer get a larger page. */
const LEAST_CELL = 2;
const SMALL_FONT = 11;
/** As in an answer of RDLU, against the mixed text that `textWidth` allows for. */
const WIDTH_OF_CAPITALS = 1.25;

/** The number across that makes the figures largest. */
function layoutOf(
  { sizes, largestCell }: Sheet,
  zoom: number,
): { across: number; width: number; height: number; cell: number } {
  const rows = sizes.reduce((most, size) => Math.max(most, size.rows), 0);
  const cols = sizes.reduce((most, size) => Math.max(most, size.cols), 0);
  const layouts = Array.from({ length: Math.min(sizes.length, MOST_ACROSS) }, (_, i) => {
    const across = i + 1;
    const width = (zoom * PAGE.width + GAP) / across - GAP;
    const high = (zoom * PAGE.height + GAP) / Math.ceil(sizes.length / across) - GAP - LINE_HEIGHT;
    return { across, width, cell: Math.min(width / cols, high / rows, largestCell) };
  });
  const best = layouts.reduce((most, next) => (next.cell >= most.cell ? next : most));
  const narrowest = layouts[layouts.length - 1].width;
  const leastCell = Math.min((0.75 * narrowest) / Math.max(rows, cols), largestCell);
  const chosen =
    sizes.length > MOST_ACROSS && best.cell < leastCell
      ? { ...layouts[MOST_ACROSS - 1], cell: leastCell / 0.75 }
      : best;
  return { ...chosen, height: Math.ceil(rows * chosen.cell) };
}

const lineAt = (x: number, y: number, size: number, text: string): string =>
  `<g text-anchor="middle" font-size="${round(size)}">${textAt(x, y, text)}</g>`;

/** Below a figure, and no wider than `room`. A long one gets a line to itself, below its number. */
function captionAt(middle: number, top: number, room: number, number: string, caption: string): string {
  const stretch = /^[A-Z]+$/.test(caption) ? WIDTH_OF_CAPITALS : 1;
  const sizeFor = (text: string): number => Math.min(room / (stretch * textWidth(text)), 1) * FONT_SIZE;
  const whole = `${number} ${caption}`;
  if (sizeFor(whole) >= SMALL_FONT) return lineAt(middle, top + LINE_HEIGHT - 3, sizeFor(whole), whole);
  return (
    lineAt(middle, top + SMALL_FONT + 4, SMALL_FONT, number) +
    lineAt(middle, top + 2 * SMALL_FONT + 7, Math.min(sizeFor(caption), SMALL_FONT), caption)
  );
}

export function writeSheet(sheet: Sheet, write: Write): void {
  const { sizes, largestCell, footer = [] } = sheet;
  const zoom = Math.min(Math.ceil(LEAST_CELL / layoutOf(sheet, 1).cell), MOST_ACROSS);
  const { across, width, height } = layoutOf(sheet, zoom);
  const pitch = height + LINE_HEIGHT + GAP;
  const bottom = MARGIN + Math.ceil(sizes.length / across) * pitch - GAP;
  write(
    openSvg(zoom * PAGE.width + 2 * MARGIN, bottom + footer.length * LINE_HEIGHT + MARGIN + 6, sheet.title, '#fff'),
  );
  for (let index = 0; index < sizes.length; index++) {
    const { rows, cols } = sizes.get(index);
    const fitting = Math.min(width / cols, height / rows, largestCell);
    // Whole pixels keep walls even, where that wastes little.
    const cell = fitting >= 10 ? Math.floor(fitting) : fitting;
    const [middle, top] = [
      MARGIN + (index % across) * (width + GAP) + width / 2,
      MARGIN + Math.floor(index / across) * pitch,
    ];
    write(
      `<g transform="translate(${Math.round(middle - (cols * cell) / 2)} ${Math.round(top + height - rows * cell)})">`,
    );
    const caption = sheet.draw(index, cell);
    write(`</g>${captionAt(middle, top + height, width + GAP / 2, `No. ${index + 1}:`, caption)}`);
  }
  footer.forEach((line, i) => {
    write(lineAt(MARGIN + (zoom * PAGE.width) / 2, bottom + (i + 1) * LINE_HEIGHT + 4, 12, line));
  });
  write(CLOSE_SVG);
}
