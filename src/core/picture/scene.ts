// What a picture shows, before anything is taken for a wall.
import type { Bitmap } from '../draw/bitmap.ts';
import { cellAt, type Grid, OPEN, type Shape, solidGrid, WALL } from '../grid/grid.ts';
import { invalid } from '../problem.ts';
import { withoutGridLines } from './grid-lines.ts';
import { retouched } from './photograph.ts';
import { addBlur, type Colours, coloursOf, type Spot } from './spots.ts';
import { type Split, splitOf, type Tone, tonesOf } from './tones.ts';

export interface Scene extends Shape, Colours {
  /** Retouched, and with no grid lines. Its alpha means nothing. */
  bitmap: Bitmap;
  isPhotograph: boolean;
  lightness: Uint8Array;
  split: Split;
}

const SMALLEST_SIDE = 3;
const LEAST_EXPLAINED = 0.78;
const LEAST_CONTRAST = 16;

export function sceneOf(bitmap: Bitmap): Scene {
  if (Math.min(bitmap.rows, bitmap.cols) < SMALLEST_SIDE)
    throw invalid(`a picture of ${bitmap.cols} × ${bitmap.rows} pixels is too small to hold a maze`);
  const ruled = sceneAsItIs(retouched(bitmap));
  const unruled = withoutGridLines(ruled);
  const scene = unruled ? sceneAsItIs({ ...ruled, bitmap: unruled }) : ruled;
  const { explained, light, dark } = scene.split;
  if (explained < LEAST_EXPLAINED || light - dark < LEAST_CONTRAST) {
    const what = explained === 0 ? 'is blank' : 'has no two clear tones for wall and floor';
    throw invalid(`this picture ${what}; send a sharp one, cropped to the maze, with plain walls on a plain floor`);
  }
  return scene;
}

function sceneAsItIs({ bitmap, isPhotograph }: Pick<Scene, 'bitmap' | 'isPhotograph'>): Scene {
  const tones = tonesOf(bitmap);
  const { rows, cols, width, lightness, histogram } = tones;
  const colours = coloursOf(tones);
  for (const { stretches } of colours.marks)
    for (let i = 0; i < stretches.length; i += 2)
      for (let cell = stretches[i]; cell < stretches[i + 1]; cell++) histogram[lightness[cell]]--;
  const split = splitOf(histogram);
  for (const spot of colours.spots) addBlur(spot, tones, split);
  return { rows, cols, width, bitmap, isPhotograph, lightness, split, ...colours };
}

export function toneAt({ lightness, split }: Scene, cell: number): Tone {
  return lightness[cell] <= split.threshold ? 'dark' : 'light';
}

/** The pixels of one tone as walls. A mark is floor, whatever its colour. */
export function inkOf(scene: Scene, tone: Tone, marks: Spot[]): Grid {
  const ink = solidGrid(scene);
  const { cells } = ink;
  const { lightness, split } = scene;
  const meaning = new Uint8Array(256).fill(tone === 'dark' ? OPEN : WALL);
  meaning.fill(tone === 'dark' ? WALL : OPEN, 0, split.threshold + 1);
  for (let row = 0; row < ink.rows; row++)
    for (let cell = cellAt(ink, row, 0), end = cell + ink.cols; cell < end; cell++)
      cells[cell] = meaning[lightness[cell]];
  for (const { stretches } of marks)
    for (let i = 0; i < stretches.length; i += 2) cells.fill(OPEN, stretches[i], stretches[i + 1]);
  return ink;
}
