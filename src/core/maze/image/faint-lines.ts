// A wall that is thin or pale may fall on the floor's side of the threshold. A route that crosses one is no route.
import { colOf, OPEN, rowOf } from '../../grid/grid.ts';
import { isInside } from '../../grid/points.ts';
import type { Blob } from './blobs.ts';
import { type FloorPlan, floorPlanOf, inkOf } from './floor-plan.ts';
import type { WallTone } from './polarity.ts';
import type { Split, Tones } from './tones.ts';

export interface Scene {
  tones: Tones;
  split: Split;
  tone: WallTone;
  plan: FloorPlan;
  marks: Blob[];
}

/** A tone this far from the floor's may be a wall: as a share of the contrast, and at the least. */
const [FAINT, LEAST_FAINT] = [0.12, 24];
const MOST_DETOUR = 0.1;
const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across]));

/** The path, or one about as long that keeps off all that could be wall; or else undefined. */
export function pastFaintLines(
  path: Int32Array,
  scene: Scene,
  solve: (plan: FloorPlan) => Int32Array | undefined,
): Int32Array | undefined {
  const { tones, split, tone, plan, marks } = scene;
  const { lightness } = tones;
  const faint = Math.max(FAINT * (split.light - split.dark), LEAST_FAINT);
  const mayBeWall = (each: number): boolean =>
    tone === 'dark' ? each < split.light - faint : each > split.dark + faint;
  const isRubbedOut = (cell: number): boolean =>
    lightness[cell] <= split.threshold === (tone === 'dark') && plan.ink.cells[cell] === OPEN;
  // The blur around a mark is no wall, and nor is an arrow that was rubbed out.
  function isExcused(cell: number): boolean {
    const [row, col] = [rowOf(tones, cell), colOf(tones, cell)];
    return (
      marks.some(({ centre, radius }) => Math.max(Math.abs(row - centre[0]), Math.abs(col - centre[1])) <= radius) ||
      AROUND.some(
        ([down, across]) =>
          isInside(tones, [row + down, col + across]) && isRubbedOut(cell + down * tones.width + across),
      )
    );
  }
  if (!path.some((cell) => mayBeWall(lightness[cell]) && !isExcused(cell))) return path;

  const ink = inkOf(tones, mayBeWall, marks);
  for (const cell of path) if (mayBeWall(lightness[cell]) && isExcused(cell)) ink.cells[cell] = OPEN;
  if (ink.cells[path[0]] !== OPEN || ink.cells[path[path.length - 1]] !== OPEN) return undefined;
  const strict = solve(floorPlanOf(ink, plan.outline, false));
  return strict && Math.abs(strict.length - path.length) <= MOST_DETOUR * path.length ? strict : undefined;
}
