// A point that is given on a spot means that spot, which is then floor whatever its tone.
import { copyOfBytes } from '../grid/bytes.ts';
import { cellAt, OPEN, type Point } from '../grid/grid.ts';
import { lengthOf } from './box.ts';
import { flood } from './flood.ts';
import { areaOf } from './outline.ts';
import type { Scene } from './scene.ts';
import { isBar, isOnSpot, type Spot, spansOf } from './spot.ts';
import type { Walls } from './walls.ts';

const SEEN = 1;
/** As a share of the contrast: how much a white or grey mark differs from the walls. */
const UNLIKE_WALLS = 0.5;

export function marksWith({ spots, marks }: Scene, points: Point[]): Spot[] {
  const pointedAt = spots.filter((spot) => points.some((point) => isOnSpot(spot, point)));
  return [...new Set([...marks, ...pointedAt])];
}

/** A mark with no colour, such as a white ball among red walls: it stands free, fits a corridor, and isn't like the walls. */
export function islandAt({ lightness, split }: Scene, { ink, tone, corridor }: Walls, point: Point): Spot | undefined {
  const cell = cellAt(ink, ...point);
  const level = lightness[cell];
  if (ink.cells[cell] === OPEN || Math.abs(level - split[tone]) < UNLIKE_WALLS * (split.light - split.dark))
    return undefined;
  const cells = copyOfBytes(ink.cells);
  // Without the grid's border, which is wall too.
  cells.fill(OPEN, 0, ink.width).fill(OPEN, cells.length - ink.width);
  for (let first = 0; first < cells.length; first += ink.width) cells[first] = cells[first + ink.width - 1] = OPEN;
  const part = flood(cells, ink.width, cell, SEEN, true);
  if (lengthOf(part) >= corridor || isBar(part)) return undefined;
  const spans = spansOf(part, cells, ink, OPEN);
  return { ...part, hue: 0, colour: [level, level, level], spans, area: areaOf(spans) };
}
