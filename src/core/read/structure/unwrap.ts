// Takes from a drawing what stands around it, and later checks that this agrees with how the drawing was read.
import { cellAt, OPEN } from '../../grid/grid.ts';
import { showPoint } from '../../grid/points.ts';
import type { Budget } from '../../limits.ts';
import { invalid } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { quote } from '../../wording.ts';
import { isExact, type Line, type Lines, LONGEST_REMARK, type Source } from '../lines.ts';
import type { Drawn, Purpose, ReadingOptions } from '../request.ts';
import { withoutCaptions, withoutPrefix, withoutRulers } from './captions.ts';
import { unwrapCode } from './code.ts';
import type { NamedPoints } from './named-points.ts';
import { type NumberLines, splitOffNumbers } from './number-lines.ts';
import { meaningOrRefusal } from './sizes.ts';
import { withoutTableRules } from './tables.ts';

/** It has a point only if the caller gave none in its place. */
export interface Bare extends NamedPoints {
  source: Source;
  numbers?: NumberLines;
  /** A remark that says that 0 is the wall. */
  legend?: Line;
  wasWrapped: boolean;
}

const NEAR_THE_ENDS = 6;
const ZERO_IS_WALL =
  /\b0 ?([=:-]|is|are|means) ?(an? )?(wall|block|obstacle)|\b1 ?([=:-]|is|are|means) ?(an? )?(open|path|free|floor)/i;
const MARKDOWN_RULE = /^\s*\| ?:?-{3,40}:? ?\| ?:?-{3}/;

export function unwrap(source: Source, options: ReadingOptions, asked: Purpose, budget: Budget): Bare {
  if (isExact(source)) return { source, wasWrapped: false };
  const { wallChars, terrain = '', marks = [] } = options;
  const named = (wallChars ?? '') + terrain + marks.join('');
  if (
    !named.includes('|') &&
    source.lines.length > 2 &&
    MARKDOWN_RULE.test(source.lines.get(1).text) &&
    /^\s*\|[^|-]/.test(source.lines.get(0).text) &&
    source.lines.count(({ text }) => text.includes('---')) === 1
  )
    throw invalid('this looks like a Markdown table; send its cells with commas between them, or with nothing', {
      line: source.lines.get(1).number,
    });
  const legend = legendIn(source.lines);
  const code = unwrapCode(source.lines, named, budget);
  const points = code && {
    ...code.points,
    ...(asked.start && { start: undefined }),
    ...(asked.end && { end: undefined, isHole: false }),
  };
  const inner = code?.source ?? source;
  if (isExact(inner) || options.lines) return { ...points, source: inner, legend, wasWrapped: code !== undefined };

  const unquoted = withoutPrefix(inner.lines, named);
  const unruled = options.openValues ? unquoted : withoutTableRules(withoutRulers(unquoted), named, budget);
  const numbers = splitOffNumbers(unruled, wallChars ?? '');
  const between = numbers?.lines ?? unruled;
  const lines = wallChars === undefined ? between : withoutCaptions(between, wallChars, named);
  const wasWrapped = code !== undefined || unruled !== inner.lines || lines.length < inner.lines.length;
  return { ...points, source: { lines }, numbers, legend, wasWrapped };
}

function legendIn(lines: Lines): Line | undefined {
  for (let i = 0; i < Math.min(lines.length, NEAR_THE_ENDS); i++) {
    for (const line of [lines.get(i), lines.get(lines.length - 1 - i)])
      if (line.text.length < LONGEST_REMARK && ZERO_IS_WALL.test(line.text)) return line;
  }
  return undefined;
}

export function checkAround(bare: Bare, { drawing, ends }: Drawn, options: ReadingOptions): void {
  const { grid, dialect, present } = drawing;
  if (bare.numbers) meaningOrRefusal(bare.numbers, grid, options.wallChars !== undefined);
  if (bare.legend && dialect.walls === '1' && options.wallChars === undefined) {
    const isSure = [...present.keys()].every((char) => /[01SE]/.test(char));
    throw invalid(
      say`1 is the usual wall, but this line says ${quote(bare.legend.text.trim())}${isSure ? '' : say`; name the walls with ${option('wallChars')}`}`,
      {
        line: bare.legend.number,
        fix: isSure ? { options: { wallChars: '0' } } : undefined,
      },
    );
  }
  for (const name of ['start', 'end'] as const) {
    const point = bare[name];
    if (!point || !ends || (!bare.areDoubtful && grid.cells[cellAt(grid, ...point)] === OPEN)) continue;
    const doubt = bare.areDoubtful
      ? 'may count from 1, or give x first'
      : 'is on a wall, so it may count in another way, or wall and floor may be swapped';
    throw invalid(
      say`the ${name} ${showPoint(point)} beside the array ${doubt}; give ${option('start')} and ${option('end')} as row,col counted from 0`,
    );
  }
}
