// A map from a game or a path finder may be no maze, but many blocks scattered over open ground. Its edge is then the
// box around them, whatever title, axes or card lie beside it.
import { type Box, boxAround, breadthOf, lengthOf } from './box.ts';
import type { Part } from './flood.ts';

const LEAST_BLOCKS = 5;
/** As a share of the blocks' width. A part with thinner strokes is a letter or a line. */
const THINNEST_STROKE = 0.4;
/** A part that spans this share of the picture, from its edge, is a header or a footer. */
const BANNER = 0.95;

/** Undefined if the parts are not like that. */
export function fieldOfObstacles(parts: Part[], picture: Box): Box | undefined {
  const blocks = parts.filter((part) => part.count >= 0.7 * lengthOf(part) ** 2 && lengthOf(part) >= 3);
  // The side of the blocks that cover most, since the letters of a caption may be more.
  const counts = new Map<number, number>();
  for (const block of blocks) counts.set(lengthOf(block), (counts.get(lengthOf(block)) ?? 0) + 1);
  const [side] = [...counts]
    .filter(([, count]) => count >= 2)
    .sort((a, b) => b[0] ** 2 * b[1] - a[0] ** 2 * a[1])[0] ?? [0];
  const alike = blocks.filter((part) => Math.abs(lengthOf(part) - side) <= 0.15 * side);
  if (alike.length < LEAST_BLOCKS) return undefined;
  const isBanner = (part: Part): boolean =>
    part.right - part.left >= BANNER * picture.right &&
    (part.top === 0 || part.bottom === picture.bottom) &&
    4 * breadthOf(part) < lengthOf(part);
  const obstacles = parts.filter(
    (part) => part.count >= THINNEST_STROKE * side * part.stretches && breadthOf(part) >= 0.8 * side && !isBanner(part),
  );
  return obstacles.reduce<Box>(boxAround, alike[0]);
}
