// Chooses among the searches. It starts with those that need no preparation, and builds something only when the
// work counted so far says that the remaining queries will repay it.

import { type Grid, OPEN } from '../../grid/grid.ts';
import type { Route, Search, Terrain } from '../route.ts';
import type { Rules } from '../ways.ts';
import { aStarSearch } from './a-star.ts';
import { bucketSearch, suitsBuckets } from './buckets.ts';
import { peelDeadEnds, routeThroughTrees, type Trees } from './dead-ends.ts';
import type { OpenList } from './frontier.ts';
import { JumpPointSearch } from './jump-points.ts';
import { Regions } from './nearest.ts';
import { LONGEST_RUN } from './runs.ts';
import { straightRoute } from './straight.ts';
import { hasOpenSquare, sampleCells } from './texture.ts';
import { twoStackSearch } from './two-stacks.ts';

export interface FinderOptions extends Rules {
  /** Whether `closest` will follow each failure. */
  closest?: boolean;
  /** How many queries there will be. Unless that is known, it goes by how many there have been. */
  queries?: number;
  extras?: Extras;
}

/** What only requests gain from. A MazeMap goes without, to keep its bundle small; see extras.ts. */
export interface Extras {
  leanFrontier(grid: Grid): OpenList;
  corridors(core: Grid): Search;
  regions(grid: Grid): Regions;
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

/** Jump points are mended after up to this share of the cells has changed, and past it built anew. */
const MOST_MENDED = 1 / 1000;
/** Trees with a smaller share of the open cells save too little, and would have to go after each edit. */
const LEAST_IN_TREES = 0.1;
/** With more than this in trees, it pays to peel them again after each edit. */
const MOSTLY_TREES = 0.5;
/** A node of a search with tables is as much work as this many cells of a plain one. */
const WORK_PER_NODE = 12;

/** It owns the tables of one grid, and must be told when that changes. */
export class Finder {
  /** All the work so far, in cells of the plainest search. */
  spent = 0;
  readonly #grid: Grid;
  readonly #isLarge: boolean;
  #options: FinderOptions;
  #asked = 0;
  #askedAtLastChange = 0;
  #workAtLastChange = 0;
  /** The work of the searches that found nothing. */
  #wasted = 0;
  #search?: Search;
  #trees?: Trees;
  #regions?: Regions;
  #settled = false;
  #hasTables = false;
  #hasFewTrees = false;
  /** The cells that the tables have yet to be mended for. */
  #changed: number[] = [];

  constructor(grid: Grid, options: FinderOptions) {
    this.#grid = grid;
    this.#isLarge = grid.cells.length > MOST_CELLS_FOR_ALL;
    this.#options = options;
    this.#restart();
  }

