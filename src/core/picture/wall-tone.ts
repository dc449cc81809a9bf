// Whether a picture's walls are its dark parts or its light ones. Several signs each speak for one tone. None asks which
// tone leaves a route: in a blocked maze, the walls themselves would be one.
import { cellAt, OPEN, type Point } from '../grid/grid.ts';
import { isInside } from '../grid/points.ts';
import { shareOfRim } from '../grid/rim.ts';
import { breadthOf, centreOf, lengthOf } from './box.ts';
import { frameSign } from './frame-sign.ts';
import { isWithin } from './outline.ts';
import { isBar, type Spot } from './spot.ts';
import type { Tone } from './tones.ts';
import type { Walls } from './walls.ts';

export interface Verdict {
  likelier: Tone;
  isSure: boolean;
  /** Whether any sign speaks for the other tone. */
  isDisputed: boolean;
}

/** How strongly it speaks for `walls` being the walls, and the `other` tone the floor. */
type Sign = (walls: Walls, other: Walls, marks: Spot[]) => number;

/** How far ahead a tone must be. Most walls are dark, so dark also wins where no sign speaks for light. */
const LEAD = { dark: 1, light: 3 };
/** In corridors. */
const THICKEST_WALLS = 8;
const MOST_RIM_OF_WALLS = 0.35;

const SIGNS: Sign[] = [markSign, widthSign, piecesSign];

export function verdictOn(dark: Walls, light: Walls, marks: Spot[]): Verdict {
  const dots = marks.filter((mark) => !isBar(mark));
  const [darkFrame, lightFrame] = [frameSign(dark, light, dots), frameSign(light, dark, dots)];
  const scoreOf = (walls: Walls, other: Walls, frame: number): number =>
    SIGNS.reduce((sum, sign) => sum + sign(walls, other, dots), darkFrame + lightFrame > 0 ? frame : rimSign(walls));
  const [forDark, forLight] = [scoreOf(dark, light, darkFrame), scoreOf(light, dark, lightFrame)];
  if (forLight > forDark)
    return { likelier: 'light', isSure: forLight - forDark >= LEAD.light, isDisputed: forDark > 0 };
  return { likelier: 'dark', isSure: forLight === 0 || forDark - forLight >= LEAD.dark, isDisputed: forLight > 0 };
}

/** A dot that has one tone all round it lies on the floor. */
function markSign(walls: Walls, _other: Walls, marks: Spot[]): number {
  const { ink, outline, corridor } = walls;
  const isFree = (mark: Spot): boolean => {
    const [row, col] = centreOf(mark);
    const radius = 0.55 * lengthOf(mark) + 1.5;
    const around = Array.from({ length: 16 }, (_, i): Point => {
      const angle = (i * Math.PI) / 8;
      return [Math.round(row + radius * Math.sin(angle)), Math.round(col + radius * Math.cos(angle))];
    });
    return around.every((at) => isInside(ink, at) && ink.cells[cellAt(ink, ...at)] === OPEN);
  };
  const fits = (mark: Spot): boolean => lengthOf(mark) < 0.9 * corridor && isWithin(outline, centreOf(mark));
  return 2 * marks.filter((mark) => fits(mark) && isFree(mark)).length;
}

/** Walls are seldom much wider than corridors. Where they are, marks as narrow as the corridors show it. */
function widthSign(walls: Walls, other: Walls, marks: Spot[]): number {
  const [wall, corridor] = [widthOfTone(walls, other), widthOfTone(other, walls)];
  const areMarksNarrow =
    corridor <= THICKEST_WALLS * wall &&
    marks.length > 0 &&
    marks.every((mark) => breadthOf(mark) ** 2 < wall * corridor);
  if (2 * wall > corridor || areMarksNarrow || other.areScattered) return 0;
  return marks.length > 0 ? 3 : 2;
}

/** Each tone is measured within its own main part and within the other's. Only the narrower is free of margins. */
function widthOfTone(walls: Walls, other: Walls): number {
  return Math.min(walls.thickness, other.corridor);
}

/** The floor hangs together, but for a blocked way or two. Walls fall apart where no frame holds them. */
function piecesSign(walls: Walls, other: Walls): number {
  if (walls.areScattered && !other.areScattered && walls.pieces > other.pieces) return 4;
  return walls.pieces >= Math.max(4, 2.5 * other.pieces) ? 2 : 0;
}

/** With no frame, most of the picture's edge is floor. */
function rimSign({ ink }: Walls): number {
  return shareOfRim(ink) < MOST_RIM_OF_WALLS ? 1 : 0;
}
