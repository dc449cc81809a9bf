// Finds the route through a picture of a maze, or refuses: a wrong route is worse than none.
import { type Bitmap, type Colour, painterOf, pixelOf } from '../../draw/bitmap.ts';
import { colOf, type Ends, pointOf, rowOf, type Shape } from '../../grid/grid.ts';
import { showPoint } from '../../grid/points.ts';
import { invalid } from '../../problem.ts';
import type { Reading } from '../../read/reading.ts';
import { option, say } from '../../sentence.ts';
import { EXTRAS } from '../search/extras.ts';
import { Finder } from '../search/finder.ts';
import { FEW_KINDS, type Terrain } from '../search/route.ts';
import { addBlur, coloursOf } from './blobs.ts';
import { type Clearance, PIXEL } from './clearance.ts';
import { barOn, isCutOff } from './doubts.ts';
import { connect, endsOf, type PixelEnds } from './ends.ts';
import { pastFaintLines, type Scene } from './faint-lines.ts';
import { type FloorPlan, sharesFrom } from './floor-plan.ts';
import { boxOf } from './outline.ts';
import { wallsOf } from './polarity.ts';
import { splitOf, tonesOf } from './tones.ts';

export interface PixelRoute {
  shape: Shape;
  path: Int32Array;
  reading: Reading;
  /** How to draw it. */
  pen: { radius: number; colour: Colour };
}

const SMALLEST_SIDE = 3;
const LEAST_EXPLAINED = 0.8;
const LEAST_CONTRAST = 24;
const LEAST_REACHED = 0.5;
/** A step beside a wall costs this much more than one in the middle of a corridor. */
const SHYNESS = 6;
/** This near the middle is near enough. */
const MIDDLE = 0.7;
const [RED, BLUE]: Colour[] = [
  [230, 30, 40],
  [0, 150, 255],
];

export function sceneIn(bitmap: Bitmap): Scene & { isRed: boolean } {
  if (Math.min(bitmap.rows, bitmap.cols) < SMALLEST_SIDE)
    throw invalid(`a picture of ${bitmap.cols} × ${bitmap.rows} pixels is too small to hold a maze`);
  const tones = tonesOf(bitmap);
  const { marks, isRed } = coloursOf(tones);
  for (const { stretches } of marks)
    for (let i = 0; i < stretches.length; i += 2)
      for (let cell = stretches[i]; cell < stretches[i + 1]; cell++) tones.histogram[tones.lightness[cell]]--;
  const split = splitOf(tones.histogram);
  const contrast = split.light - split.dark;
  if (split.explained < LEAST_EXPLAINED || contrast < LEAST_CONTRAST) {
    const what = split.explained === 0 ? 'is blank' : 'has no two clear tones for wall and floor';
    throw invalid(`this picture ${what}; send a sharp one, cropped to the maze, with plain walls on a plain floor`);
  }

  for (const mark of marks) addBlur(mark, tones, split);
  const { tone, plan } = wallsOf(tones, split.threshold, marks);
  return { tones, split, tone, plan, marks, isRed };
}

export function solveBitmap(bitmap: Bitmap, given: Partial<Ends>): PixelRoute {
  const { tones, split, tone, plan, marks, isRed } = sceneIn(bitmap);
  const ends = endsOf(plan, marks, given);
  const [start, end] = [pointOf(tones, ends.start), pointOf(tones, ends.end)];
  const read = `read with ${tone} walls, from ${showPoint(start)} to ${showPoint(end)}`;
  const box = boxOf(plan.outline);
  const path = routeOn(plan, ends);
  // Between two marks, a stretch of wall can pass for a corridor. The floor of a maze hangs together.
  const isStray = path && ends.by === 'marks' && sharesFrom(plan.grid, [ends.start])[0] < LEAST_REACHED;
  if (!path || isStray) {
    const what = isStray ? "most of the floor can't be reached" : 'there is no path';
    throw invalid(
      say`${read}, ${what}; the maze may be blocked, or wall and floor swapped, or if those aren't its ends, give ${option('start')} and ${option('end')}`,
    );
  }

  if (ends.by === 'gaps' && path.length * 4 < Math.min(box.bottom - box.top, box.right - box.left))
    throw invalid(
      say`${read}, the two gaps look like one that something divides; give ${option('start')} and ${option('end')}`,
    );

  if (ends.by === 'gaps' && isCutOff(plan))
    throw invalid(
      say`the maze runs off the edge of this picture, so its gaps can't be told; send all of it, or give ${option('start')} and ${option('end')}`,
    );
  const bar = barOn(path, marks, plan.ink);
  if (bar)
    throw invalid(
      `${read}, the route crosses a coloured bar at ${showPoint(bar.centre)} that could be a wall; paint it as wall or as floor`,
    );

  const sure = pastFaintLines(path, { tones, split, tone, plan, marks }, (strict) => routeOn(strict, ends));
  if (!sure)
    throw invalid(`${read}, the route crosses faint lines that could be walls; send a sharper or a larger picture`);
  const radius = Math.min(
    Math.round((plan.clearance?.middle ?? 0) / PIXEL / 3.5),
    Math.ceil(Math.max(tones.rows, tones.cols) / 200),
  );
  const { rows, cols, width } = tones;
  return {
    shape: { rows, cols, width },
    path: sure,
    reading: { walls: tone, start, end, endsBy: ends.by, toCentre: ends.toCentre },
    pen: { radius, colour: isRed ? BLUE : RED },
  };
}

function routeOn(plan: FloorPlan, { start, end }: PixelEnds): Int32Array | undefined {
  connect(plan, start, 'start');
  connect(plan, end, 'end');
  const terrain = plan.clearance && terrainOf(plan.clearance);
  return new Finder(plan.grid, { diagonal: false, terrain, queries: 1, extras: EXTRAS }).find(start, end)?.trace();
}

/** Whole costs, so that the search can use buckets. */
function terrainOf({ distances, middle }: Clearance): Terrain {
  const costOf = (distance: number): number => 1 + Math.ceil(SHYNESS * Math.max(1 - distance / (MIDDLE * middle), 0));
  return {
    kinds: distances,
    costs: Float64Array.from({ length: FEW_KINDS }, (_, distance) => costOf(distance)),
    cheapest: 1,
  };
}

export function drawRoute(bitmap: Bitmap, { shape, path, pen: { radius, colour } }: PixelRoute): void {
  const [paint, pixel, side] = [painterOf(bitmap), pixelOf(colour), 2 * radius + 1];
  for (const cell of path) paint(rowOf(shape, cell) - radius, colOf(shape, cell) - radius, side, side, pixel);
}
