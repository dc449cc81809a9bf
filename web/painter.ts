import type { Point } from './compass.ts';

type Colour =
  'floor' | 'wall' | 'line' | 'path' | 'start' | 'end' | 'gold' | 'on-mark' | 'cave' | 'rock' | 'fog' | 'error';
type Shape = 'disc' | 'square' | 'diamond';

const TALLEST = 480;
const LARGEST_CELL = 64;

/** Draws on a canvas in units of a cell, in the colours of the page. */
export class Painter {
  /** In CSS pixels. */
  cell = 1;
  private readonly canvas: HTMLCanvasElement;
  private readonly pen: CanvasRenderingContext2D;
  private readonly style = getComputedStyle(document.documentElement);

  /** `redraw` is called when the width or the colour scheme changes. */
  constructor(canvas: HTMLCanvasElement, redraw: () => void) {
    this.canvas = canvas;
    this.pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    for (const event of ['resize', 'hashchange']) addEventListener(event, redraw);
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', redraw);
  }

  begin(rows: number, cols: number, ground: Colour): void {
    const { canvas, pen } = this;
    const room = Math.max((canvas.parentElement?.clientWidth ?? 0) - 28, 100);
    // A whole number of device pixels for each cell keeps walls sharp.
    const pixels = Math.max(Math.floor(Math.min(room / cols, TALLEST / rows, LARGEST_CELL) * devicePixelRatio), 1);
    this.cell = pixels / devicePixelRatio;
    canvas.width = cols * pixels;
    canvas.height = rows * pixels;
    canvas.style.width = `${cols * this.cell}px`;
    pen.setTransform(pixels, 0, 0, pixels, pixels / 2, pixels / 2);
    pen.lineCap = pen.lineJoin = 'round';
    this.use(ground).fillRect(-0.5, -0.5, cols, rows);
  }

  cellAt({ clientX, clientY }: MouseEvent): Point {
    const { top, left, width } = this.canvas.getBoundingClientRect();
    const cell = (this.cell * devicePixelRatio * width) / this.canvas.width;
    return [Math.floor((clientY - top) / cell), Math.floor((clientX - left) / cell)];
  }

  fill(cells: Point[], colour: Colour): void {
    const pen = this.use(colour);
    for (const [row, col] of cells) pen.fillRect(col - 0.5, row - 0.5, 1, 1);
  }

  line(points: Point[], colour: Colour, width: number): void {
    const pen = this.use(colour);
    pen.lineWidth = width;
    for (const [row, col] of points) pen.lineTo(col, row);
    pen.stroke();
  }

  mark([row, col]: Point, shape: Shape, colour: Colour, radius: number, letter = ''): void {
    const pen = this.use(colour);
    if (shape === 'disc') pen.arc(col, row, radius, 0, 2 * Math.PI);
    else if (shape === 'square') pen.roundRect(col - radius, row - radius, 2 * radius, 2 * radius, radius / 3);
    else
      for (const [down, across] of [
        [-1, 0],
        [0, 1],
        [1, 0],
        [0, -1],
      ])
        pen.lineTo(col + across * radius, row + down * radius);
    pen.fill();
    if (!letter) return;
    // Browsers won't set type smaller than a few pixels, so the letter is set large and scaled down.
    pen.save();
    pen.translate(col, row);
    pen.scale(radius / 20, radius / 20);
    Object.assign(this.use('on-mark'), {
      font: `700 ${shape === 'diamond' ? 20 : 26}px system-ui, sans-serif`,
      textAlign: 'center',
    });
    pen.fillText(letter, 0, shape === 'diamond' ? 7 : 9);
    pen.restore();
  }

  private use(colour: Colour): CanvasRenderingContext2D {
    this.pen.fillStyle = this.pen.strokeStyle = this.style.getPropertyValue(`--${colour}`);
    this.pen.beginPath();
    return this.pen;
  }
}
