// A booklet to print, as one HTML file: numbered puzzles on numbered pages, and then their key. A page takes the size of
// the paper, and its figures share what the heading leaves, so none is ever cut.
import type { Size } from '../grid/grid.ts';
import { BOOKLET_STYLE } from './booklet-style.ts';
import { escapeXml, round, type Write } from './svg.ts';

export const PER_PAGE = [1, 2, 4, 6, 12] as const;
export type PerPage = (typeof PER_PAGE)[number];
export type Side = 'puzzle' | 'key';

export interface Figure {
  /** In cells. */
  size: Size;
  /** What a reader must know, a sentence each. */
  rules: string[];
  captions: Record<Side, string>;
  /** Draws SVG from the origin, at so many pixels a cell. */
  draw(side: Side, cell: number, write: Write): void;
}

/** What the mazes, or the ball's boards, have in common. */
export interface Genre {
  /** The heading, unless the caller gives one. */
  title: string;
  /** How to read the key. */
  legend: string;
  /** In pixels. Unless the caller chooses, a page holds as many as keep their cells this large. */
  leastCell: Record<Side, number>;
  largestCell: number;
}

export interface BookletOptions {
  title?: string;
  perPage?: PerPage;
  /** False leaves out the key. */
  solved?: boolean;
}

interface Layout {
  across: number;
  down: number;
  /** For one figure, in pixels. */
  room: { width: number; height: number };
}

/** In pixels, at 96 an inch: what is left for the figures on both A4 and Letter. The style sheet has the true measures. */
const PAGE = { width: 688, height: 820, gap: 30, caption: 28 };
/** Around a drawing, for its frame and for markers at its rim. */
const BLEED = 4;
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

const cellIn = ({ room }: Layout, { rows, cols }: Size): number => Math.min(room.width / cols, room.height / rows);

/** Of the ways to fill a page with so many, the one that makes them largest. */
function layoutOf(perPage: number, size: Size): Layout {
  const layouts = [1, 2, 3, 4]
    .filter((across) => perPage % across === 0 && perPage / across <= 6)
    .map((across) => {
      const down = perPage / across;
      const width = (PAGE.width + PAGE.gap) / across - PAGE.gap;
      return { across, down, room: { width, height: (PAGE.height + PAGE.gap) / down - PAGE.gap - PAGE.caption } };
    });
  return layouts.reduce((best, next) => (cellIn(next, size) > cellIn(best, size) ? next : best));
}

/** As many as fit at `leastCell`, or at the size that one alone would have, but no more than there are. */
function usualPerPage(count: number, size: Size, leastCell: number): number {
  const cellWith = (perPage: number): number => cellIn(layoutOf(perPage, size), size);
  const fitting = PER_PAGE.findLast((perPage) => cellWith(perPage) >= Math.min(leastCell, cellWith(1))) ?? 1;
  return Math.min(fitting, PER_PAGE.find((perPage) => perPage >= count) ?? fitting);
}

export function writeBooklet(figures: Figure[], genre: Genre, options: BookletOptions, write: Write): void {
  const { title = genre.title, solved = true } = options;
  const largest = (side: keyof Size): number => figures.reduce((most, { size }) => Math.max(most, size[side]), 0);
  const size = { rows: largest('rows'), cols: largest('cols') };
  const usual = (side: Side): number => usualPerPage(figures.length, size, genre.leastCell[side]);
  const { perPage = usual('puzzle') } = options;
  let pageNumber = 0;

  function writePages(side: Side, count: number): void {
    const layout = layoutOf(count, size);
    for (let first = 0; first < figures.length; first += count) {
      const shown = figures.slice(first, first + count);
      // A rule that holds for only some of a page's puzzles stands by each of those.
      const shared = shown[0].rules.filter((rule) => shown.every(({ rules }) => rules.includes(rule)));
      const lead = side === 'key' ? `<h2>Answers</h2><p>${genre.legend}</p>` : `<p>${escapeXml(shared.join(' '))}</p>`;
      write(`<section class="page ${side}"><header><h1 dir="auto">${escapeXml(title)}</h1>${lead}</header>\n`);
      write(`<div class="figures across-${layout.across} down-${layout.down}">\n`);
      shown.forEach((figure, i) => {
        const own = side === 'key' ? [] : figure.rules.filter((rule) => !shared.includes(rule));
        const number = figures.length > 1 ? `<b>No. ${first + i + 1}</b> ` : '';
        const caption = [figure.captions[side], ...own].filter(Boolean).join(' · ');
        write(`<figure><figcaption>${number}${escapeXml(caption)}</figcaption>`);
        writeDrawing(figure, side, cellIn(layout, figure.size), genre, write);
        write('</figure>\n');
      });
      write(`</div><footer>${++pageNumber}</footer></section>\n`);
    }
  }

  write('<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=840">\n');
  write(`<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n`);
  write(`<title>${escapeXml(title)}</title><style>${BOOKLET_STYLE}</style></head><body>\n`);
  writePages('puzzle', perPage);
  if (solved) writePages('key', Math.max(perPage, usual('key')));
  write('</body></html>\n');
}

function writeDrawing({ size, draw }: Figure, side: Side, fitting: number, { largestCell }: Genre, write: Write): void {
  const cell = Math.min(fitting, largestCell);
  const [width, height] = [round(size.cols * cell + 2 * BLEED), round(size.rows * cell + 2 * BLEED)];
  const box = `viewBox="${-BLEED} ${-BLEED} ${width} ${height}"`;
  // It grows to fill its place on the paper, unless its cells are as large as they should get.
  write(
    `<svg width="${cell < fitting ? width : '100%'}" ${box} role="img" aria-label="${side === 'key' ? 'The answer' : 'The puzzle'}">`,
  );
  draw(side, cell, write);
  write('</svg>');
}
