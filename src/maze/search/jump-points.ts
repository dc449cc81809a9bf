// Jump point search (Harabor and Grastien, 2011), over a table of straight runs. Of all the equally short ways
// across open ground it follows only legs (see legs.ts): it sweeps along the first part, and from each cell of the
// sweep looks down the straight runs, each in one read of the table. Four and eight directions differ only in what
// a sweep is: a column with runs to both sides, or a diagonal with runs along its two components.
import { type Grid, OPEN, offsetsOf } from '../../grid/grid.ts';
import { DIAGONAL, Frontier, openDistance } from './frontier.ts';
import { routeByLegs } from './legs.ts';
import type { Route, Search } from './route.ts';
import { measureRuns } from './runs.ts';

const [SOUTH, EAST, NORTH, WEST] = [0, 1, 2, 3];

export class JumpPointSearch implements Search {
  private readonly grid: Grid;
  private readonly diagonal: boolean;
  private readonly offsets: Int32Array;
  private readonly runs: Int16Array;
  private readonly frontier: Frontier;
  /** The way of the run that reached each open jump point. */
  private readonly arrivals: Uint8Array;
  private origin = 0;
  private end = 0;
  private endRow = 0;
  private endCol = 0;

  constructor(grid: Grid, diagonal: boolean) {
    this.grid = grid;
    this.diagonal = diagonal;
    this.offsets = offsetsOf(grid);
    this.runs = measureRuns(grid, diagonal);
    this.frontier = new Frontier(grid.cells.length);
    this.arrivals = new Uint8Array(grid.cells.length);
  }

  work(): number {
    return this.frontier.work;
  }

  find(start: number, end: number): Route | undefined {
    const { frontier, grid } = this;
    this.end = end;
    this.endRow = (end / grid.width) | 0;
    this.endCol = end % grid.width;
    frontier.begin(start);
    for (let cell = frontier.next(); cell >= 0; cell = frontier.next()) {
      if (cell === end) return routeByLegs(grid, frontier.chainTo(end), this.diagonal);
      this.origin = cell;
      if (cell === start) this.spread(cell);
      else this.carryOn(cell, this.arrivals[cell]);
    }
    return undefined;
  }

  private spread(start: number): void {
    this.look(start, EAST, 0);
    this.look(start, WEST, 0);
    for (let way = SOUTH; way <= NORTH; way += 2) {
      this.sweep(start, way, EAST);
      if (!this.diagonal) continue;
      this.sweep(start, way, WEST);
      this.look(start, way, 0);
    }
  }

  /** Straight on, and around the end of any wall that ran beside the way here. */
  private carryOn(cell: number, way: number): void {
    const { cells } = this.grid;
    const cost = this.frontier.costs[cell];
    this.look(cell, way, cost);
    for (let side = (way + 1) & 1; side < 4; side += 2) {
      const beside = cell + this.offsets[side];
      if (cells[beside] !== OPEN || cells[beside - this.offsets[way]] === OPEN) continue;
      if (this.diagonal) this.look(cell, side, cost);
      this.sweep(cell, side, way);
    }
  }

  private sweep(from: number, way: number, otherWay: number): void {
    const { cells } = this.grid;
    const { diagonal, end } = this;
    const ahead = this.offsets[way];
    const aside = diagonal ? this.offsets[otherWay] : 0;
    const firstRun = diagonal ? way : otherWay ^ 2;
    const stepCost = diagonal ? DIAGONAL : 1;
    let cost = this.frontier.costs[from];
    for (let cell = from; (cells[cell + ahead] | cells[cell + aside] | cells[cell + ahead + aside]) === OPEN; ) {
      cell += ahead + aside;
      cost += stepCost;
      if (cell === end) {
        this.reach(cell, way, cost);
        return;
      }
      this.look(cell, firstRun, cost);
      this.look(cell, otherWay, cost);
    }
  }

  /** Looks down one run, for the end or else for a jump point. */
  private look(cell: number, way: number, cost: number): void {
    const run = this.runs[cell * 4 + way];
    const offset = this.offsets[way];
    const far = cell + Math.abs(run) * offset;
    const { end } = this;
    const between = offset > 0 ? end > cell && end <= far : end < cell && end >= far;
    if (between && (end - cell) % offset === 0) this.reach(end, way, cost + (end - cell) / offset);
    else if (run > 0) this.reach(far, way, cost + run);
  }

  private reach(cell: number, way: number, cost: number): void {
    if (!this.frontier.improves(cell, cost)) return;
    const { width } = this.grid;
    const row = (cell / width) | 0;
    this.arrivals[cell] = way;
    const remaining = openDistance(row - this.endRow, cell - row * width - this.endCol, this.diagonal);
    this.frontier.open(cell, this.origin, cost, remaining);
  }
}
