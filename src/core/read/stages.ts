// Reads a drawn maze or board in stages: cut out the lines, unwrap code, set the numbers aside, and try the dialects.
// What they refuse is read from its structure.
import { charFor } from '../draw/picture.ts';
import { cellAt, type Ends } from '../grid/grid.ts';
import { lowestRow } from '../grid/points.ts';
import type { Budget } from '../limits.ts';
import { invalid, Problem } from '../problem.ts';
import { option, say } from '../sentence.ts';
import { counted, quote } from '../wording.ts';
import { ALL_MARKS, charactersOf, type Dialect, type Dialects } from './dialect.ts';
import { type Drawing, readDrawing, refuseControls } from './drawing.ts';
import { findEnds } from './ends.ts';
import { isExact, type Source } from './lines.ts';
import { charactersIn, gridOfPicture } from './picture-scan.ts';
import type { Reading } from './reading.ts';
import { separatorOf } from './structure/cells.ts';
import { type NamedPoints, unwrapCode } from './structure/code.ts';
import { type Inferred, infer, NoEnds, type Question, readingOf } from './structure/infer.ts';
import { lookalike, UNDERSCORES } from './structure/lookalikes.ts';
import { type Framed, splitOffNumbers } from './structure/number-lines.ts';
import { type Meaning, meaningOf } from './structure/sizes.ts';
import { drawSketch, type Sketch, sketchOf } from './structure/sketch.ts';
import { walk } from './structure/walk.ts';

/** What the caller can say about how a file is written. */
export interface ReadingOptions {
  wallChars?: string;
  /** Characters that are open in any dialect. */
  terrain?: string;
  marks?: [start: string, end: string];
  openValues?: number[];
  /** The source holds just the lines that the caller asked for. */
  lines?: unknown;
  coords?: 'rowcol' | 'colrow';
}

export interface Wanted extends Partial<Ends>, Pick<Question, 'pointer' | 'needsEnds' | 'isPlainWalk' | 'isOneWay'> {
  /** See FloorRules. */
  lowestPoint: number;
  /** Set where an answer has no place to say what was inferred. */
  dialectsOnly?: boolean;
}

export interface Drawn {
  drawing: Drawing;
  ends?: Ends;
  /** Set if anything was inferred. */
  reading?: Reading;
  /** With such walls, "no path" is no answer. */
  wallsAreGuessed?: boolean;
  endIsHole?: boolean;
}

/** A drawing without what stood around it. */
interface Bare extends NamedPoints {
  source: Source;
  framed?: Framed;
  wasWrapped: boolean;
}

const STEPS_PER_CELL = 12;
const LONG_CELL = /(^|[\s,;])(-\d|\d\d+\s*([,;\t]|$| \d))|true|false/i;

export function readDrawn(
  source: Source,
  dialects: Dialects,
  options: ReadingOptions,
  asked: Wanted,
  budget: Budget,
): Drawn {
  const bare = bareDrawing(source, options, budget);
  const [start, end] = [asked.start ?? bare.start, asked.end ?? bare.end];
  const hasPoints = (bare.framed?.above.length ?? 0) + (bare.framed?.below.length ?? 0) > 1;
  const lowestPoint = Math.max(asked.lowestPoint, lowestRow([start, end]));
  const wanted = { ...asked, start, end, lowestPoint };
  const isByOptions =
    options.marks ||
    options.openValues ||
    (options.wallChars !== undefined && hasLongCells(bare.source, options, budget));

  let drawing: Drawing | undefined;
  let refusal: Problem | undefined;
  try {
    if (!isByOptions) {
      drawing = readDrawing(
        bare.source,
        dialects,
        { wallChars: options.wallChars, terrain: options.terrain, lowestPoint },
        budget,
      );
      const ends = wanted.needsEnds
        ? findEnds(drawing, { start, end, pointer: wanted.pointer, terrain: options.terrain })
        : undefined;
      if (options.wallChars !== undefined || wanted.dialectsOnly || !mayHaveOtherWalls(drawing, bare))
        return checked(bare, options, wanted, inDialect(bare, drawing, ends, asked));
    }
  } catch (error) {
    if (!(error instanceof Problem && error.code === 'invalid_input') || wanted.dialectsOnly) throw error;
    refusal = error;
  }

  const named =
    options.wallChars === undefined &&
    !options.openValues &&
    source.pointer === undefined &&
    lookalike(bare.source.lines);
  if (named) throw named;
  if (refusal && !drawing && options.wallChars !== undefined) throw refusal;
  const rules = {
    ...wanted,
    wasRefused: refusal !== undefined,
    lowestPoint: hasPoints ? Math.max(lowestPoint, 0) : lowestPoint,
  };
  try {
    const drawn = fromStructure(bare, drawing, dialects, options, rules, budget);
    if (drawn) return checked(bare, options, wanted, drawn);
  } catch (error) {
    // Of a drawing in a dialect, the dialect knows best what is missing.
    if (!(error instanceof NoEnds && drawing && refusal)) throw error;
  }
  if (drawing && !refusal)
    return checked(
      bare,
      options,
      wanted,
      inDialect(
        bare,
        drawing,
        wanted.needsEnds ? findEnds(drawing, { ...wanted, terrain: options.terrain }) : undefined,
        asked,
      ),
    );
  throw (
    refusal ??
    invalid(say`nothing shows which cells are the walls; name them with ${option('wallChars')}`, {
      pointer: '/wallChars',
    })
  );
}

