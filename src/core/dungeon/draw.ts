import { filledBytes, textOfAscii } from '../grid/bytes.ts';
import { isTunnel, pointOfPlace, type Settings } from './dungeon.ts';
import type { View } from './view.ts';

const [NORTH, SOUTH, EAST, WEST] = [1, 2, 4, 8];
const [SPACE, DASH, BAR] = [32, 45, 124];
/** Terminal cells are about twice as tall as they are wide, so places are four columns and two lines apart. */
const PITCH = 4;

type Sign = 'P' | 'M' | 'm' | 'A' | 'B' | '$' | 'C' | 'T';

function signAt(view: View, place: number): Sign {
  if (place === view.at) return 'P';
  const monster = view.monsterAt(place);
  if (monster) return monster === 'unhurt' ? 'M' : 'm';
  if (place === view.start) return 'A';
  if (place === view.end) return 'B';
  if (view.treasureAt(place)) return '$';
  return isTunnel(view.exitsAt(place)) ? 'T' : 'C';
}

/** The line and the column of a place's sign. */
export function spotOf(settings: Omit<Settings, 'seed'>, place: number): [line: number, column: number] {
  const [row, col] = pointOfPlace(settings, place);
  return settings.wrapping ? [1 + 2 * row, 2 + PITCH * col] : [2 * row, PITCH * col];
}

/** A passage that wraps shows as a stub at the rim, on both sides. */
export function drawDungeon(view: View): string[] {
  const { rows, cols } = view.settings;
  const [top, left] = spotOf(view.settings, 0);
  const width = PITCH * (cols - 1) + 1 + 2 * left;
  const height = 2 * rows - 1 + 2 * top;
  const canvas = filledBytes(width * height, SPACE);

  for (let row = 0, place = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, place++) {
      const exits = view.exitsAt(place);
      if (exits === 0) continue;
      const at = (top + 2 * row) * width + left + PITCH * col;
      canvas[at] = signAt(view, place).charCodeAt(0);
      if (exits & NORTH) canvas[at - width] = BAR;
      if (exits & SOUTH) canvas[at + width] = BAR;
      // Each place draws two of a passage's three dashes, so one that leads into fog visibly falls short.
      if (exits & EAST) canvas[at + 1] = canvas[at + 2] = DASH;
      if (exits & WEST) canvas[at - 1] = canvas[at - 2] = DASH;
    }
  }
  const text = textOfAscii(canvas);
  const lines: string[] = [];
  for (let line = 0; line < height; line++) lines.push(text.slice(line * width, (line + 1) * width));
  return lines;
}
