// Every search for a path between two cells, in the order in which they are asked. See chooser.ts.
import { Chooser, type Method } from './chooser.ts';
import { SharedEnds } from './field/shared-ends.ts';
import { EditedSearch } from './prepared/edited-search.ts';
import { prepare, searchOf } from './prepared/prepare.ts';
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
import { tileMapOf, type Walkable } from './tile-map.ts';

/** The searches and their tables together take up to 55 bytes for each cell. A larger map gets only the lean ones. */
const MOST_CELLS_FOR_ALL = 7_000_000;
/** A preparation takes up to 100 bytes for each cell, and more while it is made. */
const MOST_CELLS_PREPARED_UNASKED = 1_100_000;
/** Up to this share of junctions, a map is corridors. */
const MOST_JUNCTIONS_FOR_CORRIDORS = 0.25;
/** Past this share of corners, two stacks are faster than jumps. */
const MOST_CORNERS_FOR_JUMPS = 0.12;

export const isLarge = ({ room }: Walkable): boolean => room.cells.length > MOST_CELLS_FOR_ALL;
const isPlain = ({ terrain, cutCorners }: Walkable): boolean => !terrain && !cutCorners;
/** Whether every step costs 1. In a maze whose corridors are one cell wide, that holds even with `diagonal`. */
const hasOnlyUnitSteps = (map: Walkable): boolean => isPlain(map) && !(map.diagonal && hasOpenSquare(map.room));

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
    applies: ({ prepared }) => prepared !== undefined,
    build: (map, { demand }) => map.prepared && new EditedSearch(map, map.prepared, demand.announce),
  },
  {
    name: 'straight leg',
    price: 0,
    applies: ({ terrain }) => !terrain,
    build: straightSearch,
  },
  {
    name: 'subgoal graph, unasked',
    price: 300,
    applies: ({ prepared, room }) => !prepared && room.cells.length <= MOST_CELLS_PREPARED_UNASKED,
    build(map, { saving }) {
      // Landmarks would only stand in the way of a hierarchy that more queries could repay.
      const prepared = prepare(map, { mostWork: saving, needsHierarchy: true });
      return prepared && searchOf(prepared);
    },
  },
  {
    name: 'dead ends',
    price: 1,
    applies: (map) => !map.cutCorners && (!isLarge(map) || hasOnlyUnitSteps(map)),
    build(map, { demand, later }) {
      const trees = treesWorthKeeping(map.room);
      if (!trees) return undefined;
      const core = tileMapOf(trees.core, { diagonal: map.diagonal }, map.terrain);
      return searchThroughTrees(trees, map.terrain, new Chooser(core, { queries: demand.queries }, later));
    },
  },
  {
    name: 'corridors',
    price: 3,
    applies: (map) =>
      !isLarge(map) && hasOnlyUnitSteps(map) && sampleCells(map.room).junctions <= MOST_JUNCTIONS_FOR_CORRIDORS,
    build: ({ room }) => new CorridorSearch(room),
  },
  {
    name: 'jump points',
    price: 3,
    applies: (map) => !isLarge(map) && isPlain(map) && Math.max(map.room.rows, map.room.cols) <= LONGEST_RUN,
    build: ({ room, diagonal }) =>
      diagonal || sampleCells(room).corners <= MOST_CORNERS_FOR_JUMPS ? new JumpPointSearch(room, diagonal) : undefined,
  },
  {
    name: 'two stacks',
    price: 0,
    applies: hasOnlyUnitSteps,
    build: ({ room }) => twoStackSearch(room),
  },
  {
    name: 'buckets',
    price: 0,
    applies: (map) => !isLarge(map) && !map.diagonal && map.terrain !== undefined && suitsBuckets(map.terrain),
    build: ({ room, terrain }) => terrain && bucketSearch(room, terrain),
  },
  {
    name: 'A*',
    price: 0,
    applies: () => true,
    build: (map) => aStarSearch(map, isLarge(map) ? new LeanFrontier(map.room) : undefined),
  },
];
