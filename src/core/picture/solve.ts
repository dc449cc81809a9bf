// Finds the route through a picture of a maze, or refuses: a wrong route is worse than none.
//
//     pixels → scene → layout → ends → route → doubts, or a refusal with choices
import type { Bitmap } from '../draw/bitmap.ts';
import { type Grid, OPEN, pointOf, type Shape } from '../grid/grid.ts';
import { isInside, offTheBoard, showPoint } from '../grid/points.ts';
import { invalid, orFault, Problem } from '../problem.ts';
import type { Reading } from '../read/reading.ts';
import { option, type Sentence, say } from '../sentence.ts';
import { type PictureOptions, type Refused, withChoices } from './choices.ts';
import { cleanedUp } from './clean-up.ts';
import { doubtAbout, leavesFloorOut } from './doubts.ts';
import { type Pen, penFor } from './draw.ts';
import { endsOf, noEnds, type PixelEnds } from './ends.ts';
import { withFaintLines } from './faint-lines.ts';
import { guessedEnds } from './guessed-ends.ts';
import { type Layout, layoutOf, type UnsureTone } from './layout.ts';
import { connect, routeOn } from './route.ts';
import type { Scene } from './scene.ts';
import { otherTone, type Tone } from './tones.ts';

export interface PixelRoute {
  shape: Shape;
  path: Int32Array;
  reading: Reading;
  pen: Pen;
}

/** In pixels. */
const SPECK = 3;

export function solveBitmap(bitmap: Bitmap, { start, end, wallTone }: PictureOptions): PixelRoute {
  const given = { start, end, wallTone };
  for (const name of ['start', 'end'] as const)
    if (given[name] && !isInside(bitmap, given[name])) throw offTheBoard(bitmap, given[name], name, `/${name}`);
  const scene = cleanedUp(bitmap);
  const result = attempt(scene, given);
  if ('problem' in result) throw withChoices(result, scene, (options) => attempt(scene, { ...given, ...options }));
  return result;
}

/** The pixels that a route can use. */
export function mapOfBitmap(bitmap: Bitmap, wallTone: Tone | undefined): { grid: Grid; tone: Tone } {
  const scene = cleanedUp(bitmap);
  const layout = layoutOf(scene, { wallTone });
  if ('likelier' in layout) {
    // A map needs no ends, so both tones are offered without being tried.
    const { problem, cures } = inDoubt(layout);
    throw invalid(problem.refusal.sentence, {
      choices: cures.map((options) => ({ options: { ...options }, about: `walls "${options.wallTone}"` })),
    });
  }
  const { plan, faint } = layout;
  return { grid: withFaintLines(plan.grid, plan.outline, faint), tone: plan.tone };
}

function inDoubt({ likelier }: UnsureTone): Refused {
  const advice = say`give ${option('wallTone', 'dark')} or ${option('wallTone', 'light')}`;
  return {
    problem: invalid(say`the walls of this picture could be its dark parts or its light ones; ${advice}`),
    cures: [{ wallTone: likelier }, { wallTone: otherTone(likelier) }],
    needsTone: true,
  };
}

function attempt(scene: Scene, given: PictureOptions): PixelRoute | Refused {
  const layout = layoutOf(scene, given);
  if ('likelier' in layout) return inDoubt(layout);
  const { plan, marks } = layout;
  const swapped = given.wallTone ? [] : [{ wallTone: otherTone(plan.tone) }];
  // Where nothing speaks for it, the other tone would only offer a route along the walls of a blocked maze.
  const disputed = layout.isDisputed ? swapped : [];

  const ends = orFault(() => endsOf(plan, marks, given));
  if (ends instanceof Problem) return { problem: ends, cures: swapped };
  if (!ends)
    return {
      problem: noEnds(plan, scene.spots, given),
      cures: [...guessedEnds(plan, scene.spots, given), ...disputed],
    };

  const [start, end] = [pointOf(scene, ends.start), pointOf(scene, ends.end)];
  const refusal = (why: Sentence): Problem =>
    invalid(say`read with ${plan.tone} walls, from ${showPoint(start)} to ${showPoint(end)}, ${why}`);
  const path = orFault(() => pathBetween(ends, layout, refusal));
  if (path instanceof Problem) return { problem: path, cures: disputed };
  const doubt = doubtAbout(path, ends, layout, scene);
  if (doubt) return { problem: refusal(doubt), cures: disputed };

  if (!given.wallTone && leavesFloorOut(ends, layout)) {
    const why = say`most of the floor can't be reached, so wall and floor may be swapped; give ${option('wallTone')}`;
    return { problem: refusal(why), cures: [...swapped, { wallTone: plan.tone }] };
  }
  const { rows, cols, width } = scene;
  const reading = { walls: plan.tone, start, end, endsBy: ends.by, toCentre: ends.toCentre };
  return { shape: { rows, cols, width }, path, reading, pen: penFor(plan, scene.hasRedScenery) };
}

function pathBetween(
  { start, end, by }: PixelEnds,
  { plan, faint }: Layout,
  refusal: (why: Sentence) => Problem,
): Int32Array {
  connect(plan, start, 'start');
  connect(plan, end, 'end');
  const path = routeOn(plan, start, end);
  if (!path) {
    const ifSwapped = say`If wall and floor are swapped, give ${option('wallTone', otherTone(plan.tone))}`;
    const ifElsewhere = say`if those aren't its ends, give ${option('start')} and ${option('end')}`;
    const walls = faint.areMany ? ', with its faint lines as walls' : '';
    throw refusal(say`there is no path${walls}, so the maze may be blocked. ${ifSwapped}; ${ifElsewhere}`);
  }
  if (!path.some(faint.has)) return path;
  const grid = withFaintLines(plan.grid, plan.outline, faint);
  // The middle of a gap may happen to lie on a speck.
  if (by === 'gaps') for (const cell of [...path.subarray(0, SPECK), ...path.subarray(-SPECK)]) grid.cells[cell] = OPEN;
  const around = routeOn({ ...plan, grid }, start, end);
  if (around) return around;
  throw refusal(
    'every route crosses faint lines that could be walls; the maze may be blocked, or need a sharper picture',
  );
}