function bareDrawing(source: Source, { wallChars = '', terrain = '', marks }: ReadingOptions, budget: Budget): Bare {
  if (isExact(source)) return { source, wasWrapped: false };
  const code = unwrapCode(source.lines, wallChars + terrain + (marks?.join('') ?? ''), budget);
  const inner = code?.source ?? source;
  const framed = isExact(inner) ? undefined : splitOffNumbers(inner.lines);
  const hasNumbers = framed !== undefined && framed.above.length + framed.below.length > 0;
  return {
    ...code,
    source: framed ? { lines: framed.lines } : inner,
    framed,
    wasWrapped: code !== undefined || hasNumbers,
  };
}

/** Walls of 0 fit the dialect of 1 on 0, and walls of B pass for marks that points have overruled. */
function mayHaveOtherWalls({ picture, dialect }: Drawing, { wasWrapped }: Bare): boolean {
  if (wasWrapped && dialect.walls === '1') return true;
  const corners = [cellAt(picture, 0, 0), cellAt(picture, 0, picture.cols - 1), cellAt(picture, picture.rows - 1, 0)];
  const [char, ...others] = corners.map((cell) => charFor(picture, picture.codes[cell]));
  return picture.rows > 2 && picture.cols > 2 && /[SEFGAB]/i.test(char) && others.every((other) => other === char);
}

function hasLongCells({ lines }: Source, { wallChars = '' }: ReadingOptions, budget: Budget): boolean {
  if (!lines.some(({ text }) => /[\s,;]/.test(text) && LONG_CELL.test(text))) return false;
  const rows = lines.filter(({ text }) => /\d[\s,;]+-?\d|(true|false)\W/i.test(text));
  return (
    rows.length * 2 >= lines.count(({ text }) => /\S/.test(text)) &&
    separatorOf(rows, wallChars, () => budget.spend(rows.length)) !== undefined
  );
}

function inDialect(bare: Bare, drawing: Drawing, ends: Ends | undefined, asked: Wanted): Drawn {
  if (!bare.wasWrapped) return { drawing, ends };
  const by = asked.start && asked.end ? 'options' : bare.start || bare.end ? 'numbers' : 'marks';
  return { drawing, ends, reading: readingOf(sketchOf(drawing), drawing.dialect.walls, ends && { ...ends, by }) };
}

