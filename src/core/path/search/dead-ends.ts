// Removing dead ends over and over leaves a core of loops with trees hanging from it. Inside a tree there is only
// one way, so only the core is ever searched, and a perfect maze has no core at all. A cell with one neighbour
// takes no part in a diagonal step, so this holds for eight directions too, unless corners may be cut.

import { copyOfBytes } from '../../grid/bytes.ts';
import { type Grid, OPEN, WALL } from '../../grid/grid.ts';
import { IntList, ints } from '../../grid/int-list.ts';
import { pricedRoute, type Route, type Search } from '../route.ts';
import type { Terrain } from '../terrain.ts';

/** The trees, cut into branches: runs of cells that were removed one after another, from the tip inward. */
export interface Trees {
  core: Grid;
  /** The removed cells in order, from index 1. */
  order: Int32Array;
  /** Each cell's index in `order`; 0 for the core. */
  rank: Int32Array;
  /** By rank. A branch always hangs from a later branch or from the core. */
  branchOf: Int32Array;
  /** By branch: the rank of its innermost cell, the cell that it hangs from, and that cell's depth and root. */
  last: Int32Array;
  fork: Int32Array;
  depth: Int32Array;
  root: Int32Array;
}

/** Trees take room, and have to go after each edit, so they must hold this share of the open cells. */
const LEAST_IN_TREES = 0.2;

export function treesWorthKeeping(grid: Grid): Trees | undefined {
  const { width } = grid;
  const cells = copyOfBytes(grid.cells);
  const order = ints(cells.length);
  const rank = ints(cells.length);
  const branchOf = ints(cells.length);
  const last = new IntList(cells.length >> 1);
  const fork = new IntList(cells.length >> 1);
  let removed = 0;

  for (let tip = width; tip < cells.length - width; tip++) {
    if (cells[tip] !== OPEN) continue;
    let cell = tip;
    while (cells[cell - 1] + cells[cell + 1] + cells[cell - width] + cells[cell + width] === 3 * WALL) {
      cells[cell] = WALL;
      order[++removed] = cell;
      rank[cell] = removed;
      branchOf[removed] = last.length;
      // The one open neighbour, found by arithmetic because a branch here would be mispredicted at every bend.
      cell +=
        (cells[cell - 1] & 1) - (cells[cell + 1] & 1) + ((cells[cell - width] & 1) - (cells[cell + width] & 1)) * width;
    }
    if (cell === tip) continue;
    last.push(removed);
    fork.push(cell);
  }

  let left = 0;
  for (let cell = 0; cell < cells.length; cell++) left += ~cells[cell] & 1;
  if (removed < LEAST_IN_TREES * (removed + left)) return undefined;
  const [depth, root] = [ints(last.length), ints(last.length)];
  const trees = {
    core: { ...grid, cells },
    order: order.subarray(0, removed + 1),
    rank,
    branchOf: branchOf.subarray(0, removed + 1),
    last: last.view(),
    fork: fork.view(),
    depth,
    root,
  };
  for (let branch = last.length - 1; branch >= 0; branch--) {
    depth[branch] = depthOf(trees, fork.items[branch]);
    root[branch] = rootOf(trees, fork.items[branch]);
  }
  return trees;
}

/** Climbs out of the trees at both ends, and leaves the part in between to a search of the core. */
export function searchThroughTrees(trees: Trees, terrain: Terrain | undefined, core: Search): Search {
  return {
    work: () => core.work(),
    find(start, end) {
      const route = routeThroughTrees(trees, core, start, end);
      return route && terrain ? pricedRoute(route.trace(), trees.core, terrain) : route;
    },
  };
}

/** Its cost is that of plain ground in the trees. */
function routeThroughTrees(trees: Trees, core: Search, start: number, end: number): Route | undefined {
  let exit = rootOf(trees, start);
  let entry = rootOf(trees, end);
  let middle: Route | undefined;
  if (exit === entry) {
    exit = entry = meetingPoint(trees, start, end);
  } else {
    middle = core.find(exit, entry);
    if (!middle) return undefined;
  }
  const out = depthOf(trees, start) - depthOf(trees, exit);
  const back = depthOf(trees, end) - depthOf(trees, entry);
  const steps = out + (middle?.steps ?? 0) + back;

  function trace(): Int32Array {
    const path = ints(steps + 1);
    climb(trees, start, path.subarray(0, out));
    path.set(middle?.trace() ?? [exit], out);
    climb(trees, end, path.subarray(steps + 1 - back)).reverse();
    return path;
  }

  return { cost: out + (middle?.cost ?? 0) + back, steps, trace };
}

function depthOf({ rank, branchOf, last, depth }: Trees, cell: number): number {
  const branch = branchOf[rank[cell]];
  return rank[cell] === 0 ? 0 : depth[branch] + last[branch] - rank[cell] + 1;
}

function rootOf({ rank, branchOf, root }: Trees, cell: number): number {
  return rank[cell] === 0 ? cell : root[branchOf[rank[cell]]];
}

/** The lowest common ancestor of two cells of one tree, found a branch at a time. */
function meetingPoint({ rank, branchOf, fork }: Trees, first: number, second: number): number {
  let a = first;
  let b = second;
  while (rank[a] !== 0 && rank[b] !== 0) {
    const branchA = branchOf[rank[a]];
    const branchB = branchOf[rank[b]];
    if (branchA === branchB) return rank[a] > rank[b] ? a : b;
    if (branchA < branchB) a = fork[branchA];
    else b = fork[branchB];
  }
  return rank[a] === 0 ? a : b;
}

/** Fills `path` with the cells from `from` toward its root. */
function climb({ order, rank, branchOf, last, fork }: Trees, from: number, path: Int32Array): Int32Array {
  for (let i = 0, cell = from; i < path.length; cell = fork[branchOf[rank[cell]]]) {
    const innermost = last[branchOf[rank[cell]]];
    for (let at = rank[cell]; at <= innermost && i < path.length; at++) path[i++] = order[at];
  }
  return path;
}
