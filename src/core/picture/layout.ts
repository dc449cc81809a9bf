// From a scene to its floor plan: which tone is wall, which spots are marks, and which faint lines count.
import { cellAt, type Point } from '../grid/grid.ts';
import type { PictureOptions } from './choices.ts';
import { type FaintLines, faintLinesIn, withFaintLines } from './faint-lines.ts';
import { type FloorPlan, floorPlanOf } from './floor-plan.ts';
import { islandAt, marksWith } from './given-marks.ts';
import { type Scene, toneAt } from './scene.ts';
import { isOnSpot, type Spot } from './spot.ts';
import { otherTone, type Tone } from './tones.ts';
import { verdictOn } from './wall-tone.ts';
import { type Walls, wallsOf } from './walls.ts';

export interface Layout {
  plan: FloorPlan;
  faint: FaintLines;
  marks: Spot[];
  /** Whether something speaks for the other tone being wall. */
  isDisputed: boolean;
}

/** Either tone could be wall. */
export interface UnsureTone {
  likelier: Tone;
}

export function layoutOf(scene: Scene, { start, end, wallTone }: PictureOptions): Layout | UnsureTone {
  const points = [start, end].filter((point) => point !== undefined);
  const marks = marksWith(scene, points);
  const judged = wallTone
    ? { walls: wallsOf(scene, wallTone, marks, points), isDisputed: false }
    : judge(scene, marks, points);
  if ('likelier' in judged) return judged;
  const { tone } = judged.walls;

  const islands = points.flatMap((point) => islandAt(scene, judged.walls, point) ?? []);
  marks.push(...islands);
  let plan = floorPlanOf(islands.length > 0 ? wallsOf(scene, tone, marks, points) : judged.walls);

  // A few faint lines are only avoided. Where there are many they are the maze, and set its outline and its corridors.
  const faint = faintLinesIn(scene, plan, marks);
  if (faint.areMany) {
    const walls = wallsOf(scene, tone, marks, points, withFaintLines(plan.ink, plan.outline, faint));
    // A frame with gaps is the maze's own. A closed one may be a border.
    const { outline, frame, isInTheOpen } = plan.frame?.gaps.length ? plan : walls;
    plan = floorPlanOf({ ...walls, outline, frame, isInTheOpen });
  }
  return { plan, faint, marks, isDisputed: judged.isDisputed };
}

function judge(scene: Scene, marks: Spot[], points: Point[]): { walls: Walls; isDisputed: boolean } | UnsureTone {
  const both = { dark: wallsOf(scene, 'dark', marks, points), light: wallsOf(scene, 'light', marks, points) };
  const { likelier, isSure, isDisputed } = verdictOn(both.dark, both.light, marks);
  if (isSure) return { walls: both[likelier], isDisputed };
  // Two points on one tone settle it: that is the floor.
  const unmarked = points.filter((point) => !marks.some((mark) => isOnSpot(mark, point)));
  const [first, second] = unmarked.map((point) => toneAt(scene, cellAt(scene, ...point)));
  return first && first === second ? { walls: both[otherTone(first)], isDisputed } : { likelier };
}
