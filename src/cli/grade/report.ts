// The marks, for a terminal, a spreadsheet or a program.
import { stringify } from 'csv-stringify/sync';
import { counted, printable } from '../../core/wording.ts';
import { briefly, type Mark } from '../../services/maze/exam.ts';
import type { Submission } from './mark.ts';

const SIGNS: Record<Mark['verdict'], string> = {
  pass: '.',
  format: 'F',
  wrong: 'W',
  timeout: 'T',
  crash: 'C',
  not_built: '-',
};
const KEY = '. pass   F wrong format only   W wrong   T timeout   C crash   - not built';
const LONGEST_NAME = 32;
/** These don't explain the other mazes' faults. A program that never finds a path shows the second too. */
const NARROW_CAUSES: Mark['cause'][] = ['crashed', 'start_is_finish'];

/** A wrong answer matters more than its format, and the commonest known cause says most. */
function mainFault(
  { cases, wholeFile, wholeFileDetail, wholeFileCause }: Submission,
  describe: (mark: Mark) => string,
): string {
  const marks: Mark[] = [...cases, { verdict: wholeFile, detail: wholeFileDetail, cause: wholeFileCause }];
  const counts = new Map<Mark['cause'], number>();
  for (const { cause } of marks) counts.set(cause, (counts.get(cause) ?? 0) + 1);
  const weights = marks.map(({ verdict, cause }): number => {
    if (verdict === 'pass' || verdict === 'format') return Number(verdict === 'format');
    return cause && !NARROW_CAUSES.includes(cause) ? 2 + (counts.get(cause) ?? 0) : 2;
  });
  const index = weights.indexOf(weights.reduce((most, weight) => Math.max(most, weight)));
  if (weights[index] === 0) return '';
  const where = wholeFile === 'not_built' ? '' : index < cases.length ? `maze ${index + 1}: ` : 'whole file: ';
  return printable(where + describe(marks[index]));
}

export interface Table {
  head: string;
  row(submission: Submission): string;
  foot(all: Submission[]): string;
}

/** Its columns are known beforehand, so each row can be printed once it is marked. */
export function tableFor(names: string[], mazes: number, columns = Infinity): Table {
  const width = Math.min(Math.max(4, ...names.map((name) => printable(name).length)), LONGEST_NAME);
  const line = (name: string, score: string, signs: string, whole: string, fault: string): string => {
    const cells = [
      name.padEnd(width),
      score.padStart(2 * String(mazes + 1).length + 1).padStart(6),
      signs.padEnd(Math.max(mazes, 5)),
      whole.padEnd(4),
    ].join('  ');
    const room = columns - cells.length - 3;
    if (fault.length <= room) return `${cells}  ${fault}`.trimEnd();
    return `${cells.trimEnd()}\n    ${fault}`;
  };
  return {
    head: line('name', 'passed', 'mazes', 'file', 'main fault'),
    row(each) {
      const signs = each.cases.map(({ verdict }) => SIGNS[verdict]).join('');
      return line(
        printable(each.name),
        `${each.passed}/${each.total}`,
        signs,
        SIGNS[each.wholeFile],
        mainFault(each, briefly),
      );
    },
    foot: (all) =>
      `\n${KEY}\n${all.filter(({ passed, total }) => passed === total).length} of ${counted(all.length, 'submission')} passed everything.`,
  };
}

export function csvOf(all: Submission[], mazes: number): string {
  const head = [
    'name',
    'passed',
    'total',
    'wholeFile',
    ...Array.from({ length: mazes }, (_, i) => `maze ${i + 1}`),
    'main fault',
  ];
  const rows = all.map((each) => [
    printable(each.name),
    each.passed,
    each.total,
    each.wholeFile,
    ...each.cases.map(({ verdict }) => verdict),
    mainFault(each, ({ detail }) => detail),
  ]);
  // A spreadsheet may split at semicolons too, or trim a cell, and what follows must not be a formula either.
  const safe = (text: string): string =>
    text.replace(/(;\s*|^\s+)(?=[=+@-])/g, (lead) => (lead.includes(';') ? `${lead}'` : `'${lead}`));
  const csv = stringify([head, ...rows], { escape_formulas: true, cast: { string: safe } });
  // Without this mark, Excel takes the file for a legacy encoding.
  return /[^\0-\x7f]/.test(csv) ? `\ufeff${csv}` : csv;
}

/** JSON escapes only some of the characters that a terminal obeys. */
export function jsonOf(submissions: Submission[]): string {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify({ submissions }, null, 2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escaped)}\n`;
}
