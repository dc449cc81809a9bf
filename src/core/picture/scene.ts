// What a picture shows, before anything is taken for a wall.
import type { Bitmap } from '../draw/bitmap.ts';
import { cellAt, type Grid, OPEN, type Shape, solidGrid, WALL } from '../grid/grid.ts';
import { breadthOf } from './box.ts';
import { type Colours, coloursOf } from './colours.ts';
import type { Lighting } from './lighting.ts';
import { quantileOf } from './samples.ts';
import { bleedOf, eachSpan, isOnSpot, isRound, isSolid, type Spot, shareOfSpot } from './spot.ts';
import { lightnessOf, otherTone, type Split, splitOf, type Tone, type Tones, tonesOf } from './tones.ts';

export interface Scene extends Shape, Colours {
  /** Retouched, and with no grid lines. Its alpha means nothing. */
  bitmap: Bitmap;
  /** Only a photograph has it: any picture that was unevenly lit. */
  lighting?: Lighting;
  lightness: Uint8Array;
  split: Split;
}

const SAME_LIGHTNESS = 16;
/** Walls with less are pale. */
export const CLEAR_CONTRAST = 80;

export function sceneOf(bitmap: Bitmap, lighting: Lighting | undefined): Scene {
  const tones = tonesOf(bitmap);
  const { rows, cols, width, lightness, histogram } = tones;
  const colours = coloursOf(tones, bitmap);
  for (const mark of colours.marks)
    eachSpan(mark, tones, (from, to) => {
      for (let cell = from; cell < to; cell++) histogram[lightness[cell]]--;
    });
  if (lighting?.table.length) leaveOutTable(tones, lighting);
  return { rows, cols, width, bitmap, lighting, lightness, split: splitOf(histogram), ...colours };
}

/** The table was painted as dark as the ink. It must not move the threshold, and nor must its darker edge. */
function leaveOutTable(tones: Tones, { table, tableShare }: Lighting): void {
  const { rows, cols, histogram, lightness } = tones;
  const painted = table.map((point) => lightness[cellAt(tones, ...point)]);
  const ink = quantileOf(painted, 0.5);
  const darker = histogram.subarray(0, ink + 1).reduce((sum, count) => sum + count);
  histogram.fill(0, 0, ink);
  histogram[ink] = Math.max(darker - tableShare * rows * cols, 0.01 * darker);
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
  for (const mark of marks) openMark(mark, ink, scene, tone);
  return ink;
}

/**
 * At a mark's edge, blur could pass for a ring of wall, and a thin wall can take on the mark's colour. So each pixel there
 * is judged with floor in the mark's place.
 */
function openMark(mark: Spot, ink: Grid, { bitmap, lightness, split }: Scene, tone: Tone): void {
  const floor = split[otherTone(tone)];
  const toFloor = floor - lightnessOf(...mark.colour);
  const isPale = split.light - split.dark < CLEAR_CONTRAST;
  const edge = mark.hue === 0 || isPale ? 0 : Math.min(breadthOf(mark) >> 2, 2);
  const isDeep = (row: number, col: number): boolean =>
    isSolid(mark) &&
    [-edge, edge].every((shift) => isOnSpot(mark, [row + shift, col]) && isOnSpot(mark, [row, col + shift]));
  // Beside a mark that fills its cell, a pale wall can't be told from blur.
  const bleed = !isPale || isRound(mark) ? bleedOf(mark) : 0;
  for (let row = Math.max(mark.top - bleed, 0); row <= Math.min(mark.bottom + bleed, ink.rows - 1); row++) {
    for (let col = Math.max(mark.left - bleed, 0); col <= Math.min(mark.right + bleed, ink.cols - 1); col++) {
      const cell = cellAt(ink, row, col);
      const isFloor = (): boolean => {
        // A JPEG thins out the colour at a mark's edge, but keeps its lightness.
        if (
          isSolid(mark) &&
          isOnSpot(mark, [row, col]) &&
          Math.abs(lightness[cell] + toFloor - floor) <= SAME_LIGHTNESS
        )
          return true;
        const share = shareOfSpot(mark, [floor, floor, floor], bitmap, row * ink.cols + col);
        return lightness[cell] + toFloor * share > split.threshold === (tone === 'dark');
      };
      if (ink.cells[cell] !== OPEN && (isDeep(row, col) || isFloor())) ink.cells[cell] = OPEN;
    }
  }
}
