// The marks as a file, in each format.
import { stringify } from 'csv-stringify/sync';
import { printable } from '../../core/wording.ts';
import { isRightAnswer } from '../../services/maze/exam.ts';
import { mainFault } from './main-fault.ts';
import type { Submission } from './mark.ts';
import { type Outline, tableFor, yesOrNo } from './table.ts';

export const REPORTS = { text: textOf, csv: csvOf, json: jsonOf, gradescope: gradescopeOf };

const NOT_RECURSIVE = 'No method of this program can call itself, but the assignment asks for a recursive findpath().';

const mainFaultInFull = (submission: Submission): string => mainFault(submission, ({ detail }) => detail);

/** Whether all its right answers are in the specified layout. Undefined if none is right. */
function hasExactFormat({ results }: Submission): boolean | undefined {
  const right = results.filter(isRightAnswer);
  return right.length > 0 ? right.every(({ exactFormat }) => exactFormat) : undefined;
}

function textOf(all: Submission[], outline: Outline): string {
  const table = tableFor(outline);
  return `${[table.head, ...all.map(table.row), table.foot(all)].join('\n')}\n`;
}

function csvOf(all: Submission[], { mazes, isJava }: Outline): string {
  const head = [
    'name',
    'passed',
    'total',
    'wholeFile',
    ...Array.from({ length: mazes }, (_, i) => `maze ${i + 1}`),
    'main fault',
    'exact format',
    ...(isJava ? ['recursive'] : []),
  ];
  const rows = all.map((each) => [
    printable(each.name),
    each.passed,
    each.results.length,
    each.results[mazes].verdict,
    ...each.results.slice(0, mazes).map(({ verdict }) => verdict),
    mainFaultInFull(each),
    yesOrNo(hasExactFormat(each)),
    ...(isJava ? [yesOrNo(each.recursive)] : []),
  ]);
  // A spreadsheet may split at semicolons too, or trim a cell, and what follows must not be a formula either.
  const safe = (text: string): string =>
    text.replace(/(;\s*|^\s+)(?=[=+@-])/g, (lead) => (lead.includes(';') ? `${lead}'` : `'${lead}`));
  const csv = stringify([head, ...rows], { escape_formulas: true, cast: { string: safe } });
  // Without this mark, Excel takes the file for a legacy encoding.
  return /[^\0-\x7f]/.test(csv) ? `\ufeff${csv}` : csv;
}

function jsonOf(all: Submission[], { mazes }: Outline): string {
  const submissions = all.map((each) => {
    const { name, passed, recursive, results } = each;
    const whole = results[mazes];
    return {
      name,
      passed,
      total: results.length,
      recursive,
      mainFault: mainFaultInFull(each) || undefined,
      wholeFile: whole.verdict,
      wholeFileDetail: whole.detail,
      wholeFileCause: whole.cause,
      wholeFileExactFormat: whole.exactFormat,
      cases: results
        .slice(0, mazes)
        .map(({ verdict, detail, cause, exactFormat }) => ({ verdict, detail, cause, exactFormat })),
    };
  });
  return safeJson({ submissions });
}

/** Gradescope's results.json, for one submission. */
function gradescopeOf([{ results, recursive }]: Submission[], { mazes }: Outline): string {
  const tests = results.map(({ isPassed, detail }, index) => ({
    name: index < mazes ? `Maze ${index + 1}` : 'The whole file',
    score: Number(isPassed),
    max_score: 1,
    output: detail,
  }));
  return safeJson({ output: recursive === false ? NOT_RECURSIVE : undefined, tests });
}

/** JSON escapes only some of the characters that a terminal obeys. */
function safeJson(value: object): string {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escaped)}\n`;
}
