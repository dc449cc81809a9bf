// Every search for a path between two cells, in the order in which they are asked. See chooser.ts.
import { Chooser, type Method } from './chooser.ts';
import { SharedEnds } from './field/shared-ends.ts';
import { EditedSearch } from './prepared/edited-search.ts';
import { prepare } from './prepared/prepare.ts';
import { aStarSearch } from './search/a-star.ts';
import { bucketSearch, suitsBuckets } from './search/buckets.ts';
import { CorridorSearch } from './search/corridors.ts';
import { searchThroughTrees, treesWorthKeeping } from './search/dead-ends.ts';
import { JumpPointSearch } from './search/jump-points.ts';
import { LeanFrontier } from './search/lean-frontier.ts';
import { LONGEST_RUN } from './search/runs.ts';
import { straightSearch } from './search/straight.ts';
import { hasOpenSquare, sampleCells } from './search/texture.ts';
import { twoStackSearch } from './search/two-stacks.ts';
import { type SearchSpace, tileMapOf } from './tile-map.ts';

/** The searches and their tables together take up to 55 bytes for each cell. A larger map gets only the lean ones. */
const MOST_CELLS_FOR_ALL = 7_000_000;
/** A preparation takes up to 100 bytes for each cell, and more while it is made. */
const MOST_CELLS_FOR_A_LIST = 1_100_000;
/** Up to this share of junctions, a map is corridors. */
const MOST_JUNCTIONS_FOR_CORRIDORS = 0.25;
/** Past this share of corners, two stacks are faster than jumps. */
const MOST_CORNERS_FOR_JUMPS = 0.12;

export const isLarge = ({ passable }: SearchSpace): boolean => passable.cells.length > MOST_CELLS_FOR_ALL;
const isPlain = ({ terrain, cutCorners }: SearchSpace): boolean => !terrain && !cutCorners;
/** A maze whose corridors are one cell wide has none, even with `diagonal`. */
const hasDiagonalSteps = ({ passable, diagonal }: SearchSpace): boolean => diagonal && hasOpenSquare(passable);

export const METHODS: Method[] = [
  {
    name: 'shared field',
    price: 0,
    isQuick: true,
    applies: (map) => !isLarge(map),
    build: (map, { demand }) => new SharedEnds(map, demand.announce),
  },
  {
    name: 'subgoal graph, from prepare()',
    price: 0,
    isQuick: true,
    applies: ({ prepared, terrain }, { queries }) =>
      prepared !== undefined && (!prepared.isReserve || queries === 1 || terrain !== undefined),
    build: (map, { demand }) => map.prepared && new EditedSearch(map, map.prepared, demand.announce),
  },
  {
    name: 'straight leg',
    price: 0,
    applies: ({ terrain }) => !terrain,
    build: straightSearch,
  },
  {
    name: 'subgoal graph, for a long list',
    price: 300,
    // It can take seconds, which a game must be able to plan for. So it is only for queries that come all at once.
    applies: ({ prepared, passable }, { queries }) =>
      !prepared && queries !== undefined && passable.cells.length <= MOST_CELLS_FOR_A_LIST,
    build(map, { workPerQuery, workToCome }) {
      const prepared = prepare(map, workToCome);
      return prepared && prepared.work < workPerQuery ? new EditedSearch(map, prepared) : undefined;
    },
  },
  {
    name: 'dead ends',
    price: 1,
    applies: (map) => !map.cutCorners && !(isLarge(map) && map.terrain),
    build(map, { demand, later }) {
      // On a large map, trees and A* don't fit together.
      const trees = isLarge(map) && hasDiagonalSteps(map) ? undefined : treesWorthKeeping(map.passable);
      if (!trees) return undefined;
      const core = tileMapOf(trees.core, { diagonal: map.diagonal }, map.terrain);
      return searchThroughTrees(trees, map.terrain, new Chooser(core, { queries: demand.queries }, later));
    },
  },
  {
    name: 'corridors',
    price: 3,
    applies: (map) => !isLarge(map) && isPlain(map),
    build: (map) =>
      hasDiagonalSteps(map) || sampleCells(map.passable).junctions > MOST_JUNCTIONS_FOR_CORRIDORS
        ? undefined
        : new CorridorSearch(map.passable),
  },
  {
    name: 'jump points',
    price: 3,
    applies: (map) => !isLarge(map) && isPlain(map) && Math.max(map.passable.rows, map.passable.cols) <= LONGEST_RUN,
    build: ({ passable, diagonal }) =>
      diagonal || sampleCells(passable).corners <= MOST_CORNERS_FOR_JUMPS
        ? new JumpPointSearch(passable, diagonal)
        : undefined,
  },
  {
    name: 'two stacks',
    price: 0,
    applies: isPlain,
    build: (map) => (hasDiagonalSteps(map) ? undefined : twoStackSearch(map.passable, map.diagonal)),
  },
  {
    name: 'buckets',
    price: 0,
    applies: (map) => !isLarge(map) && !map.diagonal && map.terrain !== undefined && suitsBuckets(map.terrain),
    build: ({ passable, terrain }) => terrain && bucketSearch(passable, terrain),
  },
  {
    name: 'A*',
    price: 0,
    applies: () => true,
    build: (map) => aStarSearch(map, isLarge(map) ? new LeanFrontier(map.passable) : undefined),
  },
];
