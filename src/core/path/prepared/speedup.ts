// The two ways to search a subgoal graph quickly. A contraction hierarchy is far the faster, but on open ground with many
// obstacles or much terrain it takes too long to build. Landmarks never do.
import { bytesHeldBy } from '../../grid/bytes.ts';
import { colOf, rowOf } from '../../grid/grid.ts';
import type { Graph, GraphSearch } from '../graph.ts';
import { DIAGONAL_GRAIN } from '../search/frontier.ts';
import { LandmarkSearch, type Landmarks, placeLandmarks } from '../search/landmarks.ts';
import type { SearchSpace } from '../tile-map.ts';
import { DIAGONAL, openDistance } from '../ways.ts';
import { buildHierarchy, type Hierarchy } from './hierarchy.ts';
import { HierarchySearch } from './hierarchy-search.ts';
import type { SubgoalGraph } from './subgoal-graph.ts';
import { renumber, type Subgoals } from './subgoals.ts';

export type Speedup = { hierarchy: Hierarchy } | { graph: Graph; landmarks: Landmarks };

/** In edges looked at, of which some 100,000,000 take a second. A map of 512 × 512 may take about that, and a crowded one more. */
const CONTRACTION = { least: 100_000_000, perCell: 350, perSubgoal: 2500, most: 800_000_000 };
const CONTRACTION_PER_CELL_SEARCHED = 0.25;
/** The core has 770 nodes on a map of 512 × 512, and twice as many on one of 2048 × 2048. */
const CORE_PER_ROOT_OF_SIDE = 34;
/** The core's tables take 10 bytes for each pair, and get up to a third of the room. */
const SPARE_BYTES_PER_PAIR = 30;
const [FEWEST_LANDMARKS, MOST_LANDMARKS] = [2, 12];

export function graphSearchOf(speedup: Speedup): GraphSearch {
  return 'hierarchy' in speedup
    ? new HierarchySearch(speedup.hierarchy)
    : new LandmarkSearch(speedup.graph, speedup.landmarks);
}

/** If it succeeds, it gives the subgoals their numbers in the hierarchy. */
export function withHierarchy(
  { passable, diagonal, terrain }: SearchSpace,
  subgoals: Subgoals,
  graph: SubgoalGraph,
  spareBytes: number,
  mostWork: number,
): Speedup | undefined {
  const { cellOf } = subgoals;
  const { least, perCell, perSubgoal, most } = CONTRACTION;
  const allowed = Math.max(least, perCell * passable.cells.length) + perSubgoal * cellOf.length;
  const [rows, cols] = [cellOf.map((cell) => rowOf(passable, cell)), cellOf.map((cell) => colOf(passable, cell))];
  const cheapest = terrain?.cheapest ?? 1;
  const built = buildHierarchy(graph, {
    coreSize: Math.min(
      cellOf.length >> 1,
      Math.round(CORE_PER_ROOT_OF_SIDE * passable.cells.length ** 0.25),
      Math.floor(Math.sqrt(spareBytes / SPARE_BYTES_PER_PAIR)),
    ),
    mostWork: Math.min(allowed, most, mostWork * CONTRACTION_PER_CELL_SEARCHED),
    leastBetween: (a, b) => cheapest * openDistance(rows[a] - rows[b], cols[a] - cols[b], diagonal),
  });
  if (!built || bytesHeldBy(built.hierarchy) > spareBytes) return undefined;
  renumber(subgoals, built.order);
  return { hierarchy: built.hierarchy };
}

export function withLandmarks(
  { passable, diagonal, terrain }: SearchSpace,
  { cellOf }: Subgoals,
  { forward, backward }: SubgoalGraph,
  spareBytes: number,
): Speedup | undefined {
  const cheapest = terrain?.cheapest ?? 1;
  // The distance across open ground is the greatest of a few sums of the rows and the columns between two cells.
  const slopes = diagonal
    ? [
        [1, DIAGONAL - 1],
        [DIAGONAL - 1, 1],
      ]
    : [[1, 1]];
  const straight = slopes
    .flatMap(([down, across]) => [
      [down, across],
      [down, -across],
      [-down, across],
      [-down, -across],
    ])
    .map(
      ([down, across]) =>
        (node: number) =>
          cheapest * (down * rowOf(passable, cellOf[node]) + across * colOf(passable, cellOf[node])),
    );
  const bytesPerNode = (spareBytes - bytesHeldBy(forward)) / forward.firsts.length - Int32Array.BYTES_PER_ELEMENT;
  const count = Math.min((bytesPerNode / Float64Array.BYTES_PER_ELEMENT - straight.length) >> 1, MOST_LANDMARKS);
  if (count < FEWEST_LANDMARKS) return undefined;
  return { graph: forward, landmarks: placeLandmarks(forward, backward, count, cheapest * DIAGONAL_GRAIN, straight) };
}
