// Drawing walls and dragging ends, by pointer or by keyboard, for mazes and boards alike.
import { arrowOf, type Point, same, stepped } from './compass.ts';
import { Painter } from './painter.ts';

export interface Sketch {
  walls: boolean[][];
  start: Point;
  end: Point;
}

export interface EditorOptions {
  /** The letters of the start and the end. */
  letters: string;
  ruled: boolean;
  /** Paints what lies between the walls and the two marks, and what lies over them. */
  under(painter: Painter): void;
  over?(painter: Painter): void;
  changed(): void;
}

const ENDS = ['start', 'end'] as const;
/** In CSS pixels: a mark stays large enough to see and to grab on a large maze. */
const SMALLEST_MARK = 8;

export function sketchOf(
  rows: number,
  cols: number,
  ends: Omit<Sketch, 'walls'>,
  isWall: (row: number, col: number) => boolean,
): Sketch {
  const walls = Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => isWall(row, col)));
  return { walls, start: ends.start, end: ends.end };
}

export function wallsOf({ walls }: Sketch): Point[] {
  return walls.flatMap((line, row) => line.flatMap((wall, col): Point[] => (wall ? [[row, col]] : [])));
}

export class Editor {
  sketch: Sketch = { walls: [[false]], start: [0, 0], end: [0, 0] };
  locked = false;
  private cursor?: Point;
  private readonly painter: Painter;
  private readonly options: EditorOptions;

  constructor(canvas: HTMLCanvasElement, options: EditorOptions) {
    this.options = options;
    this.painter = new Painter(canvas, () => this.draw());
    canvas.addEventListener('pointerdown', (event) => this.drag(canvas, event));
    canvas.addEventListener('keydown', (event) => this.press(event));
  }

  draw(): void {
    const { painter, sketch, options, cursor } = this;
    const [rows, cols] = [sketch.walls.length, sketch.walls[0].length];
    painter.begin(rows, cols, 'floor');
    for (let at = 0.5; options.ruled && at < Math.max(rows, cols); at++) {
      painter.line(
        [
          [at, -1],
          [at, cols],
        ],
        'line',
        1 / painter.cell,
      );
      painter.line(
        [
          [-1, at],
          [rows, at],
        ],
        'line',
        1 / painter.cell,
      );
    }
    painter.fill(wallsOf(sketch), 'wall');
    options.under(painter);
    const radius = Math.max(options.ruled ? 0.36 : 0.46, SMALLEST_MARK / painter.cell);
    painter.mark(sketch.end, 'square', 'end', radius, options.letters[1]);
    painter.mark(sketch.start, 'disc', 'start', radius, options.letters[0]);
    options.over?.(painter);
    if (!cursor || this.locked) return;
    const corners = [
      [-1, -1],
      [-1, 1],
      [1, 1],
      [1, -1],
      [-1, -1],
    ];
    painter.line(
      corners.map(([down, across]) => [cursor[0] + down / 2, cursor[1] + across / 2]),
      'end',
      3 / painter.cell,
    );
  }

  private has([row, col]: Point): boolean {
    return this.sketch.walls[row]?.[col] !== undefined;
  }

  /** Puts an end on a cell, or makes the cell wall or floor. */
  private put(what: 'start' | 'end' | boolean, at: Point): void {
    const { sketch } = this;
    if (!this.has(at) || ENDS.some((end) => same(sketch[end], at))) return;
    const isWall = sketch.walls[at[0]][at[1]];
    if (typeof what === 'boolean' ? isWall === what : isWall) return;
    if (typeof what === 'boolean') sketch.walls[at[0]][at[1]] = what;
    else sketch[what] = at;
    this.options.changed();
  }

  private drag(canvas: HTMLCanvasElement, event: PointerEvent): void {
    let last = this.painter.cellAt(event);
    if (this.locked || event.button !== 0 || !this.has(last)) return;
    const reach = ((event.pointerType === 'touch' ? 2 : 1) * SMALLEST_MARK) / this.painter.cell;
    const grabbed = ENDS.find(
      (end) => Math.hypot(this.sketch[end][0] - last[0], this.sketch[end][1] - last[1]) <= reach,
    );
    const what = grabbed ?? !this.sketch.walls[last[0]][last[1]];
    const stroke = new AbortController();
    const follow = (move: PointerEvent): void => {
      // A fast pointer skips cells, so the ones in between are filled in.
      const [from, to] = [last, this.painter.cellAt(move)];
      const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
      const along = (axis: number, i: number): number => Math.round(from[axis] + ((to[axis] - from[axis]) * i) / steps);
      for (let i = 1; i <= steps; i++) this.put(what, [along(0, i), along(1, i)]);
      last = to;
    };
    this.cursor = undefined;
    canvas.setPointerCapture(event.pointerId);
    canvas.addEventListener('pointermove', follow, { signal: stroke.signal });
    canvas.addEventListener('lostpointercapture', () => stroke.abort(), { once: true });
    if (!grabbed) this.put(what, last);
  }

  private press(event: KeyboardEvent): void {
    if (this.locked || event.ctrlKey || event.metaKey || event.altKey) return;
    const at = this.cursor && this.has(this.cursor) ? this.cursor : this.sketch.start;
    const heading = arrowOf(event);
    const end = event.key.length === 1 ? ENDS[this.options.letters.indexOf(event.key.toUpperCase())] : undefined;
    if (heading) this.cursor = this.has(stepped(at, heading)) ? stepped(at, heading) : at;
    else if (end) this.put(end, at);
    else if (event.key === ' ' || event.key === 'Enter') this.put(!this.sketch.walls[at[0]][at[1]], at);
    else return;
    event.preventDefault();
    this.draw();
  }
}
