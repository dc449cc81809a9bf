// The generator looks at thousands of boards that differ by one wall, so it has a search of its own that allocates
// nothing. What it finds is confirmed by the real solver before it is handed out.
import { cellAt, type Grid, offsetsOf, pointOf, rowOf } from '../../grid/grid.ts';
import { Ball, cellsAhead } from '../ball.ts';
import { DOWN, LEFT, RIGHT, type Rules, SAND, UP } from '../board.ts';
import { DenseSurface } from '../dense-surface.ts';

/** The walls that the generator places. The grid's own border is the rim. */
export const ROCK = 1;
/** In the order of `offsetsOf`. */
const DIRECTION_OF_WAY = Int8Array.of(DOWN, RIGHT, UP, LEFT);

export interface Wanted extends Rules {
  unique: boolean;
  maxRolls: number;
  sandCount: number;
  holeCount: number;
}

export class Appraiser {
  /** Set by `explore`: the best end, and how many rolls it takes. */
  end = 0;
  rolls = 0;
  /** The stops that `explore` found, in order. */
  readonly stops: Int32Array;
  stopCount = 0;
  /** Cells stepped on so far. */
  effort = 0;
  /** Whether the way to an end must stop on sand, so that it is more than scenery. */
  needsSand: boolean;
  private readonly grid: Grid;
  private readonly ball: Ball;
  private readonly offsets: Int32Array;
  private readonly catches: boolean;
  private readonly unique: boolean;
  private readonly maxRolls: number;
  private stamp = 0;
  /** By cell: its stop's number, which counts only if `stops` agrees. */
  private readonly numbers: Int32Array;
  /** By cell. Its depth and ways count only if stamped by this search. */
  private readonly crossStamps: Int32Array;
  private readonly crossDepths: Int32Array;
  private readonly crossWays: Uint8Array;
  private readonly crossed: Int32Array;
  /** By cell: whether the first way found to it left from sand on the way. */
  private readonly sandy: Uint8Array;
  /** By stop. Ways are counted up to 2. */
  private readonly depths: Int32Array;
  private readonly ways: Uint8Array;
  private readonly marks: Uint8Array;
  private readonly queue: Int32Array;
  private readonly firstInto: Int32Array;
  /** By stop × 4 + way: the stop that the roll ends at, or -1; and the next roll that ends at the same one. */
  private readonly targets: Int32Array;
  private readonly nextInto: Int32Array;
  /** By stop × 4 + way: see Ball. */
  private readonly catchable: Int32Array;

  constructor(grid: Grid, wanted: Wanted) {
    const ints = (each = 1): Int32Array => new Int32Array(each * grid.cells.length);
    const bytes = (): Uint8Array => new Uint8Array(grid.cells.length);
    this.grid = grid;
    this.ball = new Ball(
      new DenseSurface(grid, { changes: true, hasGround: wanted.sandCount + wanted.holeCount > 0 }),
      wanted,
    );
    this.offsets = offsetsOf(grid);
    this.catches = wanted.arrival === 'pass';
    this.unique = wanted.unique;
    this.maxRolls = wanted.maxRolls;
    this.needsSand = wanted.sandCount > 0 && wanted.maxRolls > 1;
    this.sandy = bytes();
    this.stops = ints();
    this.numbers = ints();
    this.crossStamps = ints();
    this.crossDepths = ints();
    this.crossWays = bytes();
    this.crossed = ints();
    this.depths = ints();
    this.ways = bytes();
    this.marks = bytes();
    this.queue = ints();
    this.firstInto = ints();
    this.targets = ints(4);
    this.nextInto = ints(4);
    this.catchable = ints(4);
  }