function fromStructure(
  bare: Bare,
  read: Drawing | undefined,
  dialects: Dialects,
  options: ReadingOptions,
  wanted: Wanted & { wasRefused: boolean },
  budget: Budget,
): Drawn | undefined {
  const { wallChars, terrain = '', openValues } = options;
  const { noun, harmlessGaps } = dialects;
  const named = (wallChars ?? '') + terrain + (options.marks?.join('') ?? '');
  const rules = {
    noun,
    named,
    openValues,
    marks: options.marks,
    harmlessGaps,
    lowestPoint: wanted.lowestPoint,
    isCut: options.lines !== undefined,
  };
  const cut = read ? undefined : drawSketch(bare.source, rules, budget);
  const sketch = read ? sketchOf(read) : cut;
  if (!sketch) return undefined;
  budget.spend(sketch.picture.codes.length * STEPS_PER_CELL);
  const present = charactersIn(sketch.picture);
  refuseControls(sketch, present);
  // A dialect has refused these very characters for their layout, and its doubt stands.
  const isDialect = (dialect: Dialect): boolean =>
    [...present.keys()].every((char) => (charactersOf(dialect) + terrain).includes(char));
  if (cut && cut.separator === undefined && named === terrain && dialects.list.some(isDialect) && wanted.wasRefused)
    return undefined;
  const charOf = (name: string): string => [...present.keys()].find((char) => sketch.nameOf(char) === name) ?? name;
  const numbers = numbersOf(bare, sketch, options);
  const inferred = infer(sketch, dialects, {
    ...wanted,
    terrain,
    walls: openValues ? '#' : wallChars && namedWalls(wallChars, terrain, charOf, present),
    marks: options.marks && [charOf(options.marks[0]), charOf(options.marks[1])],
    numbers,
    colFirst: options.coords === 'colrow',
    admits: (floor) => {
      cut?.checkCut(floor);
      // Spaces between walls alone are floor as likely as separators.
      return !(cut?.separator === ' ' && floor === undefined && !openValues && wallChars === undefined);
    },
  });
  if (!inferred) return undefined;
  if (openValues && sketch.counts.size === 1 && present.has('#'))
    throw invalid(say`no cell has any of the ${option('openValues')}, ${openValues.slice(0, 8).join(', ')}`, {
      pointer: '/openValues',
    });
  const { walls, floor = '.', grid, ends, isGuess } = inferred;
  const by = ends?.by === 'options' && (bare.start === wanted.start || bare.end === wanted.end) ? 'numbers' : ends?.by;
  const isAllGiven = (wallChars !== undefined || openValues) && (by === undefined || by === 'options' || options.marks);
  const reading = isAllGiven && !bare.wasWrapped ? undefined : readingOf(sketch, walls, ends && by && { ...ends, by });
  showStandIns(sketch, inferred);
  const { picture, source, rows } = sketch;
  const drawing = {
    picture,
    source,
    rows,
    grid,
    present,
    dialect: { walls, floor: sketch.nameOf(floor) === floor ? floor : '.', marks: ALL_MARKS },
  };
  return { drawing, ends: ends && { start: ends.start, end: ends.end }, reading, wallsAreGuessed: isGuess };
}

/** `wallChars=-1` means the value, where the drawing has it. */
function namedWalls(
  wallChars: string,
  terrain: string,
  charOf: (name: string) => string,
  present: Map<string, number>,
): string {
  const values = wallChars.split(',').map(charOf);
  const areValues = values.some((char, i) => char !== wallChars.split(',')[i] && present.has(char));
  return (areValues ? values.filter((char) => present.has(char)) : [...wallChars])
    .filter((char) => !terrain.includes(char))
    .join('');
}

/** An answer draws a longer value as "#" or ".". */
function showStandIns({ picture, nameOf }: Sketch, { walls }: Inferred): void {
  picture.glyphs = picture.glyphs.map((char) => (nameOf(char) === char ? char : walls.includes(char) ? '#' : '.'));
}

function numbersOf(
  { framed }: Bare,
  { picture }: Pick<Sketch, 'picture'>,
  { wallChars }: ReadingOptions,
): Meaning | undefined {
  if (!framed) return undefined;
  const meaning = meaningOf(framed, picture);
  if (meaning) return meaning.points.length > 0 ? meaning : { points: framed.labelled, counted: false };
  const { above, below } = framed;
  const all = [...above, ...below];
  // With the walls named, a count or a footer is only skipped. A size that doesn't fit may mean that rows are missing.
  if (wallChars !== undefined && above.flatMap(({ values }) => values).length < 2)
    return { points: all.flatMap(({ values }) => values).slice(1), counted: false };
  const size = `${counted(picture.rows, 'row')} and ${counted(picture.cols, 'column')}`;
  throw invalid(
    say`${quote(all.map(({ text }) => text.trim()).join(' / '))} is not the size or the ends of the drawing, which has ${size}; correct the numbers, or if no row is missing, leave them out with ${option('lines')}`,
    { line: all[0].number },
  );
}

/** What holds for any reading: the numbers fit, and no wall lies between two cells. */
function checked(bare: Bare, options: ReadingOptions, wanted: Wanted, drawn: Drawn): Drawn {
  const { drawing, ends } = drawn;
  numbersOf(bare, drawing, options);
  const { picture, present, dialect } = drawing;
  if (dialect.walls.includes('_') && present.has('_') && present.has('|')) {
    const between = gridOfPicture(picture, dialect.walls.replaceAll('_', ''));
    const isFloored = (cell: number): boolean => picture.codes[cell] === present.get('_');
    if (ends && walk(between, ends, isFloored).steps !== walk(drawing.grid, ends).steps)
      throw invalid(UNDERSCORES, sketchOf(drawing).place);
  }
  return bare.isHole && bare.end === wanted.end ? { ...drawn, endIsHole: true } : drawn;
}
