// Which strong colours in a picture are scenery, which are spots, and which spots mark its start and its end.
import type { Bitmap } from '../draw/bitmap.ts';
import { newBytes } from '../grid/bytes.ts';
import { cellAt, colOf } from '../grid/grid.ts';
import { breadthOf, centreOf, lengthOf } from './box.ts';
import { flood, isPlain, type Part } from './flood.ts';
import { areaOf } from './outline.ts';
import { huesApart, isGreen, isRed, isSignal, RED, type Spot, spansOf, startFirst } from './spot.ts';
import { HUES, pixelAt, type Tones, VIVID } from './tones.ts';

export interface Colours {
  /** The largest first. */
  spots: Spot[];
  /** One or two of them, the likelier start first; or none, if the colours mark nothing. */
  marks: Spot[];
  hasRedScenery: boolean;
}

/** The pixels that are coloured, but not like the scenery. */
interface Patches {
  cells: Uint8Array;
  parts: Part[];
}

const MOST_MARKED = 0.06;
/** A hue that covers more than a mark could belongs to the walls or the floor. */
const MOST_OF_A_HUE = 0.045;
/** Beside a spot, one this much smaller is noise from compression, and one this much thinner is a fringe. */
const [NOISE, FRINGE] = [1 / 25, 1 / 4];
const [MOST_PARTS, MOST_SPOTS] = [2000, 64];
/** The share of their square that thin walls fill, and their side in pixels. */
const [MOST_WALL_FILL, SHORTEST_WALLS] = [0.35, 12];
const SPECK = { pixels: 9, chroma: 130 };
const [PATCH, SEEN, KEPT] = [1, 2, 3];

export function coloursOf(tones: Tones, bitmap: Bitmap): Colours {
  const { hues, rows, cols } = tones;
  if (!hues) return { spots: [], marks: [], hasRedScenery: false };
  const counts = new Int32Array(2 * VIVID);
  for (let cell = 0; cell < hues.length; cell++) counts[hues[cell]]++;
  const scenery = [...counts.keys()].filter((hue) => hue > 0 && counts[hue] > MOST_OF_A_HUE * rows * cols);
  let patches = patchesOf(hues, tones, scenery);
  const more = huesOfWalls(patches, hues, tones);
  // The grain of a table, and the fringes of text, are dull and fall into many parts.
  if (patches.parts.length > MOST_SPOTS) more.push(...Array.from({ length: HUES }, (_, i) => i + 1));
  if (more.length > 0) patches = patchesOf(hues, tones, [...scenery, ...more]);

  const spots = spotsOf(patches, hues, tones, bitmap).filter(isMeant);
  // One green and one red spot are the marks, whatever spots of other colours there are.
  const signals = spots.filter(isSignal);
  const isPair = signals.length === 2 && signals.some(isGreen) && signals.some(isRed);
  const marks = isPair ? signals : spots;
  const areMarks =
    patches.parts.length < MOST_PARTS &&
    marks.length <= 2 &&
    (isPair || marks.reduce((sum, { count }) => sum + count, 0) <= Math.max(MOST_MARKED * rows * cols, 2));
  return {
    marks: areMarks ? startFirst(marks.toSorted((a, b) => a.seed - b.seed)) : [],
    spots,
    hasRedScenery: isAmong([...scenery, ...more], RED + VIVID),
  };
}

/** Noise and compression tint a few pixels, but never purely. */
function isMeant({ count, colour }: Spot): boolean {
  return count >= SPECK.pixels || Math.max(...colour) - Math.min(...colour) >= SPECK.chroma;
}

/** A vivid red dot stands out from a table of reddish wood, but a dull one is lost among vivid walls. */
function isAmong(scenery: number[], hue: number): boolean {
  return scenery.some((each) => huesApart(each % VIVID, hue % VIVID) <= 1 && (each > VIVID || hue < VIVID));
}

function patchesOf(hues: Uint8Array, { width }: Tones, scenery: number[]): Patches {
  const becomes = Uint8Array.from({ length: 2 * VIVID }, (_, hue) => (hue === 0 || isAmong(scenery, hue) ? 0 : PATCH));
  const cells = newBytes(hues.length);
  for (let cell = 0; cell < hues.length; cell++) cells[cell] = becomes[hues[cell]];
  const parts: Part[] = [];
  for (let cell = cells.indexOf(PATCH); cell >= 0 && parts.length < MOST_PARTS; cell = cells.indexOf(PATCH, cell))
    parts.push(flood(cells, width, cell, SEEN, true));
  return { cells, parts };
}

/** Thin walls cover little, but they reach far, or wind. */
function huesOfWalls({ cells, parts }: Patches, hues: Uint8Array, { rows, cols, width }: Tones): number[] {
  const reachesFar = (part: Part): boolean =>
    part.count < MOST_WALL_FILL * lengthOf(part) ** 2 &&
    lengthOf(part) > Math.max(Math.min(rows, cols) / 3, SHORTEST_WALLS);
  const walls = parts.filter((part) => reachesFar(part) || !isPlain(part));
  return walls.map(({ seed }) => {
    // A vote for each stretch, so that the walls outweigh a mark that touches them.
    const votes = new Int32Array(2 * VIVID);
    flood(cells, width, seed, KEPT, true, (from, to) => votes[hues[(from + to - 1) >> 1]]++);
    const hue = votes.indexOf(Math.max(...votes)) % VIVID;
    return 4 * votes[hue + VIVID] > votes[hue] ? hue + VIVID : hue;
  });
}

function spotsOf({ cells, parts }: Patches, hues: Uint8Array, tones: Tones, { rgba }: Bitmap): Spot[] {
  const bySize = parts
    .filter((part) => lengthOf(part) <= Math.min(tones.rows, tones.cols))
    .toSorted((a, b) => b.count - a.count);
  const [largest] = bySize;
  const sizeable = bySize.filter(
    (part) => part.count >= NOISE * largest.count && breadthOf(part) >= FRINGE * breadthOf(largest),
  );
  return sizeable.slice(0, MOST_SPOTS).map((part) => {
    const spans = spansOf(part, cells, tones, KEPT);
    // Its colour is purest in the middle, unless a letter stands there.
    let cell = cellAt(tones, ...centreOf(part));
    while (cells[cell] !== KEPT && colOf(tones, cell) > part.left) cell--;
    if (cells[cell] !== KEPT) cell = part.seed;
    const at = 4 * pixelAt(tones, cell);
    return {
      ...part,
      spans,
      area: areaOf(spans),
      hue: hues[cell] % VIVID,
      colour: [rgba[at], rgba[at + 1], rgba[at + 2]],
    };
  });
}
