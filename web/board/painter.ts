import type { Point, Size } from '../../src/index.ts';

export type Colour =
  | 'floor'
  | 'wall'
  | 'line'
  | 'text'
  | 'path'
  | 'route'
  | 'tried'
  | 'start'
  | 'end'
  | 'gold'
  | 'on-mark'
  | 'cave'
  | 'rock'
  | 'fog'
  | 'error'
  | 'sand'
  | 'hole'
  | 'near'
  | 'far';
export type Rgb = number[];
type Shape = 'disc' | 'square' | 'diamond';

const DIAMOND = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
/** Browsers won't set type smaller than a few pixels, so it is set at this size and scaled down. */
const TYPE = 40;

function colourOf(colour: Colour): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${colour}`).trim();
}

/** The style sheet writes each of these colours as #rrggbb. */
export function rgbOf(colour: Colour): Rgb {
  const hex = colourOf(colour);
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

export function blended(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((part, i) => part + (to[i] - part) * share);
}

/** A picture with one pixel for each cell. */
export function imageOfCells({ rows, cols }: Size, rowAt: (row: number) => (col: number) => Rgb): HTMLCanvasElement {
  const pixels = new ImageData(cols, rows);
  const { data } = pixels;
  for (let row = 0, at = 0; row < rows; row++) {
    const rgbAt = rowAt(row);
    for (let col = 0; col < cols; col++, at += 4) {
      [data[at], data[at + 1], data[at + 2]] = rgbAt(col);
      data[at + 3] = 255;
    }
  }
  const canvas = Object.assign(document.createElement('canvas'), { width: cols, height: rows });
  canvas.getContext('2d')?.putImageData(pixels, 0, 0);
  return canvas;
}

/** Draws the part of a board that is in view, in units of a cell and in the colours of the page. */
export class Painter {
  /** In CSS pixels. */
  readonly cell: number;
  private readonly size: Size;
  private readonly corner: Point;
  private readonly pen: CanvasRenderingContext2D;
  private readonly colours = new Map<Colour, string>();

  /** `corner` is the place on the board, in CSS pixels, of the canvas's top left. */
  constructor(canvas: HTMLCanvasElement, size: Size, cell: number, corner: Point) {
    const pixels = cell * devicePixelRatio;
    const [top, left] = corner.map((offset) => pixels / 2 - Math.round(offset * devicePixelRatio));
    this.cell = cell;
    this.size = size;
    this.corner = corner;
    this.pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.pen.resetTransform();
    this.pen.clearRect(0, 0, canvas.width, canvas.height);
    this.pen.setTransform(pixels, 0, 0, pixels, left, top);
    this.pen.lineCap = this.pen.lineJoin = 'round';
    this.pen.imageSmoothingEnabled = pixels < 2;
    this.pen.imageSmoothingQuality = 'high';
  }

  cellsInView(): Point[] {
    const { height, width } = this.pen.canvas;
    const span = (axis: number, pixels: number, most: number): number[] => {
      const first = Math.floor(this.corner[axis] / this.cell);
      const count = Math.min(Math.ceil(pixels / devicePixelRatio / this.cell) + 1, most - first);
      return Array.from({ length: count }, (_, i) => first + i);
    };
    const cols = span(1, width, this.size.cols);
    return span(0, height, this.size.rows).flatMap((row) => cols.map((col): Point => [row, col]));
  }

  /** Stretches it over the whole board. */
  image(image: CanvasImageSource): void {
    this.pen.drawImage(image, -0.5, -0.5, this.size.cols, this.size.rows);
  }

  /** With no cells named, all of them. */
  fill(colour: Colour, cells?: Point[]): void {
    const pen = this.use(colour);
    if (!cells) pen.rect(-0.5, -0.5, this.size.cols, this.size.rows);
    for (const [row, col] of cells ?? []) pen.rect(col - 0.5, row - 0.5, 1, 1);
    pen.fill();
  }

  /** Lines between the cells. */
  rule(): void {
    const { rows, cols } = this.size;
    const pen = this.use('line');
    for (let row = 0.5; row < rows - 1; row++) pen.rect(-0.5, row, cols, 1 / this.cell);
    for (let col = 0.5; col < cols - 1; col++) pen.rect(col, -0.5, 1 / this.cell, rows);
    pen.fill();
  }

  line(points: Point[], colour: Colour, width: number, isDashed = false): void {
    const pen = this.use(colour);
    pen.lineWidth = width;
    pen.setLineDash(isDashed ? [width, 2 * width] : []);
    for (const [row, col] of points) pen.lineTo(col, row);
    pen.stroke();
  }

  /** Separate strokes, each from one cell to another. One that stays in its cell is a dot. */
  strokes(all: { from: Point; at: Point }[], colour: Colour, width: number): void {
    const pen = this.use(colour);
    pen.lineWidth = width;
    pen.setLineDash([]);
    for (const { from, at } of all) {
      pen.moveTo(from[1], from[0]);
      // A stroke of no length at all isn't drawn.
      pen.lineTo(at[1] + 0.001, at[0]);
    }
    pen.stroke();
  }

  /** A square around a cell. `width` is in CSS pixels. */
  frame([row, col]: Point, colour: Colour, radius: number, width: number): void {
    const pen = this.use(colour);
    pen.lineWidth = width / this.cell;
    pen.setLineDash([]);
    pen.strokeRect(col - radius, row - radius, 2 * radius, 2 * radius);
  }

  mark([row, col]: Point, shape: Shape, colour: Colour, radius: number, letter = ''): void {
    const pen = this.use(colour);
    if (shape === 'disc') pen.arc(col, row, radius, 0, 2 * Math.PI);
    else if (shape === 'square') pen.roundRect(col - radius, row - radius, 2 * radius, 2 * radius, radius / 3);
    else for (const [down, across] of DIAMOND) pen.lineTo(col + across * radius, row + down * radius);
    pen.fill();
    if (letter) this.text([row, col], letter, 'on-mark', shape === 'diamond' ? radius : 1.3 * radius);
  }

  text([row, col]: Point, text: string, colour: Colour, height: number): void {
    const pen = this.use(colour);
    pen.save();
    pen.translate(col, row);
    pen.scale(height / TYPE, height / TYPE);
    pen.font = `700 ${TYPE}px system-ui, sans-serif`;
    pen.textAlign = 'center';
    pen.fillText(text, 0, 0.35 * TYPE);
    pen.restore();
  }

  private use(colour: Colour): CanvasRenderingContext2D {
    const value = this.colours.get(colour) ?? colourOf(colour);
    this.colours.set(colour, value);
    this.pen.fillStyle = this.pen.strokeStyle = value;
    this.pen.beginPath();
    return this.pen;
  }
}
