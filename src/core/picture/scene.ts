// What a picture shows, before anything is taken for a wall.
import type { Bitmap } from '../draw/bitmap.ts';
import { cellAt, type Grid, OPEN, type Shape, solidGrid, WALL } from '../grid/grid.ts';
import { invalid } from '../problem.ts';
import { withoutGridLines } from './grid-lines.ts';
import { TABLE_SAMPLES } from './lighting.ts';
import { type Retouched, retouched } from './photograph.ts';
import { quantileOf } from './samples.ts';
import { bleedOf, type Colours, coloursOf, shareOfSpot, type Spot } from './spots.ts';
import { lightnessOf, otherTone, type Split, splitOf, type Tone, tonesOf } from './tones.ts';

export interface Scene extends Retouched, Shape, Colours {
  lightness: Uint8Array;
  split: Split;
}

const SMALLEST_SIDE = 3;
/** In a photograph, the grain of the table is part of what the two tones don't explain. */
const LEAST_EXPLAINED = { drawing: 0.78, photograph: 0.5 };
const LEAST_CONTRAST = 16;

export function sceneOf(bitmap: Bitmap): Scene {
  if (Math.min(bitmap.rows, bitmap.cols) < SMALLEST_SIDE)
    throw invalid(`a picture of ${bitmap.cols} × ${bitmap.rows} pixels is too small to hold a maze`);
  const ruled = sceneAsItIs(retouched(bitmap));
  const unruled = withoutGridLines(ruled);
  const scene = unruled ? sceneAsItIs({ ...ruled, bitmap: unruled }) : ruled;
  const { explained, light, dark } = scene.split;
  if (explained < LEAST_EXPLAINED[scene.isPhotograph ? 'photograph' : 'drawing'] || light - dark < LEAST_CONTRAST) {
    const what = explained === 0 ? 'is blank' : 'has no two clear tones for wall and floor';
    throw invalid(`this picture ${what}; send a sharp one, cropped to the maze, with plain walls on a plain floor`);
  }
  return scene;
}

function sceneAsItIs({ bitmap, isPhotograph, table }: Retouched): Scene {
  const tones = tonesOf(bitmap);
  const { rows, cols, width, lightness, histogram } = tones;
  const colours = coloursOf(tones, bitmap);
  for (const { stretches } of colours.marks)
    for (let i = 0; i < stretches.length; i += 2)
      for (let cell = stretches[i]; cell < stretches[i + 1]; cell++) histogram[lightness[cell]]--;
  if (table.length > 0) {
    // The table was painted as dark as the ink. It must not move the threshold, and nor must its darker edge.
    const ink = quantileOf(
      table.map((point) => lightness[cellAt(tones, ...point)]),
      0.5,
    );
    const darker = histogram.subarray(0, ink + 1).reduce((sum, count) => sum + count);
    histogram.fill(0, 0, ink)[ink] = Math.max(darker - (rows * cols * table.length) / TABLE_SAMPLES, 0.01 * darker);
  }
  const split = splitOf(histogram);
  return { rows, cols, width, bitmap, isPhotograph, table, lightness, split, ...colours };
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
  for (const mark of marks) {
    for (let i = 0; i < mark.stretches.length; i += 2) cells.fill(OPEN, mark.stretches[i], mark.stretches[i + 1]);
    // The blur around a mark could pass for a ring of wall. So each pixel there is judged with floor in the mark's place.
    const toFloor = split[otherTone(tone)] - lightnessOf(...mark.colour);
    const bleed = bleedOf(mark);
    for (let row = Math.max(mark.top - bleed, 0); row <= Math.min(mark.bottom + bleed, ink.rows - 1); row++) {
      for (let col = Math.max(mark.left - bleed, 0); col <= Math.min(mark.right + bleed, ink.cols - 1); col++) {
        const cell = cellAt(ink, row, col);
        if (cells[cell] === OPEN) continue;
        const unmixed = lightness[cell] + toFloor * shareOfSpot(mark, scene.bitmap, row * ink.cols + col);
        if (unmixed <= split.threshold !== (tone === 'dark')) cells[cell] = OPEN;
      }
    }
  }
  return ink;
}
