// Paints out what would shut each tile of a map in: the lines between the tiles, or the second tone of a chequered floor.
import { type Bitmap, blankBitmap, pixelsOf } from '../draw/bitmap.ts';
import { cellAt } from '../grid/grid.ts';
import { quantileOf } from './samples.ts';
import type { Scene } from './scene.ts';
import { eachSpan, isOnSpot } from './spot.ts';
import { commonTones, isTileSide, type Joint, LEAST_SLACK, type Tiles, tilesOf, widestLine } from './tiles.ts';
import { pixelAt } from './tones.ts';

const LEAST_JOINTS = 6;
/** As times the faintest line's ink: what a grid line may always have, and what it never has. A stronger line is a wall. */
const [EVEN, UNEVEN] = [1.12, 1.5];
/** The two tones of a chequered floor differ by no more than this share of the contrast. */
const MOST_CHEQUERED = 0.5;
/** As times a line's ink: where two lines cross, and are translucent. */
const CROSSING = 2;
const [TILE, SPOT, JOINED] = [1, 2, 3];

/** Undefined where there is nothing to paint out. */
export function withoutGridLines(scene: Scene): Bitmap | undefined {
  const contrast = scene.split.light - scene.split.dark;
  // Faint lines fall on their tiles' side of the threshold, and need a small slack. A JPEG's need a large one.
  const tilings = commonTones(scene).flatMap(
    (tone) => tilesOf(scene, { tone, slack: contrast / 2 }) ?? tilesOf(scene, { tone, slack: LEAST_SLACK }) ?? [],
  );
  const ruled = tilings.filter(({ joints }) => joints.length >= LEAST_JOINTS);
  const [first, second] = tilings.filter(({ joints, slack }) => joints.length === 0 && slack === LEAST_SLACK);
  const isChequered = second && Math.abs(first.tone - second.tone) <= MOST_CHEQUERED * contrast;
  if (ruled.length === 0 && !isChequered) return undefined;

  const bitmap = blankBitmap(scene);
  bitmap.rgba.set(scene.bitmap.rgba);
  for (const tiles of ruled) paintOutLines(scene, tiles, pixelsOf(bitmap));
  if (isChequered) paintOver(scene, second, first, pixelsOf(bitmap));
  return bitmap;
}

function paintOver(scene: Scene, { tone, slack }: Tiles, like: Tiles, pixels: Int32Array): void {
  const pixel = pixels[pixelAt(scene, like.cell)];
  for (let row = 0, at = 0; row < scene.rows; row++)
    for (let cell = cellAt(scene, row, 0), end = cell + scene.cols; cell < end; cell++, at++)
      if (
        Math.abs(scene.lightness[cell] - tone) <= slack &&
        !scene.spots.some((spot) => isOnSpot(spot, [row, at - row * scene.cols]))
      )
        pixels[at] = pixel;
}

/** Along rows, and then along columns, which also closes the crossings. Each half of a line takes its own side's colour. */
function paintOutLines(scene: Scene, tiles: Tiles, pixels: Int32Array): void {
  const { rows, cols, lightness, bitmap } = scene;
  const kinds = lightness.map((each) => (Math.abs(each - tiles.tone) <= tiles.slack ? TILE : 0));
  for (const spot of scene.spots) eachSpan(spot, scene, (from, to) => kinds.fill(SPOT, from, to));
  const own = 4 * pixelAt(scene, tiles.cell);
  /** Blur spreads a line's ink into the pixel on each side, but doesn't add to it. Beside a spot it is mixed with colour. */
  function inkOf({ from, length, step }: Joint): number {
    const inset = (cell: number): number => (kinds[cell] === SPOT ? 1 : -1);
    let ink = 0;
    for (let i = inset(from - step); i < length - inset(from + length * step); i++) {
      const at = 4 * pixelAt(scene, from + i * step);
      const apart = (channel: number): number => Math.abs(bitmap.rgba[at + channel] - bitmap.rgba[own + channel]);
      ink += Math.max(apart(0), apart(1), apart(2));
    }
    return ink;
  }
  // Where walls are drawn as stronger lines, up to half of the joints are walls.
  const [faintest, usual] = [0.1, 0.4].map((share) => quantileOf(tiles.joints.map(inkOf), share));
  const mostInk = Math.min(EVEN * faintest + 6 * (usual - faintest), UNEVEN * faintest);

  for (const { step, side } of tiles.axes) {
    const [lines, length] = step === 1 ? [rows, cols] : [cols, rows];
    for (let line = 0; line < lines; line++) {
      const first = step === 1 ? cellAt(scene, line, 0) : cellAt(scene, 0, line);
      let [lastEnd, lastLength] = [-Infinity, 0];
      for (let from = 0, to = 1; from < length; from = to++) {
        if (!kinds[first + from * step]) continue;
        while (to < length && kinds[first + to * step]) to++;
        const joint = { from: first + lastEnd * step, length: from - lastEnd, step };
        // The other run may be the margin, or a tile that a wall cuts short.
        const isBesideTile = isTileSide(to - from, side) || isTileSide(lastLength, side);
        const hasSource = Math.min(to - from, lastLength) >= 2;
        [lastEnd, lastLength] = [to, to - from];
        if (!isBesideTile || !hasSource || joint.length > widestLine(side)) continue;
        const [before, after] = [joint.from - 2 * step, joint.from + (joint.length + 1) * step];
        const isCrossing = kinds[before] === JOINED && kinds[after] === JOINED;
        if (inkOf(joint) > (isCrossing ? CROSSING : 1) * mostInk) continue;
        // A spot doesn't grow.
        const sources = [kinds[before] === SPOT ? after : before, kinds[after] === SPOT ? before : after];
        for (let i = -1; i <= joint.length; i++) {
          const cell = joint.from + i * step;
          if (kinds[cell] === SPOT) continue;
          pixels[pixelAt(scene, cell)] = pixels[pixelAt(scene, sources[2 * i < joint.length ? 0 : 1])];
          kinds[cell] = JOINED;
        }
      }
    }
  }
}
