// Jump point search (Harabor and Grastien, 2011), over a table of straight runs. Of all the equally short ways
// across open ground it follows only legs (see legs.ts): it sweeps along the first part, and from each cell of the
// sweep looks down the straight runs, each in one read of the table. Four and eight directions differ only in what
// a sweep is: a column with runs to both sides, or a diagonal with runs along its two components.
import { type Grid, OPEN, offsetsOf } from '../../grid/grid.ts';
import { routeByLegs } from '../legs.ts';
import type { Route, Search } from '../route.ts';
import { DIAGONAL, openDistance } from '../ways.ts';
import { DIAGONAL_GRAIN, type Frontier, frontierFor } from './frontier.ts';
import { measureRuns, measureSweep, mendRuns, mendSweep, type Runs, type Sweep } from './runs.ts';

const [SOUTH, EAST, NORTH, WEST] = [0, 1, 2, 3];

/** The tables are mended after up to this share of the cells has changed, and past it built anew. */
const MOST_MENDED = 1 / 1000;
/** For each jump point, and for each stop of a sweep. On open ground, the sweeps take most of the time. */
const [WORK_PER_POINT, WORK_PER_STOP] = [12, 6];

export class JumpPointSearch implements Search {
  readonly #grid: Grid;
  readonly #diagonal: boolean;
  readonly #grain: number;
  readonly #offsets: Int32Array;
  readonly #runs: Runs;
  /** By slot: 0 and 2 sweep south and north; with diagonals those lean east, and 1 and 3 lean west. */
  readonly #sweeps: Sweep[] = [];
  readonly #sweepRuns: Runs;
  #total = 0;
  /** The cells that the tables have yet to be mended for. */
  readonly #changed: number[] = [];
  readonly #frontier: Frontier;
  /** The way of the run that reached each open jump point. */
  readonly #arrivals: Uint8Array;
  #origin = 0;
  #end = 0;
  #endRow = 0;
  #endCol = 0;

