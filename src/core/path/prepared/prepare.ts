// A map's preparation: its subgoal graph, with a contraction hierarchy where that is quick to build, and else with landmarks.
import { copyOfBytes } from '../../grid/bytes.ts';
import { colOf, type Grid, OPEN, rowOf } from '../../grid/grid.ts';
import type { Graph } from '../graph.ts';
import type { Search } from '../route.ts';
import { searchThroughTrees, type Trees, treesWorthKeeping } from '../search/dead-ends.ts';
import { DIAGONAL_GRAIN } from '../search/frontier.ts';
import { BYTES_PER_LANDMARK, LandmarkSearch, type Landmarks, placeLandmarks } from '../search/landmarks.ts';
import { copyOfTerrain } from '../terrain.ts';
import type { Walkable } from '../tile-map.ts';
import { openDistance } from '../ways.ts';
import { buildHierarchy, type Hierarchy } from './hierarchy.ts';
import { HierarchySearch } from './hierarchy-search.ts';
import { type SubgoalGraph, subgoalGraph } from './subgoal-graph.ts';
import { SubgoalSearch } from './subgoal-search.ts';
import { findSubgoals, LONGEST_SIDE, renumber, type Subgoals } from './subgoals.ts';

/** Raise it whenever Prepared, or the meaning of anything in it, changes. Saved maps then open without theirs. */
export const PREPARED_FORMAT = 1;

type Speedup = { hierarchy: Hierarchy } | { graph: Graph; landmarks: Landmarks };

/** Plain data that nothing writes to, so that threads can share it. Its room and terrain are copies, as they were then. */
export interface Prepared extends Walkable {
  /** With them, the subgoals are those of their core. */
  trees?: Trees;
  subgoals: Subgoals;
  isUndirected: boolean;
  speedup: Speedup;
  /** The work of a usual query. */
  work: number;
}

/** 2048 × 2048, with its border. */
const MOST_CELLS = 4_300_000;
const MOST_BYTES_PER_CELL = 96;
const BYTES_ANYWAY = 1 << 16;
const BYTES_PER_EDGE = 12;
const MOST_EDGES = 3_000_000;
/** In edges looked at, of which some 100,000,000 take a second. A map of 512 × 512 may take about that, and a crowded one more. */
const CONTRACTION = { least: 100_000_000, perCell: 350, perSubgoal: 2500, most: 800_000_000 };
const CONTRACTION_PER_CELL_SEARCHED = 0.25;
const LARGEST_CORE = 768;
/** The core's tables take 10 bytes for each pair, and get up to a third of the room. */
const SPARE_BYTES_PER_PAIR = 30;
const [FEWEST_LANDMARKS, MOST_LANDMARKS] = [2, 12];
const SAMPLES = 48;

export interface Effort {
  /** For the hierarchy, in cells of the plainest search. It only ever lowers the usual bound. */
  mostWork?: number;
  /** Give up, where landmarks would be next. */
  needsHierarchy?: boolean;
}

/** Undefined for a map that would take too much room. */
export function prepare(map: Walkable, { mostWork = Infinity, needsHierarchy }: Effort = {}): Prepared | undefined {
  const { rows, cols, cells } = map.room;
  if (cells.length > MOST_CELLS || Math.max(rows, cols) > LONGEST_SIDE) return undefined;
  const copy = {
    room: { ...map.room, cells: copyOfBytes(cells) },
    diagonal: map.diagonal,
    cutCorners: map.cutCorners,
    terrain: map.terrain && copyOfTerrain(map.terrain),
  };
  const trees = map.cutCorners ? undefined : treesWorthKeeping(copy.room);
  const { subgoals, slants } = findSubgoals(trees?.core ?? copy.room, copy);
  const spareBytes = MOST_BYTES_PER_CELL * rows * cols + BYTES_ANYWAY - bytesOf([copy, trees, subgoals]);
  const graph = subgoalGraph(subgoals, slants, copy, Math.min(spareBytes / BYTES_PER_EDGE, MOST_EDGES));
  if (!graph) return undefined;

  const speedup =
    withHierarchy(copy, subgoals, graph, spareBytes, mostWork) ??
    (needsHierarchy ? undefined : withLandmarks(copy, graph, spareBytes));
  if (!speedup) return undefined;
  const prepared = { ...copy, trees, subgoals, isUndirected: graph.forward === graph.backward, speedup, work: 0 };
  prepared.work = usualWork(copy.room, searchOf(prepared));
  return prepared;
}

