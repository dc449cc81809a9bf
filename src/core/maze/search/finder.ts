// Chooses among the searches. It starts with those that need no preparation, and builds something only when the
// work counted so far says that the remaining queries will repay it.

import type { Grid } from '../../grid/grid.ts';
import { aStarSearch } from './a-star.ts';
import { bucketSearch, suitsBuckets } from './buckets.ts';
import { CorridorSearch } from './corridors.ts';
import { peelDeadEnds, routeThroughTrees, type Trees } from './dead-ends.ts';
import { JumpPointSearch } from './jump-points.ts';
import { LeanFrontier } from './lean-frontier.ts';
import { Regions } from './nearest.ts';
import type { Route, Search, Terrain } from './route.ts';
import { LONGEST_RUN } from './runs.ts';
import { straightRoute } from './straight.ts';
import { hasOpenSquare, sampleCells } from './texture.ts';
import { twoStackSearch } from './two-stacks.ts';

export interface FinderOptions {
  diagonal: boolean;
  terrain?: Terrain;
  /** Whether `closest` will follow each failure. */
  closest?: boolean;
  /** How many queries there will be. Unless that is known, it goes by how many there have been. */
  queries?: number;
}

/** What each preparation must save to be worth it, in searches of the whole map. */
const LABELS_REPAID = 1;
const PEELING_REPAID = 1;
const TABLES_REPAID = 3;
const LANDMARKS_REPAID = 6;
/** With no count to go by: this many more for each query so far, but for the first. */
const QUERIES_EXPECTED = 2;
const LANDMARK_SAMPLE = 20;
/** All the searches and tables together take up to 55 bytes for each cell. A larger map gets only the lean ones. */
const MOST_CELLS_FOR_ALL = 7_000_000;
const MOST_CELLS_FOR_BOTH = 26_000_000;
/** Landmarks take 72 bytes for each cell. */
const MOST_CELLS_FOR_LANDMARKS = 1_100_000;
/** Up to this share of junctions, a map is corridors. */
const MOST_JUNCTIONS_FOR_CORRIDORS = 0.25;
/** Past this share of corners, two stacks are faster than jumps. */
const MOST_CORNERS_FOR_JUMPS = 0.12;

/** It owns the tables of one grid, and must be told when that changes. */
export class Finder {
  private readonly grid: Grid;
  private readonly isLarge: boolean;
  private options: FinderOptions;
  private asked = 0;
  private askedAtLastChange = 0;
  private workAtLastChange = 0;
  /** The work of the searches that found nothing. */
  private wasted = 0;
  private search?: Search;
  private trees?: Trees;
  private regions?: Regions;
  private settled: boolean;

  constructor(grid: Grid, options: FinderOptions) {
    this.grid = grid;
    this.isLarge = grid.cells.length > MOST_CELLS_FOR_ALL;
    this.options = options;
    this.settled = options.terrain !== undefined;
  }

  /** A least-cost route between two open cells. */
  find(start: number, end: number): Route | undefined {
    const { grid, options } = this;
    if (!this.settled) this.prepare();
    this.asked++;
    // It would need the labels after a failure anyway, and on a large map they take a fraction of a failure's time.
    if (this.isLarge && options.closest && (options.diagonal || options.terrain)) this.label();
    if (this.regions?.areApart(start, end)) return undefined;
    const straight = options.terrain ? undefined : straightRoute(grid, start, end, options.diagonal);
    if (straight) return straight;

    const route = this.searchFor(start, end);
    const isLast = options.queries !== undefined && this.asked >= options.queries;
    if (this.isLarge && isLast) this.search = undefined;
    if (route) return route;
    // A search that fails has flooded a whole region. Labels answer all later ones at once.
    if (options.queries ? !isLast : this.wasted >= LABELS_REPAID * grid.cells.length) this.label();
    return undefined;
  }

  private searchFor(start: number, end: number): Route | undefined {
    // Labels and a search fit together on a square map of the default limit, but not on a narrow one with its border.
    if (this.grid.cells.length > MOST_CELLS_FOR_BOTH && (this.options.diagonal || this.options.terrain))
      this.regions = undefined;
    this.search ??= this.plainSearch(this.trees?.core ?? this.grid);
    const workBefore = this.search.work();
    const route = this.trees ? routeThroughTrees(this.trees, this.search, start, end) : this.search.find(start, end);
    if (!route) this.wasted += this.search.work() - workBefore;
    return route;
  }

