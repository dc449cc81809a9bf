// Rows pasted from a program: nested lists, a list of strings, or a block in triple quotes.
import { List } from '../../grid/list.ts';
import { type Budget, checkItems } from '../../limits.ts';
import { TextBuilder } from '../../long-text.ts';
import { invalid } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { quote } from '../../wording.ts';
import { isBlank, type Lines, LONGEST_REMARK, type Source } from '../lines.ts';
import { numbersOn } from '../numbers.ts';
import { isShellNoise } from '../surroundings.ts';
import { type NamedPoints, pointsIn } from './named-points.ts';
import { type Run, runsOfRows } from './row-literals.ts';

export interface Unwrapped {
  source: Source;
  points: NamedPoints;
}

const CODE_WITHIN = 60;
const STEPS_PER_CHAR = 10;
const OPENS_ROWS = /[[{(]\s*([[{("']|$)|= ?\[[\d ,]+;|^\s*[[{("'].*[\]})"']/;
const BLOCK_QUOTE = /"""|'''|`(?=;?$)/;
/** Undefined if the text is no code. A bracket or a quote that is `named` is a cell. */
export function unwrapCode(lines: Lines, named: string, budget: Budget): Unwrapped | undefined {
  if (/[[\]{}()"'`]/.test(named)) return undefined;
  let seemsCode = false;
  for (let i = 0; i < Math.min(lines.length, CODE_WITHIN) && !seemsCode; i++) {
    const { text } = lines.get(i);
    const ends = text.length > LONGEST_REMARK ? text.slice(0, LONGEST_REMARK) + text.slice(-8) : text;
    if (BLOCK_QUOTE.test(ends) && !ends.includes('```')) return quotedBlock(lines, i);
    seemsCode = OPENS_ROWS.test(ends);
  }
  if (!seemsCode) return undefined;

  const builder = new TextBuilder();
  for (const { text } of lines) builder.add(`${text}\n`);
  const text = builder.text();
  budget.spend(text.length * STEPS_PER_CHAR);
  const run = theArray(text, lines.get(0).number, budget);
  if (!run) return undefined;
  const around = text.slice(0, run.from) + text.slice(run.to);
  if (!run.opened && !isOnlyWords(around)) return undefined;
  if (run.opened && !run.closed) {
    const next = text.slice(run.to, run.to + LONGEST_REMARK).trim();
    const found = next === '' ? 'the text ends there' : `${quote(next.split('\n')[0])} follows`;
    throw invalid(`after this row of the array, expected another row or a closing bracket, but ${found}`, {
      line: run.rows[run.rows.length - 1].number,
    });
  }
  // Among bare strings, a title may have its quotes too.
  const hasTitle =
    !run.opened && [run.rows[0], run.rows[run.rows.length - 1]].some(({ text }) => /[a-z]{3} \w/.test(text));
  return {
    source: { lines: List.of(run.rows), exact: hasTitle ? undefined : true },
    points: pointsIn(around, run.isMatrix),
  };
}

/** A program may also list its directions or its points, which are narrow. */
function theArray(text: string, firstLine: number, budget: Budget): Run | undefined {
  let found: Run | undefined;
  for (const run of runsOfRows(text, firstLine, (rows) => checkItems(rows, 'rows or more in this array', budget))) {
    if (found && !found.isNarrow && run.isNarrow) continue;
    if (found && found.isNarrow === run.isNarrow && (found.opened || run.opened)) {
      throw invalid(
        say`another array begins here, or the one on line ${found.rows[0].number} is broken before here; say where the drawing is with ${option('lines')}`,
        { line: run.rows[0].number },
      );
    }
    found = run;
  }
  return found;
}

/** Rows with no list around them count only if every row has its brackets or its quotes. */
function isOnlyWords(around: string): boolean {
  if (around.length > CODE_WITHIN * LONGEST_REMARK) return false;
  return around.split('\n').every((text) => {
    const isCount = text.trim().length < 12 && numbersOn(text) !== undefined;
    return isBlank(text) || isShellNoise(text) || isCount || /\p{L}{3}/u.test(text);
  });
}

function quotedBlock(lines: Lines, opening: number): Unwrapped | undefined {
  const first = lines.get(opening);
  const closing = lines.findIndex(({ text }, i) => i > opening && BLOCK_QUOTE.test(text));
  if (closing < 0 || !/[=(]\s{0,8}[rf]?("""|'''|`)|^\s*"""$/.test(first.text)) return undefined;
  const inside = lines.slice(opening, closing + 1).map(({ text, number }, i) => {
    const pieces = i === 0 || i === closing - opening ? text.split(BLOCK_QUOTE, 2) : [text];
    return { text: i === 0 ? pieces[1].replace(/^\\$/, '') : pieces[0], number };
  });
  // A docstring.
  if (inside.some(({ text }) => /[a-z]{3} [a-z]{2}/.test(text))) return undefined;
  const around = [...lines.slice(0, opening), ...lines.slice(closing, closing + CODE_WITHIN)];
  return { source: { lines: inside }, points: pointsIn(around.map(({ text }) => text).join('\n')) };
}
