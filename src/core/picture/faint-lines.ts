// A wall that is thin or pale falls on the floor's side of the threshold. So a route keeps to the floor's own colour, and
// whatever differs from that by more than noise and blur can explain is a wall too.
import type { Colour } from '../draw/bitmap.ts';
import { copyOfBytes } from '../grid/bytes.ts';
import { cellAt, type Grid, OPEN, pointOf, WALL } from '../grid/grid.ts';
import { isInBox } from './box.ts';
import { PIXEL } from './clearance.ts';
import type { FloorPlan } from './floor-plan.ts';
import { boxOf, isWithin, type Outline } from './outline.ts';
import { fadeInMargin } from './paper-lines.ts';
import { PAPER } from './photograph.ts';
import { pointsOver, quantileOf } from './samples.ts';
import type { Scene } from './scene.ts';
import { bleedOf, isOnSpot, isSolid, type Spot, shareOfSpot } from './spot.ts';
import { pixelAt } from './tones.ts';

export interface FaintLines {
  has(cell: number): boolean;
  /** Whether they are walls of the maze, and not the odd stain. */
  areMany: boolean;
  /** How much the palest walls differ from the floor. */
  contrast: number;
}

const SAMPLES = 6000;
const LEAST_SAMPLES = 20;
/** Of the pixels that pass for floor, this share may be pale walls. */
const MOST_PALE = 0.8;
/** A pixel may differ from the floor by this much, and by so many times what is usual that near a wall. */
const LEAST_FAINT = { drawing: 9, photograph: 14 };
const TIMES_USUAL = 3;
/** In a narrower corridor than this, the blur of its walls reaches the middle. */
const ROOMY = 5 * PIXEL;
const MOST_UNEVEN = 2;
/** Beside a wall, sharpening and compression make the floor this much less like the wall. */
const OVERSHOOT = 10;
/** As a share of the contrast. Where two lines of the paper cross, they are so many times as strong. */
const [STRONGEST_RULING, WHERE_LINES_CROSS] = [0.4, 1.3];
const MOST_FLAT_TONES = 8;
const RINGING = { pixels: 12, levels: 25 };
/** As a share of what passes for floor. */
const MANY = 0.025;

