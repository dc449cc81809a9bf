// What all pictures share. Each paints its own paper, so it reads the same on a light page and a dark one. The colours
// are Okabe and Ito's, which colour-blind readers can tell apart, and no meaning rests on colour alone.
import { cellAt, type Shape, type Size } from '../grid/grid.ts';

export type Write = (text: string) => void;

export const INK = {
  paper: '#fbfaf6',
  line: '#d9d6cc',
  wall: '#2f3640',
  text: '#1d2127',
  path: '#0072b2',
  start: '#00795a',
  end: '#c24f00',
  gold: '#f0c419',
  sand: '#e69f00',
  sky: '#56b4e9',
  tried: '#cc79a7',
} as const;

/** In pixels. However small a cell is, the marker of an end has at least that radius. */
export interface Scale {
  cell: number;
  leastMark: number;
}

export const LEAST_MARK = { alone: 8, onSheet: 5.5 };
export const MARGIN = 16;
export const LINE_HEIGHT = 22;
export const FONT_SIZE = 14;
const LONGEST_SIDE = 720;

export function escapeXml(text: string): string {
  return text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** Pixels for each cell, so that the grid fits a page: a whole number, unless that would be under 1. */
export function cellPixels({ rows, cols }: Size, largest: number): number {
  const fitting = LONGEST_SIDE / Math.max(rows, cols);
  return fitting < 1 ? fitting : Math.min(Math.floor(fitting), largest);
}

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/** A generous guess, since there is no font here to measure with. */
export function textWidth(text: string): number {
  return [...text].reduce((width, char) => width + FONT_SIZE * (char < '\u1100' ? 0.62 : 1.1), 0);
}

export function openSvg(width: number, height: number, title: string, paper: string = INK.paper): string {
  const [w, h] = [Math.ceil(width), Math.ceil(height)];
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${w}" height="${h}" viewBox="0 0 ${w} ${h}" role="img" ` +
    `font-family="system-ui,sans-serif" font-size="${FONT_SIZE}" fill="${INK.text}"><title>${escapeXml(title)}</title>\n` +
    `<rect x=".5" y=".5" width="${w - 1}" height="${h - 1}" rx="8" fill="${paper}" stroke="${INK.line}"/>\n`
  );
}

export const CLOSE_SVG = '</svg>\n';

export function textAt(x: number, y: number, text: string): string {
  return `<text x="${round(x)}" y="${round(y)}">${escapeXml(text)}</text>\n`;
}

/** Letters or digits centred on a point. */
export function centred(x: number, y: number, text: string, size: number, fill: string): string {
  const place = `x="${round(x)}" y="${round(y + size * 0.36)}" font-size="${round(size)}"`;
  return `<text ${place} text-anchor="middle" font-weight="700" fill="${fill}">${text}</text>`;
}

/** The start is a disc and the end a square, each with its letter. */
export function endMarker(kind: 'start' | 'end', x: number, y: number, radius: number, letter: string): string {
  const paint = `fill="${INK[kind]}" stroke="#fff" stroke-width="1.5"`;
  const side = round(2 * radius);
  const shape =
    kind === 'start'
      ? `<circle cx="${round(x)}" cy="${round(y)}" r="${round(radius)}" ${paint}/>`
      : `<rect x="${round(x - radius)}" y="${round(y - radius)}" width="${side}" height="${side}" rx="2" ${paint}/>`;
  return `${shape}${centred(x, y, letter, radius * 1.3, '#fff')}\n`;
}

/** The cells that hold `value`, as one path in units of a cell, with each run along a row as a single stroke. */
export function writeRuns(shape: Shape, cells: Uint8Array, value: number, paint: string, write: Write): void {
  write(`<path ${paint} fill="none" shape-rendering="crispEdges" d="`);
  for (let row = 0; row < shape.rows; row++) {
    const first = cellAt(shape, row, 0);
    let pen = -1;
    for (let col = 0; col < shape.cols; col++) {
      if (cells[first + col] !== value) continue;
      const from = col;
      while (col < shape.cols && cells[first + col] === value) col++;
      write(pen < 0 ? `M${from} ${row}.5h${col - from}` : `m${from - pen} 0h${col - from}`);
      pen = col;
    }
  }
  write('"/>\n');
}
