// A map's preparation: its subgoal graph, with a contraction hierarchy where that is quick to build, and else with landmarks.
import { bytesHeldBy } from '../../grid/bytes.ts';
import { copyOfGrid, type Grid, OPEN } from '../../grid/grid.ts';
import type { Search } from '../route.ts';
import { searchThroughTrees, type Trees, treesWorthKeeping } from '../search/dead-ends.ts';
import { copyOfTerrain } from '../terrain.ts';
import type { SearchSpace } from '../tile-map.ts';
import { graphSearchOf, type Speedup, withHierarchy, withLandmarks } from './speedup.ts';
import { subgoalGraph } from './subgoal-graph.ts';
import { SubgoalSearch } from './subgoal-search.ts';
import { findSubgoals, LONGEST_SIDE, type Subgoals } from './subgoals.ts';

/** Raise it whenever Prepared, or the meaning of anything in it, changes. Saved maps then open without theirs. */
export const PREPARED_FORMAT = 1;

/** Plain data that nothing writes to, so that threads can share it. Its cells and terrain are copies, as they were then. */
export interface Prepared extends SearchSpace {
  /** With them, the subgoals are those of their core. */
  trees?: Trees;
  subgoals: Subgoals;
  isUndirected: boolean;
  speedup: Speedup;
  /** The work of a usual query. */
  work: number;
  /** Jump points are faster on this map, so it serves only where they can't: for a lone query, or once there is terrain. */
  isReserve?: boolean;
}

/** 2048 × 2048, with its border. */
const MOST_CELLS = 4_300_000;
const MOST_BYTES_PER_CELL = 96;
const BYTES_ANYWAY = 1 << 16;
const BYTES_PER_EDGE = 12;
const MOST_EDGES = 3_000_000;
const SAMPLES = 48;
/** A preparation whose queries take no more work than this has no rival. */
const LIGHT_WORK = 700;
/** In plain searches of the whole map. */
const WARM_UP = 8;

/** Undefined for a map that would take too much room. `mostWork`, in cells of the plainest search, lowers the bound on contracting. */
export function prepare(map: SearchSpace, mostWork = Infinity): Prepared | undefined {
  const { rows, cols, cells } = map.passable;
  if (cells.length > MOST_CELLS || Math.max(rows, cols) > LONGEST_SIDE) return undefined;
  const copy = {
    passable: copyOfGrid(map.passable),
    diagonal: map.diagonal,
    cutCorners: map.cutCorners,
    terrain: map.terrain && copyOfTerrain(map.terrain),
  };
  const trees = map.cutCorners ? undefined : treesWorthKeeping(copy.passable);
  const { subgoals, slants } = findSubgoals(trees?.core ?? copy.passable, copy);
  const spareBytes = MOST_BYTES_PER_CELL * rows * cols + BYTES_ANYWAY - bytesHeldBy([copy, trees, subgoals]);
  const graph = subgoalGraph(subgoals, slants, copy, Math.min(spareBytes / BYTES_PER_EDGE, MOST_EDGES));
  if (!graph) return undefined;

  const speedup =
    withHierarchy(copy, subgoals, graph, spareBytes, mostWork) ?? withLandmarks(copy, subgoals, graph, spareBytes);
  if (!speedup) return undefined;
  const prepared = { ...copy, trees, subgoals, isUndirected: graph.forward === graph.backward, speedup, work: 0 };
  prepared.work = usualWork(copy.passable, searchOf(prepared));
  return prepared;
}

/** The mean work of some queries between cells all over the map, always the same. It stops early once that is sure to pass `most`. */
function usualWork({ cells }: Grid, search: Search, most = Infinity): number {
  const openNear = (share: number): number => cells.indexOf(OPEN, Math.floor((share % 1) * cells.length));
  const before = search.work();
  const mean = (): number => (search.work() - before) / SAMPLES;
  for (let i = 1; i <= SAMPLES && mean() <= most; i++) {
    const [start, end] = [openNear(i * 0.618034), openNear(i * 0.414214 + 0.3)];
    if (start >= 0 && end >= 0) search.find(start, end);
  }
  return mean();
}

/** Among thinly scattered walls each end has hundreds of subgoals in sight, and a search of the cells can win. */
export function isBeatenBy({ passable, work }: Prepared, rival: Search): boolean {
  if (work <= LIGHT_WORK) return false;
  // The first queries lead the rival to build its own tables.
  usualWork(passable, rival, (WARM_UP * passable.cells.length) / SAMPLES);
  return usualWork(passable, rival, work) < work;
}

/** It answers for the map as it was prepared. */
export function searchOf(prepared: Prepared): Search {
  const { trees, subgoals, speedup, terrain, isUndirected } = prepared;
  const search = new SubgoalSearch(subgoals, graphSearchOf(speedup), prepared, isUndirected);
  return trees ? searchThroughTrees(trees, terrain, search) : search;
}