export function faintLinesIn(scene: Scene, plan: FloorPlan, marks: Spot[]): FaintLines {
  const { bitmap, lightness } = scene;
  const { ink, outline, clearance } = plan;
  const towardsWall = plan.tone === 'dark' ? -1 : 1;
  const byteOf = (cell: number): number => 4 * pixelAt(ink, cell);
  const floor = pointsOver(boxOf(outline), SAMPLES)
    .filter((point) => isWithin(outline, point) && !marks.some((mark) => isInBox(mark, point)))
    .map((point) => cellAt(ink, ...point))
    .filter((cell) => ink.cells[cell] === OPEN);

  // The floor's colour is that of the pixels which are least like the walls.
  const isClear = (cell: number): boolean =>
    !clearance || clearance.distances[cell] >= Math.min(clearance.median, 4 * PIXEL);
  const clear = floor.filter(isClear);
  const purest = clear.toSorted((a, b) => towardsWall * (lightness[a] - lightness[b]));
  purest.length = Math.ceil((1 - MOST_PALE) * clear.length);
  const levelOf = (channel: number): number =>
    quantileOf(
      purest.map((cell) => bitmap.rgba[byteOf(cell) + channel]),
      0.5,
    );
  // Levelling makes narrow corridors lighter than open paper.
  const lightest = scene.lighting ? PAPER : 255;
  const colour: Colour = [
    Math.min(levelOf(0), lightest),
    Math.min(levelOf(1), lightest),
    Math.min(levelOf(2), lightest),
  ];
  const shiftOf = (at: number, channel: number): number => towardsWall * (bitmap.rgba[at + channel] - colour[channel]);
  const fadeOf = (at: number): number => Math.max(shiftOf(at, 0), shiftOf(at, 1), shiftOf(at, 2));
  // A drawing may also have white walls on a grey floor. In a photograph, nothing is lighter than the paper.
  const beyondOf = (at: number): number =>
    scene.lighting ? 0 : -Math.min(shiftOf(at, 0), shiftOf(at, 1), shiftOf(at, 2)) - OVERSHOOT;
  const differenceAt = (cell: number): number => Math.max(fadeOf(byteOf(cell)), beyondOf(byteOf(cell)));
  const distanceOf = (cell: number): number => (clearance ? Math.round(clearance.distances[cell] / PIXEL) : 0);

  // A drawing in a few flat tones has no noise, though its corners would pass for some.
  const isCrisp = new Set(floor.map((cell) => lightness[cell])).size <= MOST_FLAT_TONES;
  const roughnessAt = (cell: number): number => {
    const square = [cell, cell + 1, cell + ink.width, cell + ink.width + 1];
    const [a, b, c, d] = square.map((each) => lightness[each]);
    return isCrisp || square.some((each) => ink.cells[each] !== OPEN) ? 0 : Math.abs(a - b - c + d);
  };
  const rings = Array.from({ length: 256 / PIXEL + 1 }, (): number[] => []);
  for (const cell of floor) rings[distanceOf(cell)].push(cell);
  // Blur dies away from a wall, so what is usual can only fall with the distance. A rise is a pale wall.
  const contrast = scene.split.light - scene.split.dark;
  let blur = contrast;
  const usual = rings.map((ring) => {
    const fades = ring.map((cell) => fadeOf(byteOf(cell)));
    if (ring.length >= Math.min(LEAST_SAMPLES, floor.length)) blur = Math.min(blur, quantileOf(fades, 0.4));
    return Math.max(blur, 0);
  });
  // What is left far from all walls is no blur. Past a little unevenness, it is a second tone of floor.
  const secondTone = clearance && clearance.middle >= ROOMY ? Math.max(blur - MOST_UNEVEN, 0) : 0;
  const blurs = usual.map((fade) => TIMES_USUAL * Math.max(fade - secondTone, 0));
  const grain = LEAST_FAINT[scene.lighting ? 'photograph' : 'drawing'] + quantileOf(floor.map(roughnessAt), 0.9);
  const ruling = fadeInMargin(plan, (cell) =>
    marks.some((mark) => isInBox(mark, pointOf(ink, cell), RINGING.pixels)) ? 0 : fadeOf(byteOf(cell)),
  );
  const noise = ruling > grain && ruling < STRONGEST_RULING * contrast ? WHERE_LINES_CROSS * ruling : grain;
  const depthOf = (cell: number): number =>
    Math.max(fadeOf(byteOf(cell)) - blurs[distanceOf(cell)], beyondOf(byteOf(cell)));

  /** A mark's colour bleeds into the floor, and in a JPEG it also rings. */
  function isFaint(cell: number, excess: number, ringing: number): boolean {
    if (excess <= 0) return false;
    const point = pointOf(ink, cell);
    const isBleed = (mark: Spot): boolean => {
      if ((isSolid(mark) && isOnSpot(mark, point)) || (isInBox(mark, point, RINGING.pixels) && excess <= ringing))
        return true;
      if (!isInBox(mark, point, bleedOf(mark) / (ringing > 0 ? 1 : 2))) return false;
      const fade = Math.max(...mark.colour.map((level, i) => towardsWall * (level - colour[i])));
      return excess <= ringing + fade * shareOfSpot(mark, colour, bitmap, pixelAt(ink, cell));
    };
    return !marks.some(isBleed) && !plan.rubbedOut.some((box) => isInBox(box, point, RINGING.pixels / 2));
  }
  const has = (cell: number): boolean => isFaint(cell, depthOf(cell) - noise, isCrisp ? 0 : RINGING.levels);
  const depths = clear.filter(has).map(differenceAt);
  if (depths.length <= MANY * floor.length) return { has, areMany: false, contrast };
  // Walls that are only just past the noise would have holes, and so would their ends in the blur of the frame.
  const depth = quantileOf(depths, 0.5);
  return { has: (cell) => isFaint(cell, differenceAt(cell) - 0.4 * depth, 0), areMany: true, contrast: depth };
}

/** A copy of the plan's ink or its grid, with the faint lines as walls. */
export function withFaintLines(grid: Grid, { lefts, rights }: Outline, faint: FaintLines): Grid {
  const cells = copyOfBytes(grid.cells);
  for (let row = 0; row < grid.rows; row++)
    for (let cell = cellAt(grid, row, lefts[row]), last = cellAt(grid, row, rights[row]); cell <= last; cell++)
      if (cells[cell] === OPEN && faint.has(cell)) cells[cell] = WALL;
  return { ...grid, cells };
}
