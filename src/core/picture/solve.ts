// Finds the route through a picture of a maze, or refuses: a wrong route is worse than none.
//
//     pixels → scene → walls → floor plan → ends → route, or a refusal with choices
import type { Bitmap } from '../draw/bitmap.ts';
import { cellAt, type Grid, type Point, pointOf, type Shape } from '../grid/grid.ts';
import { isInside, offTheBoard, showPoint } from '../grid/points.ts';
import { invalid, orFault, Problem } from '../problem.ts';
import type { Reading } from '../read/reading.ts';
import { option, type Sentence, say } from '../sentence.ts';
import { type PictureOptions, type Refused, withChoices } from './choices.ts';
import { doubtAbout } from './doubts.ts';
import { type Pen, penFor } from './draw.ts';
import { endsOf, noEnds, type PixelEnds } from './ends.ts';
import { type FaintLines, faintLinesIn, withFaintLines } from './faint-lines.ts';
import { sharesFrom } from './flood.ts';
import { type FloorPlan, floorPlanOf } from './floor-plan.ts';
import { islandAt, marksWith } from './given-marks.ts';
import { guessedEnds } from './guessed-ends.ts';
import { connect, routeOn } from './route.ts';
import { type Scene, sceneOf, toneAt } from './scene.ts';
import { type Spot, spotAt } from './spots.ts';
import { otherTone, type Tone } from './tones.ts';
import { type Verdict, verdictOn } from './wall-tone.ts';
import { type Walls, wallsOf } from './walls.ts';

export interface PixelRoute {
  shape: Shape;
  path: Int32Array;
  reading: Reading;
  pen: Pen;
}

const LEAST_REACHED = 0.5;

export function solveBitmap(bitmap: Bitmap, { start, end, wallTone }: PictureOptions): PixelRoute {
  const given = { start, end, wallTone };
  for (const name of ['start', 'end'] as const)
    if (given[name] && !isInside(bitmap, given[name])) throw offTheBoard(bitmap, given[name], name, `/${name}`);
  const scene = sceneOf(bitmap);
  const result = attempt(scene, given);
  if ('problem' in result) throw withChoices(result, scene, (options) => attempt(scene, { ...given, ...options }));
  return result;
}

/** The pixels that a route can use. */
export function mapOfBitmap(bitmap: Bitmap, wallTone: Tone | undefined): { grid: Grid; tone: Tone } {
  const scene = sceneOf(bitmap);
  const { walls, verdict } = judged(scene, scene.marks, [], wallTone);
  if (!verdict.isSure) {
    const tones = [verdict.likelier, otherTone(verdict.likelier)];
    throw invalid(inDoubt(), {
      choices: tones.map((tone) => ({ options: { wallTone: tone }, about: `walls "${tone}"` })),
    });
  }
  const { plan, faint } = planOf(scene, walls, scene.marks, []);
  return { grid: withFaintLines(plan.grid, plan.outline, faint), tone: walls.tone };
}

function inDoubt(): Sentence {
  return say`the walls of this picture could be its dark parts or its light ones; give ${option('wallTone', 'dark')} or ${option('wallTone', 'light')}`;
}

function judged(
  scene: Scene,
  marks: Spot[],
  points: Point[],
  wallTone: Tone | undefined,
): { walls: Walls; verdict: Verdict } {
  if (wallTone)
    return {
      walls: wallsOf(scene, wallTone, marks, points),
      verdict: { likelier: wallTone, isSure: true, isDisputed: false },
    };
  const both = { dark: wallsOf(scene, 'dark', marks, points), light: wallsOf(scene, 'light', marks, points) };
  const verdict = verdictOn(both.dark, both.light, marks);
  return { walls: both[verdict.likelier], verdict };
}

/** A few faint lines are only avoided. Where there are many they are the maze, and set the width of its corridors. */
function planOf(scene: Scene, walls: Walls, marks: Spot[], points: Point[]): { plan: FloorPlan; faint: FaintLines } {
  const plan = floorPlanOf(walls);
  const faint = faintLinesIn(scene, plan, marks);
  if (!faint.areMany) return { plan, faint };
  const ink = withFaintLines(walls.ink, walls.outline, faint);
  return { plan: floorPlanOf(wallsOf(scene, walls.tone, marks, points, ink)), faint };
}

