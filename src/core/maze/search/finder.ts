// Chooses among the searches. It starts with those that need no preparation, and builds something only when the
// work counted so far says that the remaining queries will repay it.
import type { Grid } from '../../grid/grid.ts';
import { labelRegions } from '../regions.ts';
import { aStarSearch } from './a-star.ts';
import { bucketSearch, suitsBuckets } from './buckets.ts';
import { CorridorSearch } from './corridors.ts';
import { peelDeadEnds, routeThroughTrees, type Trees } from './dead-ends.ts';
import { JumpPointSearch } from './jump-points.ts';
import { nearestCells } from './nearest.ts';
import type { Route, Search, Terrain } from './route.ts';
import { LONGEST_RUN } from './runs.ts';
import { straightRoute } from './straight.ts';
import { hasOpenSquare, sampleCells } from './texture.ts';
import { twoStackSearch } from './two-stacks.ts';

export interface FinderOptions {
  diagonal: boolean;
  terrain?: Terrain;
  /** How many queries there will be. */
  queries: number;
}

/** What each preparation must save to be worth it, in searches of the whole map. */
const PEELING_REPAID = 1;
const TABLES_REPAID = 3;
const LANDMARKS_REPAID = 6;
const LANDMARK_SAMPLE = 20;
/** Landmarks take 72 bytes for each cell. */
const MOST_CELLS_FOR_LANDMARKS = 1_100_000;
/** Up to this share of junctions, a map is corridors. */
const MOST_JUNCTIONS_FOR_CORRIDORS = 0.25;
/** Past this share of corners, two stacks are faster than jumps. */
const MOST_CORNERS_FOR_JUMPS = 0.12;

export class Finder {
  private readonly grid: Grid;
  private readonly options: FinderOptions;
  private asked = 0;
  private askedAtLastChange = 0;
  private search?: Search;
  private trees?: Trees;
  private regions?: Int32Array;
  private settled: boolean;

  constructor(grid: Grid, options: FinderOptions) {
    this.grid = grid;
    this.options = options;
    this.settled = options.terrain !== undefined;
  }

  /** A least-cost route between two open cells. */
  find(start: number, end: number): Route | undefined {
    const { grid, options, regions } = this;
    if (!this.settled) this.prepare();
    this.asked++;
    if (regions && regions[start] !== regions[end]) return undefined;
    const straight = options.terrain ? undefined : straightRoute(grid, start, end, options.diagonal);
    if (straight) return straight;

    this.search ??= this.plainSearch(this.trees?.core ?? grid);
    const route = this.trees ? routeThroughTrees(this.trees, this.search, start, end) : this.search.find(start, end);
    // A search that fails has flooded a whole region. Labels answer all later ones at once.
    if (!route && this.asked < options.queries) this.regions = labelRegions(grid);
    return route;
  }

  /** The route to the reachable cell nearest an unreachable end; of several, the cheapest to reach. */
  closest(start: number, end: number): Route | undefined {
    this.regions ??= labelRegions(this.grid);
    const candidates = nearestCells(this.grid, this.regions, this.regions[start], end);
    const costs = candidates.length > 1 ? candidates.map((cell) => this.find(start, cell)?.cost ?? Infinity) : [0];
    return this.find(start, candidates[costs.indexOf(Math.min(...costs))]);
  }

  private plainSearch(grid: Grid): Search {
    const { diagonal, terrain } = this.options;
    if (terrain && !diagonal && suitsBuckets(terrain)) return bucketSearch(grid, terrain);
    return diagonal || terrain ? aStarSearch(grid, diagonal, terrain) : twoStackSearch(grid);
  }

  private prepare(): void {
    const { grid, options, search } = this;
    // Landmarks are too dear to build on the evidence of one long query.
    if (!search || this.asked - this.askedAtLastChange < (search instanceof JumpPointSearch ? LANDMARK_SAMPLE : 1))
      return;
    const workPerQuery = search.work() / (this.asked - this.askedAtLastChange);
    const mapsToCome = (workPerQuery * (options.queries - this.asked)) / grid.cells.length;
    if (!this.trees) {
      if (mapsToCome < PEELING_REPAID) return;
      this.trees = peelDeadEnds(grid);
      this.search = undefined;
      this.askedAtLastChange = this.asked;
    } else if (search instanceof JumpPointSearch) {
      if (mapsToCome < LANDMARKS_REPAID || grid.cells.length > MOST_CELLS_FOR_LANDMARKS) return;
      search.addLandmarks();
      this.settled = true;
    } else if (mapsToCome >= TABLES_REPAID) {
      this.search = searchWithTables(this.trees.core, options.diagonal) ?? search;
      this.settled = !(this.search instanceof JumpPointSearch);
      this.askedAtLastChange = this.asked;
    }
  }
}

function searchWithTables(core: Grid, diagonal: boolean): Search | undefined {
  const { junctions, corners } = sampleCells(core);
  if (junctions <= MOST_JUNCTIONS_FOR_CORRIDORS && !(diagonal && hasOpenSquare(core))) return new CorridorSearch(core);
  const jumpsPay = diagonal || corners <= MOST_CORNERS_FOR_JUMPS;
  return jumpsPay && Math.max(core.rows, core.cols) <= LONGEST_RUN ? new JumpPointSearch(core, diagonal) : undefined;
}