  private label(): Regions {
    if (this.isLarge && !this.regions) {
      this.search = undefined;
      this.noteChange();
    }
    this.regions ??= new Regions(this.grid);
    return this.regions;
  }

  /** A new cost spoils every table but the regions, and a wall that comes or goes spoils those too. */
  edited(what: 'cost' | 'wall', terrain: Terrain | undefined): void {
    // The searches with no tables and no terrain read nothing but the cells, and stay.
    if (this.trees || terrain || this.options.terrain || this.isLarge) this.search = undefined;
    if (what === 'wall') [this.regions, this.wasted] = [undefined, 0];
    this.trees = undefined;
    this.options = { ...this.options, terrain };
    this.settled = terrain !== undefined;
    this.asked = 0;
    this.noteChange();
  }

  /** The route to the reachable cell nearest an unreachable end; of several, the cheapest to reach. */
  closest(start: number, end: number): Route | undefined {
    const candidates = this.label().nearestCells(start, end);
    const costs = candidates.length > 1 ? candidates.map((cell) => this.find(start, cell)?.cost ?? Infinity) : [0];
    return this.find(start, candidates[costs.indexOf(Math.min(...costs))]);
  }

  private noteChange(): void {
    this.askedAtLastChange = this.asked;
    this.workAtLastChange = this.search?.work() ?? 0;
  }

  private plainSearch(grid: Grid): Search {
    const { diagonal, terrain } = this.options;
    if (this.isLarge && (terrain || (diagonal && hasOpenSquare(grid))))
      return aStarSearch(grid, diagonal, terrain, new LeanFrontier(grid));
    if (this.isLarge) return twoStackSearch(grid);
    if (terrain && !diagonal && suitsBuckets(terrain)) return bucketSearch(grid, terrain);
    return diagonal || terrain ? aStarSearch(grid, diagonal, terrain) : twoStackSearch(grid);
  }

  private prepare(): void {
    const { grid, options, search } = this;
    // Landmarks are too dear to build on the evidence of one long query.
    if (!search || this.asked - this.askedAtLastChange < (search instanceof JumpPointSearch ? LANDMARK_SAMPLE : 1))
      return;
    const workPerQuery = (search.work() - this.workAtLastChange) / (this.asked - this.askedAtLastChange);
    const queriesToCome = options.queries ? options.queries - this.asked : QUERIES_EXPECTED * (this.asked - 1);
    const mapsToCome = (workPerQuery * queriesToCome) / grid.cells.length;
    if (!this.trees) {
      if (mapsToCome < PEELING_REPAID) return;
      this.settled = this.isLarge;
      // Trees and a frontier don't fit together, and a map with room for diagonal steps has few trees anyway.
      if (this.isLarge && options.diagonal && hasOpenSquare(grid)) return;
      this.search = undefined;
      this.trees = peelDeadEnds(grid);
      this.noteChange();
    } else if (search instanceof JumpPointSearch) {
      if (mapsToCome < LANDMARKS_REPAID || grid.cells.length > MOST_CELLS_FOR_LANDMARKS) return;
      search.addLandmarks();
      this.settled = true;
    } else if (mapsToCome >= TABLES_REPAID) {
      this.search = searchWithTables(this.trees.core, options.diagonal) ?? search;
      this.settled = !(this.search instanceof JumpPointSearch);
      this.noteChange();
    }
  }
}

function searchWithTables(core: Grid, diagonal: boolean): Search | undefined {
  const { junctions, corners } = sampleCells(core);
  if (junctions <= MOST_JUNCTIONS_FOR_CORRIDORS && !(diagonal && hasOpenSquare(core))) return new CorridorSearch(core);
  const jumpsPay = diagonal || corners <= MOST_CORNERS_FOR_JUMPS;
  return jumpsPay && Math.max(core.rows, core.cols) <= LONGEST_RUN ? new JumpPointSearch(core, diagonal) : undefined;
}
