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
  const blocksOf = (length: number): Part[] =>
    blocks.filter((part) => Math.abs(lengthOf(part) - length) <= 0.15 * length);
  // The largest size that is common, since the letters of a caption may be commoner.
  const side = [...new Set(blocks.map(lengthOf))]
    .sort((a, b) => b - a)
    .find((length) => blocksOf(length).length >= LEAST_BLOCKS);
  if (!side) return undefined;
  const isBanner = (part: Part): boolean =>
    part.right - part.left >= BANNER * picture.right &&
    (part.top === 0 || part.bottom === picture.bottom) &&
    4 * breadthOf(part) < lengthOf(part);
  const obstacles = parts.filter(
    (part) => part.count >= THINNEST_STROKE * side * part.stretches && breadthOf(part) >= 0.8 * side && !isBanner(part),
  );
  return obstacles.reduce<Box>(boxAround, blocksOf(side)[0]);
}