  /** A least-cost route between two open cells. With `buildsNothing`, tables are left for a later query. */
  find(start: number, end: number, buildsNothing = false): Route | undefined {
    const grid = this.#grid;
    const options = this.#options;
    if (this.#changed.length > 0) this.#mend();
    if (!this.#settled && !buildsNothing) this.#buildWhatRepays();
    this.#asked++;
    // It would need the labels after a failure anyway, and on a large map they take a fraction of a failure's time.
    if (this.#isLarge && options.closest && (options.diagonal || options.terrain)) this.#label();
    if (this.#regions?.areApart(start, end)) return undefined;
    const straight = options.terrain ? undefined : straightRoute(grid, start, end, options.diagonal);
    if (straight) return straight;

    const route = this.#searchFor(start, end);
    const isLast = options.queries !== undefined && this.#asked >= options.queries;
    if (this.#isLarge && isLast) this.#search = undefined;
    if (route) return route;
    // A search that fails has flooded a whole region. Labels answer all later ones at once.
    if (options.queries ? !isLast : this.#wasted >= LABELS_REPAID * grid.cells.length) this.#label();
    return undefined;
  }

  #searchFor(start: number, end: number): Route | undefined {
    // Labels and a search fit together on a square map of the default limit, but not on a narrow one with its border.
    if (this.#grid.cells.length > MOST_CELLS_FOR_BOTH && (this.#options.diagonal || this.#options.terrain))
      this.#regions = undefined;
    this.#search ??= this.#plainSearch(this.#trees?.core ?? this.#grid);
    const workBefore = this.#search.work();
    const sweptBefore = this.#search.sweeping ?? 0;
    const route = this.#trees
      ? routeThroughTrees(this.#trees, this.#search, start, end)
      : this.#search.find(start, end);
    const work =
      (this.#search.work() - workBefore) * (this.#hasTables ? WORK_PER_NODE : 1) +
      (this.#search.sweeping ?? 0) -
      sweptBefore;
    this.spent += work;
    if (!route) this.#wasted += work;
    return route;
  }

  #label(): Regions {
    if (this.#isLarge && !this.#regions) {
      this.#search = undefined;
      this.#noteChange();
    }
    this.#regions ??= this.#options.extras?.regions(this.#grid) ?? new Regions(this.#grid);
    return this.#regions;
  }

  /** A wall has come or gone. Jump points on the grid itself are mended before the next query, and other tables go. */
  toggled(cell: number): void {
    this.#regions = undefined;
    this.#wasted = 0;
    const isMended = this.#search instanceof JumpPointSearch && !this.#trees;
    if (isMended && this.#changed.push(cell) <= MOST_MENDED * this.#grid.cells.length + 1) return;
    // From now on they are built on the grid itself.
    if (this.#search instanceof JumpPointSearch && (this.#trees?.share ?? 0) < MOSTLY_TREES) this.#hasFewTrees = true;
    // The searches with no tables and no terrain read nothing but the cells, and stay.
    if (this.#trees || this.#hasTables || this.#isLarge) this.forget();
    this.#restart();
  }

  repriced(terrain: Terrain | undefined): void {
    this.#options = { ...this.#options, terrain };
    this.forget();
  }

  /** Lets go of every table but the regions. */
  forget(): void {
    this.#search = this.#trees = undefined;
    this.#hasTables = false;
    this.#changed = [];
    this.#restart();
  }

  /** Builds at once what any number of queries would lead to. */
  buildAll(): void {
    const open = this.#grid.cells.indexOf(OPEN, this.#grid.cells.length >> 1);
    if (this.#isLarge || open < 0) return;
    this.#label();
    if (this.#options.terrain || this.#options.cutCorners) return;
    if (!this.#trees && !this.#hasTables) this.#peel();
    if (this.#changed.length > 0) this.#mend();
    if (!this.#hasTables) this.#buildTables();
    const search = this.#search;
    if (
      !(search instanceof JumpPointSearch) ||
      search.hasLandmarks() ||
      this.#grid.cells.length > MOST_CELLS_FOR_LANDMARKS
    )
      return;
    search.addLandmarks((this.#trees?.core ?? this.#grid).cells.indexOf(OPEN, open));
    this.#settled = true;
  }

  #restart(): void {
    this.#settled = this.#options.terrain !== undefined || this.#options.cutCorners === true;
    this.#asked = 0;
    this.#noteChange();
  }

  /** The route to the reachable cell nearest an unreachable end; of several, the cheapest to reach. */
  closest(start: number, end: number): Route | undefined {
    const candidates = this.#label().nearestCells(start, end);
    const costs = candidates.length > 1 ? candidates.map((cell) => this.find(start, cell)?.cost ?? Infinity) : [0];
    return this.find(start, candidates[costs.indexOf(Math.min(...costs))]);
  }

  #noteChange(): void {
    this.#askedAtLastChange = this.#asked;
    this.#workAtLastChange = this.#search?.work() ?? 0;
  }

  #plainSearch(grid: Grid): Search {
    const { diagonal, terrain, cutCorners, extras } = this.#options;
    if (this.#isLarge && (terrain || cutCorners || (diagonal && hasOpenSquare(grid))))
      return aStarSearch(grid, diagonal, terrain, cutCorners, extras?.leanFrontier(grid));
    if (this.#isLarge) return twoStackSearch(grid);
    if (terrain && !diagonal && suitsBuckets(terrain)) return bucketSearch(grid, terrain);
    return diagonal || terrain ? aStarSearch(grid, diagonal, terrain, cutCorners) : twoStackSearch(grid);
  }

  #buildWhatRepays(): void {
    const grid = this.#grid;
    const options = this.#options;
    const search = this.#search;
    // Landmarks are too dear to build on the evidence of one long query.
    if (!search || this.#asked - this.#askedAtLastChange < (search instanceof JumpPointSearch ? LANDMARK_SAMPLE : 1))
      return;
    const workPerQuery = (search.work() - this.#workAtLastChange) / (this.#asked - this.#askedAtLastChange);
    const queriesToCome = options.queries ? options.queries - this.#asked : QUERIES_EXPECTED * (this.#asked - 1);
    const mapsToCome = (workPerQuery * queriesToCome) / grid.cells.length;
    if (search instanceof JumpPointSearch) {
      if (mapsToCome < LANDMARKS_REPAID || grid.cells.length > MOST_CELLS_FOR_LANDMARKS) return;
      search.addLandmarks();
      this.#settled = true;
    } else if (!this.#trees && !this.#hasFewTrees) {
      if (mapsToCome >= PEELING_REPAID) this.#peel();
    } else if (mapsToCome >= TABLES_REPAID && !this.#isLarge) this.#buildTables();
  }

  #peel(): void {
    this.#settled = this.#isLarge;
    // Trees and a frontier don't fit together, and a map with room for diagonal steps has few trees anyway.
    if (this.#isLarge && this.#options.diagonal && hasOpenSquare(this.#grid)) return;
    this.#search = undefined;
    const trees = peelDeadEnds(this.#grid);
    this.#hasFewTrees = trees.share < LEAST_IN_TREES;
    this.#trees = this.#hasFewTrees ? undefined : trees;
    this.#noteChange();
  }

  #buildTables(): void {
    const search = searchWithTables(this.#trees?.core ?? this.#grid, this.#options);
    this.#search = search ?? this.#search;
    this.#hasTables = search !== undefined;
    this.#settled = !(search instanceof JumpPointSearch);
    this.#noteChange();
  }

  #mend(): void {
    const search = this.#search as JumpPointSearch;
    const hadLandmarks = search.hasLandmarks();
    search.mend(this.#changed);
    this.#changed = [];
    if (hadLandmarks && !search.hasLandmarks()) this.#restart();
  }
}

function searchWithTables(core: Grid, { diagonal, extras }: FinderOptions): Search | undefined {
  const { junctions, corners } = sampleCells(core);
  const isCorridors = junctions <= MOST_JUNCTIONS_FOR_CORRIDORS;
  if (extras && isCorridors && !(diagonal && hasOpenSquare(core))) return extras.corridors(core);
  const jumpsPay = diagonal || isCorridors || corners <= MOST_CORNERS_FOR_JUMPS;
  return jumpsPay && Math.max(core.rows, core.cols) <= LONGEST_RUN ? new JumpPointSearch(core, diagonal) : undefined;
}
