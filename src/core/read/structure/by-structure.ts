// A drawing that no dialect reads: its cells are split, and then its walls, its floor and its ends are inferred.
import type { Budget } from '../../limits.ts';
import { invalid } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import type { Attempt } from '../by-dialect.ts';
import { ALL_MARKS, charactersOf, type Dialect, type Dialects } from '../dialect.ts';
import { refuseControls } from '../drawing.ts';
import { charactersIn } from '../picture-scan.ts';
import type { Drawn, Purpose, ReadingOptions } from '../request.ts';
import { infer, readingOf } from './infer.ts';
import { meaningOrRefusal } from './sizes.ts';
import { drawSketch, type Sketch, sketchOf } from './sketch.ts';
import type { Bare } from './unwrap.ts';

const STEPS_PER_CELL = 12;

/** Undefined where the structure tells nothing that the dialects didn't. */
export function byStructure(
  bare: Bare,
  attempt: Attempt,
  dialects: Dialects,
  options: ReadingOptions,
  purpose: Purpose,
  budget: Budget,
): Drawn | undefined {
  const { wallChars, terrain = '', openValues, marks } = options;
  const namesWalls = wallChars !== undefined || openValues !== undefined;
  const mayHavePoints = (bare.numbers?.above.length ?? 0) + (bare.numbers?.below.length ?? 0) > 1;
  const rules = {
    ...dialects,
    named: (wallChars ?? '') + terrain + (marks?.join('') ?? ''),
    openValues,
    marks,
    lowestPoint: Math.max(purpose.lowestPoint, mayHavePoints ? 0 : -1),
    isCut: options.lines !== undefined,
  };
  const cut = attempt.drawing ? undefined : drawSketch(bare.source, rules, budget);
  const sketch = attempt.drawing ? sketchOf(attempt.drawing) : cut;
  if (!sketch) return undefined;
  const { picture, source, rows, nameOf } = sketch;
  budget.spend(picture.codes.length * STEPS_PER_CELL);
  const present = charactersIn(picture);
  refuseControls(sketch, present);
  // A dialect has refused these very characters for their layout, and its doubt stands.
  const fits = (dialect: Dialect): boolean =>
    [...present.keys()].every((char) => (charactersOf(dialect) + terrain).includes(char));
  if (attempt.refusal && cut && cut.separator === undefined && dialects.list.some(fits)) return undefined;
  if (openValues && present.size === 1 && present.has('#'))
    throw invalid(say`no cell has any of the ${option('openValues')}, ${openValues.slice(0, 8).join(', ')}`, {
      pointer: '/openValues',
    });

  const inferred = infer(sketch, dialects, {
    ...purpose,
    terrain,
    walls: openValues ? '#' : wallChars && namedWalls(sketch, wallChars, terrain),
    marks: marks && [charOf(sketch, marks[0]), charOf(sketch, marks[1])],
    numbers: bare.numbers && meaningOrRefusal(bare.numbers, picture, wallChars !== undefined),
    speaksOfEnds: bare.speaksOfEnds,
    colFirst: options.coords === 'colrow',
    checkFloor: cut?.checkCut,
    // Spaces between walls alone are floor as likely as separators.
    needsFloor: cut?.separator === ' ' && !namesWalls,
  });
  if (!inferred && isTileMap(sketch))
    throw invalid(
      say`the cells are numbers, and nothing shows which are walls; if this is a tile map, list the open ones with ${option('openValues')}`,
      sketch.place,
    );
  if (!inferred) return undefined;
  const { walls, floor = '.', grid, ends, isGuess } = inferred;
  if (ends?.by !== 'marks') cut?.checkWhole();
  const by = ends?.by === 'options' && (bare.start || bare.end) ? 'numbers' : ends?.by;
  const isAllGiven = namesWalls && !bare.wasWrapped && (by === undefined || by === 'options' || marks);
  const reading = isAllGiven ? undefined : readingOf(sketch, walls, ends && by && { ...ends, by });
  // An answer draws a longer value as "#" or ".".
  picture.glyphs = picture.glyphs.map((char) => (nameOf(char) === char ? char : walls.includes(char) ? '#' : '.'));
  const dialect = { walls, floor: nameOf(floor) === floor ? floor : '.', marks: ALL_MARKS };
  return {
    drawing: { picture, source, rows, grid, present, dialect },
    ends: ends && { start: ends.start, end: ends.end },
    reading,
    wallsAreGuessed: isGuess,
  };
}

/** One longer value may be a typo, which the dialects name. */
function isTileMap({ counts, nameOf }: Sketch): boolean {
  const longer = [...counts].filter(([char]) => /^(-\d|\d\d)/.test(nameOf(char)));
  return longer.reduce((sum, [, count]) => sum + count, 0) > 1;
}

function charOf({ counts, nameOf }: Sketch, name: string): string {
  return [...counts.keys()].find((char) => nameOf(char) === name) ?? name;
}

/** `wallChars=-1` means the value, where the drawing has it. */
function namedWalls(sketch: Sketch, wallChars: string, terrain: string): string {
  const names = wallChars.split(',');
  const chars = names.map((name) => charOf(sketch, name));
  const areValues = chars.some((char, i) => char !== names[i]);
  return (areValues ? chars.filter((char) => sketch.counts.has(char)) : [...wallChars])
    .filter((char) => !terrain.includes(char))
    .join('');
}
