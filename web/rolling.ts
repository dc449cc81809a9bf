// The ball in motion: its animation, and one roll at a time for a player who tries a puzzle.
import { cellAt, openGrid, WALL } from '../src/core/grid/grid.ts';
import { Ball, FALLS } from '../src/core/roll/ball.ts';
import { DOWN, LEFT, RIGHT, type Rules, UP } from '../src/core/roll/board.ts';
import { DenseSurface } from '../src/core/roll/dense-surface.ts';
import { type Heading, type Point, STEPS } from './compass.ts';
import { type Sketch, wallsOf } from './editor.ts';

const CELLS_PER_SECOND = 16;
const DIRECTIONS = { N: UP, S: DOWN, E: RIGHT, W: LEFT };

/** Where a roll ends, or undefined if the ball would fall off. */
export function rollFrom([row, col]: Point, heading: Heading, sketch: Sketch, rules: Rules): Point | undefined {
  const grid = openGrid({ rows: sketch.walls.length, cols: sketch.walls[0].length });
  for (const wall of wallsOf(sketch)) grid.cells[cellAt(grid, ...wall)] = WALL;
  const length = new Ball(new DenseSurface(grid), rules, sketch.end).roll(row, col, DIRECTIONS[heading]);
  const [down, across] = STEPS[heading];
  return length === FALLS ? undefined : [row + down * length, col + across * length];
}

/** The ball's way through a list of stops. It calls `draw` for each frame. */
export class Trail {
  stops: Point[] = [];
  private rolled = 0;
  private frame = 0;
  private readonly draw: () => void;

  constructor(draw: () => void) {
    this.draw = draw;
  }

  restart(stops: Point[]): void {
    this.stops = stops;
    this.rolled = 0;
    this.animate();
  }

  extend(stop: Point): void {
    this.rolled = Math.min(
      this.rolled,
      this.lengths().reduce((sum, length) => sum + length, 0),
    );
    this.stops.push(stop);
    this.animate();
  }

  /** The stops passed so far, and then where the ball is. */
  soFar(): Point[] {
    let left = this.rolled;
    for (const [i, length] of this.lengths().entries()) {
      const [from, to] = [this.stops[i], this.stops[i + 1]];
      const along = (axis: number): number => from[axis] + Math.sign(to[axis] - from[axis]) * left;
      if (left < length) return [...this.stops.slice(0, i + 1), [along(0), along(1)]];
      left -= length;
    }
    return this.stops;
  }

  private lengths(): number[] {
    return this.stops
      .slice(1)
      .map(([row, col], i) => Math.abs(row - this.stops[i][0]) + Math.abs(col - this.stops[i][1]));
  }

  private animate(): void {
    const [began, from] = [performance.now(), this.rolled];
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const tick = (): void => {
      this.rolled = still ? Infinity : from + ((performance.now() - began) / 1000) * CELLS_PER_SECOND;
      this.draw();
      if (this.soFar() !== this.stops) this.frame = requestAnimationFrame(tick);
    };
    cancelAnimationFrame(this.frame);
    tick();
  }
}