function attempt(scene: Scene, given: PictureOptions): PixelRoute | Refused {
  const points = [given.start, given.end].filter((point) => point !== undefined);
  const marks = marksWith(scene, points);
  let { walls, verdict } = judged(scene, marks, points, given.wallTone);
  if (!verdict.isSure) {
    const tone = toneBeside(scene, marks, points);
    const cures = [walls.tone, otherTone(walls.tone)].map((wallTone) => ({ wallTone }));
    if (!tone) return { problem: invalid(inDoubt()), cures };
    if (tone !== walls.tone) walls = wallsOf(scene, tone, marks, points);
  }
  const islands = points.flatMap((point) => islandAt(scene, walls, point) ?? []);
  if (marks.push(...islands) && islands.length > 0) walls = wallsOf(scene, walls.tone, marks, points);

  const { plan, faint } = planOf(scene, walls, marks, points);
  const swapped = given.wallTone ? [] : [{ wallTone: otherTone(walls.tone) }];
  const disputed = verdict.isDisputed ? swapped : [];
  const ends = orFault(() => endsOf(plan, marks, given));
  if (ends instanceof Problem) return { problem: ends, cures: swapped };
  if (!ends)
    return { problem: noEnds(plan, scene.spots), cures: [...guessedEnds(plan, scene.spots, given), ...disputed] };
  const route = orFault(() => routeBetween(ends, plan, faint, scene, marks));
  if (route instanceof Problem) return { problem: route, cures: disputed };

  // Between two marks, a stretch of wall can pass for a corridor. The floor of a maze hangs together.
  if (!given.wallTone && ends.by === 'marks' && sharesFrom(plan.grid, [ends.start])[0] < LEAST_REACHED) {
    const why = say`most of the floor can't be reached, so wall and floor may be swapped; give ${option('wallTone')}`;
    return { problem: refusalOf(route.reading, why), cures: [...swapped, { wallTone: walls.tone }] };
  }
  return route;
}

/** Where the picture leaves a doubt, two points on one tone say that the other is wall. */
function toneBeside(scene: Scene, marks: Spot[], points: Point[]): Tone | undefined {
  const tones = points.filter((point) => !spotAt(marks, point)).map((point) => toneAt(scene, cellAt(scene, ...point)));
  return tones.length === 2 && tones[0] === tones[1] ? otherTone(tones[0]) : undefined;
}

function routeBetween(ends: PixelEnds, plan: FloorPlan, faint: FaintLines, scene: Scene, marks: Spot[]): PixelRoute {
  const { rows, cols, width } = scene;
  const [start, end] = [pointOf(scene, ends.start), pointOf(scene, ends.end)];
  const reading = { walls: plan.tone, start, end, endsBy: ends.by, toCentre: ends.toCentre };
  connect(plan, ends.start, 'start');
  connect(plan, ends.end, 'end');
  let path = routeOn(plan, ends.start, ends.end);
  if (!path) {
    const cures = say`If wall and floor are swapped, give ${option('wallTone', otherTone(plan.tone))}; if those aren't its ends, give ${option('start')} and ${option('end')}`;
    throw refusalOf(reading, say`there is no path, so the maze may be blocked. ${cures}`);
  }
  if (path.some(faint.has))
    path = routeOn({ ...plan, grid: withFaintLines(plan.grid, plan.outline, faint) }, ends.start, ends.end);
  if (!path)
    throw refusalOf(
      reading,
      'every route crosses faint lines that could be walls; the maze may be blocked, or need a sharper picture',
    );
  const doubt = doubtAbout(path, plan, marks, ends, scene.table);
  if (doubt) throw refusalOf(reading, doubt);
  return { shape: { rows, cols, width }, path, reading, pen: penFor(plan, scene.isRed) };
}

function refusalOf({ walls, start = [0, 0], end = [0, 0] }: Reading, why: Sentence): Problem {
  return invalid(say`read with ${walls} walls, from ${showPoint(start)} to ${showPoint(end)}, ${why}`);
}