  /** Breadth-first from the start. The end is the deepest cell that suits. */
  explore(start: number): void {
    const { grid, ball, offsets, stops, numbers, depths, ways, targets, catchable, catches } = this;
    const stamp = ++this.stamp;
    let count = 1;
    let crossings = 0;
    let effort = 0;
    stops[0] = start;
    this.crossStamps[start] = stamp;
    numbers[start] = depths[0] = this.crossDepths[start] = 0;
    ways[0] = 1;
    this.sandy[start] = 0;

    for (let stop = 0; stop < count; stop++) {
      const from = stops[stop];
      const depth = depths[stop] + 1;
      const row = rowOf(grid, from);
      const col = from - cellAt(grid, row, 0);
      const sandy = this.sandy[from] | Number(grid.cells[from] === SAND);
      for (let way = 0; way < 4; way++) {
        const length = ball.roll(row, col, DIRECTION_OF_WAY[way]);
        effort += ball.looked;
        catchable[4 * stop + way] = ball.catchable;
        for (let i = 1; i <= ball.catchable; i++)
          crossings = this.cross(from + i * offsets[way], depth, ways[stop], sandy, crossings);
        targets[4 * stop + way] = -1;
        if (length <= 0) continue;
        const cell = from + length * offsets[way];
        if (numbers[cell] >= count || stops[numbers[cell]] !== cell) {
          numbers[cell] = count;
          stops[count] = cell;
          depths[count] = depth;
          if (!catches) this.sandy[cell] = sandy;
          ways[count++] = ways[stop];
        } else if (depths[numbers[cell]] === depth) {
          ways[numbers[cell]] = 2;
        }
        targets[4 * stop + way] = numbers[cell];
      }
    }
    this.stopCount = count;
    this.effort += effort + 8 * count + 20;

    let last = (catches ? crossings : count) - 1;
    for (; last >= (catches ? 0 : 1); last--) {
      const cell = (catches ? this.crossed : stops)[last];
      if (this.unique && (catches ? this.crossWays[cell] : ways[last]) > 1) continue;
      if ((catches ? this.crossDepths[cell] : depths[last]) > this.maxRolls) continue;
      if (grid.cells[cell] !== SAND && (this.sandy[cell] || !this.needsSand)) break;
    }
    this.end = last < 0 ? start : (catches ? this.crossed : stops)[last];
    this.rolls = catches ? this.crossDepths[this.end] : depths[last];
  }

  /** How many stops of the latest search the ball can get to, and then never to the end. */
  stuckStops(): number {
    const { targets, firstInto, nextInto, marks, queue, stopCount } = this;
    const [SAFE, SEEN] = [1, 2];
    firstInto.fill(-1, 0, stopCount);
    marks.fill(0, 0, stopCount);
    this.effort += 8 * stopCount;
    let safe = 0;
    this.eachRollIntoEnd((roll) => {
      if (!marks[roll >> 2]) queue[safe++] = roll >> 2;
      marks[roll >> 2] = SAFE;
      targets[roll] = -1;
    });
    for (let roll = 0; roll < 4 * stopCount; roll++) {
      if (targets[roll] < 0) continue;
      nextInto[roll] = firstInto[targets[roll]];
      firstInto[targets[roll]] = roll;
    }
    for (let i = 0; i < safe; i++) {
      for (let roll = firstInto[queue[i]]; roll >= 0; roll = nextInto[roll]) {
        if (!marks[roll >> 2]) queue[safe++] = roll >> 2;
        marks[roll >> 2] = SAFE;
      }
    }

    // Stops that lie only beyond the end don't count, so the ball's reach is worked out again without them.
    let stuck = 0;
    queue[0] = 0;
    marks[0] |= SEEN;
    for (let i = 0, seen = 1; i < seen; i++) {
      if (!(marks[queue[i]] & SAFE)) stuck++;
      for (let roll = 4 * queue[i]; roll < 4 * queue[i] + 4; roll++) {
        const to = targets[roll];
        if (to < 0 || marks[to] & SEEN) continue;
        marks[to] |= SEEN;
        queue[seen++] = to;
      }
    }
    return stuck;
  }

  private cross(cell: number, depth: number, ways: number, sandy: number, crossings: number): number {
    if (this.crossStamps[cell] === this.stamp) {
      if (this.crossDepths[cell] === depth) this.crossWays[cell] = 2;
      return crossings;
    }
    this.crossStamps[cell] = this.stamp;
    this.crossDepths[cell] = depth;
    this.crossWays[cell] = ways;
    this.sandy[cell] = sandy;
    this.crossed[crossings] = cell;
    return crossings + 1;
  }

  private eachRollIntoEnd(visit: (roll: number) => void): void {
    const { grid, end, stops, targets, catchable } = this;
    const point = pointOf(grid, end);
    for (let stop = 0; stop < this.stopCount; stop++) {
      const row = rowOf(grid, stops[stop]);
      const col = stops[stop] - cellAt(grid, row, 0);
      if (row !== point[0] && col !== point[1]) continue;
      for (let way = 0; way < 4; way++) {
        const roll = 4 * stop + way;
        const ahead = cellsAhead(row, col, DIRECTION_OF_WAY[way], point);
        if (ahead > 0 && (ahead <= catchable[roll] || (targets[roll] >= 0 && stops[targets[roll]] === end)))
          visit(roll);
      }
    }
  }
}