/** If it succeeds, it gives the subgoals their numbers in the hierarchy. */
function withHierarchy(
  { room, diagonal, terrain }: Walkable,
  subgoals: Subgoals,
  graph: SubgoalGraph,
  spareBytes: number,
  mostWork: number,
): Speedup | undefined {
  const { cellOf } = subgoals;
  const { least, perCell, perSubgoal, most } = CONTRACTION;
  const allowed = Math.max(least, perCell * room.cells.length) + perSubgoal * cellOf.length;
  const [rows, cols] = [cellOf.map((cell) => rowOf(room, cell)), cellOf.map((cell) => colOf(room, cell))];
  const cheapest = terrain?.cheapest ?? 1;
  const built = buildHierarchy(graph, {
    coreSize: Math.min(cellOf.length >> 1, LARGEST_CORE, Math.floor(Math.sqrt(spareBytes / SPARE_BYTES_PER_PAIR))),
    mostWork: Math.min(allowed, most, mostWork * CONTRACTION_PER_CELL_SEARCHED),
    leastBetween: (a, b) => cheapest * openDistance(rows[a] - rows[b], cols[a] - cols[b], diagonal),
  });
  if (!built || bytesOf(built.hierarchy) > spareBytes) return undefined;
  renumber(subgoals, built.order);
  return { hierarchy: built.hierarchy };
}

function withLandmarks(
  { terrain }: Walkable,
  { forward, backward }: SubgoalGraph,
  spareBytes: number,
): Speedup | undefined {
  const bytesPerNode = (spareBytes - bytesOf(forward)) / forward.firsts.length - Int32Array.BYTES_PER_ELEMENT;
  const count = Math.min(Math.floor(bytesPerNode / BYTES_PER_LANDMARK), MOST_LANDMARKS);
  if (count < FEWEST_LANDMARKS) return undefined;
  return {
    graph: forward,
    landmarks: placeLandmarks(forward, backward, count, (terrain?.cheapest ?? 1) * DIAGONAL_GRAIN),
  };
}

/** The mean work of some queries between cells all over the map, always the same. */
function usualWork({ cells }: Grid, search: Search): number {
  const openNear = (share: number): number => cells.indexOf(OPEN, Math.floor((share % 1) * cells.length));
  for (let i = 1; i <= SAMPLES; i++) {
    const [start, end] = [openNear(i * 0.618034), openNear(i * 0.414214 + 0.3)];
    if (start >= 0 && end >= 0) search.find(start, end);
  }
  return search.work() / SAMPLES;
}

/** It answers for the map as it was prepared. */
export function searchOf(prepared: Prepared): Search {
  const { trees, subgoals, speedup, terrain, isUndirected } = prepared;
  const graph =
    'hierarchy' in speedup
      ? new HierarchySearch(speedup.hierarchy)
      : new LandmarkSearch(speedup.graph, speedup.landmarks);
  const search = new SubgoalSearch(subgoals, graph, prepared, isUndirected);
  return trees ? searchThroughTrees(trees, terrain, search) : search;
}

/** What the typed arrays in some plain data take. */
export function bytesOf(data: unknown, seen = new Set<unknown>()): number {
  if (typeof data !== 'object' || data === null || seen.has(data)) return 0;
  seen.add(data);
  return ArrayBuffer.isView(data)
    ? data.byteLength
    : Object.values(data).reduce((sum: number, part) => sum + bytesOf(part, seen), 0);
}