  constructor(grid: Grid, diagonal: boolean) {
    this.#grid = grid;
    this.#diagonal = diagonal;
    this.#grain = diagonal ? DIAGONAL_GRAIN : 1;
    this.#offsets = offsetsOf(grid);
    this.#runs = measureRuns(grid, diagonal ? [SOUTH, EAST, NORTH, WEST] : [EAST, WEST]);
    // With four directions, the slots of the runs that aren't needed hold the sweeps.
    this.#sweepRuns = diagonal ? new Int16Array(this.#runs.length) : this.#runs;
    for (const slot of diagonal ? [0, 1, 2, 3] : [0, 2]) {
      const [vertical, lean] = [slot & 2, slot & 1 ? WEST : EAST];
      const looks: Sweep['looks'] = [diagonal ? vertical : WEST, lean];
      this.#sweeps[slot] = { ahead: this.#offsets[vertical], aside: diagonal ? this.#offsets[lean] : 0, looks };
      measureSweep(grid, this.#runs, this.#sweeps[slot], this.#sweepRuns, slot);
    }
    this.#frontier = frontierFor(grid.cells.length);
    this.#arrivals = new Uint8Array(grid.cells.length);
  }

  work(): number {
    return this.#total;
  }

  mend(cells: readonly number[]): boolean {
    for (const cell of cells) this.#changed.push(cell);
    return this.#changed.length <= MOST_MENDED * this.#grid.cells.length + 1;
  }

  /** Brings the tables up to date with cells that have become walls, or have been opened. */
  #mendTables(changed: number[]): void {
    const grid = this.#grid;
    const runs = this.#runs;
    const sweepRuns = this.#sweepRuns;
    const flipped: number[][] = [[], [], [], []];
    for (const way of this.#diagonal ? [SOUTH, EAST, NORTH, WEST] : [EAST, WEST])
      for (const cell of changed) mendRuns(grid, runs, way, cell, flipped[way]);
    this.#sweeps.forEach((sweep, slot) => {
      const { ahead, aside, looks } = sweep;
      for (const cell of changed)
        for (const back of [0, ahead, aside, ahead + aside]) mendSweep(grid, runs, sweep, sweepRuns, slot, cell - back);
      for (const way of looks)
        for (const cell of flipped[way]) mendSweep(grid, runs, sweep, sweepRuns, slot, cell - ahead - aside);
    });
  }

  find(start: number, end: number): Route | undefined {
    if (this.#changed.length > 0) this.#mendTables(this.#changed.splice(0));
    const frontier = this.#frontier;
    const grid = this.#grid;
    this.#end = end;
    this.#endRow = (end / grid.width) | 0;
    this.#endCol = end % grid.width;
    frontier.begin(start, this.#remaining(start), this.#grain);
    for (let cell = frontier.next(); cell >= 0; cell = frontier.next()) {
      if (cell === end) return routeByLegs(grid, frontier.chainTo(end), { diagonal: this.#diagonal });
      this.#total += WORK_PER_POINT;
      this.#origin = cell;
      if (cell === start) this.#spread(cell);
      else this.#carryOn(cell, this.#arrivals[cell]);
    }
    return undefined;
  }

  #spread(start: number): void {
    this.#look(start, EAST, 0);
    this.#look(start, WEST, 0);
    for (let way = SOUTH; way <= NORTH; way += 2) {
      this.#sweep(start, way);
      if (!this.#diagonal) continue;
      this.#sweep(start, way + 1);
      this.#look(start, way, 0);
    }
  }

  /** Straight on, and around the end of any wall that ran beside the way here. */
  #carryOn(cell: number, way: number): void {
    const { cells } = this.#grid;
    const cost = this.#frontier.costOf(cell);
    this.#look(cell, way, cost);
    for (let side = (way + 1) & 1; side < 4; side += 2) {
      const beside = cell + this.#offsets[side];
      if (cells[beside] !== OPEN || cells[beside - this.#offsets[way]] === OPEN) continue;
      if (this.#diagonal) this.#look(cell, side, cost);
      const vertical = side & 1 ? way : side;
      const lean = side & 1 ? side : way;
      this.#sweep(cell, vertical + (this.#diagonal && lean === WEST ? 1 : 0));
    }
  }

  /** Stops only where a run meets a jump point, and where the sweep comes level with the end. */
  #sweep(from: number, slot: number): void {
    const { ahead, aside, looks } = this.#sweeps[slot];
    const row = (from / this.#grid.width) | 0;
    const rowsToEnd = ahead > 0 ? this.#endRow - row : row - this.#endRow;
    const level = aside === 0 ? rowsToEnd : Math.min(rowsToEnd, (this.#endCol - from + row * this.#grid.width) * aside);
    const stepCost = this.#diagonal ? DIAGONAL : 1;
    const costAtFrom = this.#frontier.costOf(from);

    const runs = this.#runs;
    const sweepRuns = this.#sweepRuns;
    const first = looks[0];
    const second = looks[1];

    for (let steps = 0, cell = from; ; ) {
      this.#total += WORK_PER_STOP;
      const run = sweepRuns[cell * 4 + slot];
      if (level > steps && level <= steps + Math.abs(run)) steps = level;
      else if (run > 0) steps += run;
      else return;
      cell = from + steps * (ahead + aside);
      const cost = costAtFrom + steps * stepCost;
      if (steps === level) {
        if (cell === this.#end) this.#reach(cell, first, cost);
        this.#look(cell, first, cost);
        this.#look(cell, second, cost);
        continue;
      }
      // The end lies on neither run, so only their jump points matter.
      const firstRun = runs[cell * 4 + first];
      const secondRun = runs[cell * 4 + second];
      if (firstRun > 0) this.#reach(cell + firstRun * this.#offsets[first], first, cost + firstRun);
      if (secondRun > 0) this.#reach(cell + secondRun * this.#offsets[second], second, cost + secondRun);
    }
  }

  /** Looks down one run, for the end or else for a jump point. */
  #look(cell: number, way: number, cost: number): void {
    const run = this.#runs[cell * 4 + way];
    const offset = this.#offsets[way];
    const far = cell + Math.abs(run) * offset;
    const end = this.#end;
    const between = offset > 0 ? end > cell && end <= far : end < cell && end >= far;
    if (between && (end - cell) % offset === 0) this.#reach(end, way, cost + (end - cell) / offset);
    else if (run > 0) this.#reach(far, way, cost + run);
  }

  #reach(cell: number, way: number, cost: number): void {
    if (!this.#frontier.improves(cell, cost)) return;
    this.#arrivals[cell] = way;
    this.#frontier.open(cell, this.#origin, cost, this.#remaining(cell));
  }

  #remaining(cell: number): number {
    const { width } = this.#grid;
    const row = (cell / width) | 0;
    return openDistance(row - this.#endRow, cell - row * width - this.#endCol, this.#diagonal);
  }
}
