// Where a route can go in a picture, once it is settled what is wall.
import { type Grid, OPEN, WALL } from '../grid/grid.ts';
import { once } from '../once.ts';
import { type Clearance, clearanceOf, isThin, PIXEL } from './clearance.ts';
import { leadInside } from './frame.ts';
import { arcsOf, cutTo, edgeOf, type Outline } from './outline.ts';
import type { Walls } from './walls.ts';

export interface FloorPlan extends Walls {
  /** The ink, and what lies outside or too near a wall. */
  grid: Grid;
  /** Undefined where corridors are a pixel or two wide. */
  clearance?: Clearance;
  /** The middle of each open stretch of the outline that leads into the maze, in reading order. */
  gaps(): number[];
}

/** Hairline cracks are closed by keeping this share of the usual distance from every wall, and two pixels. */
const KEPT_CLEAR = 0.4;
const MOST_OPENINGS = 2000;

export function floorPlanOf(walls: Walls): FloorPlan {
  const { ink, outline } = walls;
  const grid = cutTo(ink, outline);
  const { cells } = grid;
  const clearance = isThin(ink, outline) ? undefined : clearanceOf(ink, outline, walls.corridor);
  if (clearance && clearance.middle >= 3 * PIXEL) {
    // In an open room the usual distance is large, but a way between two obstacles may be narrow.
    const usual = Math.min(clearance.median, (PIXEL * walls.corridor) / 2);
    const least = Math.max(2 * PIXEL, KEPT_CLEAR * usual);
    for (let cell = 0; cell < cells.length; cell++) if (clearance.distances[cell] < least) cells[cell] = WALL;
  }
  return { ...walls, grid, clearance, gaps: once(() => gapsOf(grid, outline)) };
}

function gapsOf(grid: Grid, outline: Outline): number[] {
  const edge = edgeOf(grid, outline);
  const openings: number[] = [];
  for (const [from, length] of arcsOf(edge.length, (place) => grid.cells[edge[place]] === OPEN)) {
    const middles = [(length - 1) >> 1, length >> 1].map((half) => edge[(from + half) % edge.length]);
    if (openings.push(Math.min(...middles)) === MOST_OPENINGS) break;
  }
  openings.sort((a, b) => a - b);
  if (openings.length <= 2) return openings;
  const leads = leadInside(grid, outline, openings);
  return openings.filter((_, i) => leads[i]);
}
