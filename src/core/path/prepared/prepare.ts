// What a map's preparation leaves: a copy of it in a form that answers quickly, and that no later edit touches.
import { type Grid, OPEN } from '../../grid/grid.ts';
import type { Search } from '../route.ts';
import { peelDeadEnds, routeThroughTrees, type Trees } from '../search/dead-ends.ts';
import type { Rules } from '../ways.ts';
import { buildHierarchy, type Hierarchy } from './hierarchy.ts';
import { HierarchySearch } from './hierarchy-search.ts';

/** Plain data, so that threads can share it. */
export interface Prepared {
  /** With them, the hierarchy is of their core. */
  trees?: Trees;
  hierarchy: Hierarchy;
  /** The work of a usual query. */
  work: number;
}

/** Longer paths would make a hierarchy's lengths inexact. */
const MOST_CELLS = 1_400_000;
const MOST_BYTES_PER_CELL = 96;
const BYTES_ANYWAY = 1 << 16;
/** Trees are quick to read off, but take room, so they must hold this share of the open cells. */
const LEAST_IN_TREES = 0.3;
const SAMPLES = 48;

/** Undefined for a map with costs or cut corners, which has no subgoals, and for one that would take too long or too much room. */
export function prepare(grid: Grid, { diagonal, cutCorners, terrain }: Rules): Prepared | undefined {
  if (terrain || cutCorners || grid.cells.length > MOST_CELLS) return undefined;
  const peeled = peelDeadEnds(grid);
  const trees = peeled.share >= LEAST_IN_TREES ? peeled : undefined;
  const hierarchy = buildHierarchy(trees?.core ?? grid, diagonal);
  if (!hierarchy) return undefined;
  const prepared = { trees, hierarchy, work: 0 };
  if (bytesOf(prepared) > MOST_BYTES_PER_CELL * grid.rows * grid.cols + BYTES_ANYWAY) return undefined;

  return { ...prepared, work: usualWork(grid, searchOf(prepared)) };
}

/** The mean work of some queries between cells all over the map, always the same. */
export function usualWork({ cells }: Grid, search: Search): number {
  const openNear = (share: number): number => cells.indexOf(OPEN, Math.floor((share % 1) * cells.length));
  const before = search.work();
  for (let i = 1; i <= SAMPLES; i++) {
    const [start, end] = [openNear(i * 0.618034), openNear(i * 0.414214 + 0.3)];
    if (start >= 0 && end >= 0) search.find(start, end);
  }
  return (search.work() - before) / SAMPLES;
}

export function searchOf({ trees, hierarchy }: Prepared): Search {
  const search = new HierarchySearch(hierarchy);
  return trees
    ? { work: () => search.work(), find: (start, end) => routeThroughTrees(trees, search, start, end) }
    : search;
}

/** What the typed arrays in some plain data take. */
export function bytesOf(data: unknown, seen = new Set<unknown>()): number {
  if (typeof data !== 'object' || data === null || seen.has(data)) return 0;
  seen.add(data);
  return ArrayBuffer.isView(data)
    ? data.byteLength
    : Object.values(data).reduce((sum: number, part) => sum + bytesOf(part, seen), 0);
}
