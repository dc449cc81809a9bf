// Each side of the comparison, from a byte map and trips to the cost of each trip, its own set-up included.
import EasyStar from 'easystarjs';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PF from 'pathfinding';
import type { Ends } from '../src/core/grid/grid.ts';
import { MazeMap } from '../src/index.ts';
import type { ByteMap } from './maps.ts';
import { COSTS } from './terrains.ts';

export type Side = (map: ByteMap, trips: Ends[]) => number[];

export function mazeway({ diagonal, paths }: { diagonal: boolean; paths: boolean }): Side {
  return ({ rows, cols, bytes }, trips) => {
    const map = new MazeMap({ rows, cols, cells: bytes, diagonal });
    return trips.map(({ start, end }) => map.find(start, end, { path: paths }).cost ?? Number.NaN);
  };
}

export const mazewayWithTerrain: Side = ({ rows, cols, bytes }, trips) => {
  const map = new MazeMap({ rows, cols, cells: bytes, costs: COSTS });
  return trips.map(({ start, end }) => map.find(start, end).cost ?? Number.NaN);
};

function matrixOf({ rows, cols, bytes }: ByteMap): number[][] {
  const matrix: number[][] = [];
  for (let row = 0; row < rows; row++) {
    const line = new Array<number>(cols);
    for (let col = 0; col < cols; col++) line[col] = bytes[row * cols + col];
    matrix.push(line);
  }
  return matrix;
}

function pathfindingJs(finder: PF.Finder): Side {
  return (map, trips) => {
    const matrix = matrixOf(map);
    return trips.map(({ start, end }) => {
      // A search spoils its grid, and making a new one is faster than cloning.
      const path = finder.findPath(start[1], start[0], end[1], end[0], new PF.Grid(matrix));
      return path.slice(1).reduce((cost, [x, y], i) => cost + Math.hypot(x - path[i][0], y - path[i][1]), 0);
    });
  };
}

const jumpPoints = (diagonalMovement: PF.DiagonalMovement, heuristic: (dx: number, dy: number) => number): Side =>
  pathfindingJs(PF.JumpPointFinder({ diagonalMovement, heuristic }));

export const pathfindingFourWays = [
  pathfindingJs(new PF.AStarFinder()),
  pathfindingJs(new PF.BreadthFirstFinder()),
  jumpPoints(PF.DiagonalMovement.Never, PF.Heuristic.manhattan),
];

export const pathfindingJumps = jumpPoints(PF.DiagonalMovement.OnlyWhenNoObstacles, PF.Heuristic.octile);

export const easystar: Side = (map, trips) => {
  const finder = new EasyStar.js();
  const matrix = matrixOf(map);
  finder.setGrid(matrix);
  finder.setAcceptableTiles([0, 3, 5]);
  for (const cost of [3, 5]) finder.setTileCost(cost, cost);
  finder.enableSync();
  return trips.map(({ start, end }) => {
    let cost = Number.NaN;
    finder.findPath(start[1], start[0], end[1], end[0], (path) => {
      cost = path.slice(1).reduce((sum, { x, y }) => sum + (matrix[y][x] || 1), 0);
    });
    finder.calculate();
    return cost;
  });
};

export function l1PathFinder({ paths }: { paths: boolean }): Side {
  return ({ bytes, rows, cols }, trips) => {
    const planner = createPlanner(ndarray(bytes, [rows, cols]));
    return trips.map(({ start, end }) => planner.search(start[0], start[1], end[0], end[1], paths ? [] : undefined));
  };
}
