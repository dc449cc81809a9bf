// The marks as a table for a terminal.
import { counted, printable } from '../../core/wording.ts';
import { briefly, type Mark } from '../../services/maze/exam.ts';
import { mainFault } from './main-fault.ts';
import type { Submission } from './mark.ts';

export interface Table {
  head: string;
  row(submission: Submission): string;
  foot(all: Submission[]): string;
}

/** What is known of a report before anything has been marked. */
export interface Outline {
  names: string[];
  mazes: number;
  /** Only then is it known which programs are recursive. */
  isJava: boolean;
}

const SIGNS: Record<Mark['verdict'], string> = {
  pass: '.',
  format: 'F',
  wrong: 'W',
  timeout: 'T',
  crash: 'C',
  not_built: '-',
};
const INEXACT = 'f';
const KEY = '. pass   F wrong format only   W wrong   T timeout   C crash   - not built';
const KEY_OF_INEXACT = `${INEXACT} pass, but not in exactly the specified layout; --exact makes it F`;
const LONGEST_NAME = 32;

const signOf = ({ verdict, exactFormat }: Mark): string =>
  verdict === 'pass' && !exactFormat ? INEXACT : SIGNS[verdict];

export const yesOrNo = (answer: boolean | undefined): string => (answer === undefined ? '' : answer ? 'yes' : 'no');

function footOf(all: Submission[]): string {
  const hasInexact = all.some(({ results }) => results.map(signOf).includes(INEXACT));
  const perfect = all.filter(({ passed, results }) => passed === results.length).length;
  const summary = `${perfect} of ${counted(all.length, 'submission')} passed everything.`;
  return ['', KEY, ...(hasInexact ? [KEY_OF_INEXACT] : []), summary].join('\n');
}

/** Its columns are known beforehand, so each row can be printed once it is marked. */
export function tableFor({ names, mazes, isJava }: Outline, columns = Infinity): Table {
  const width = Math.min(Math.max(4, ...names.map((name) => printable(name).length)), LONGEST_NAME);
  function line(name: string, score: string, signs: string, whole: string, recursive: string, fault: string): string {
    const cells = [
      name.padEnd(width),
      score.padStart(2 * String(mazes + 1).length + 1).padStart(6),
      signs.padEnd(Math.max(mazes, 5)),
      whole.padEnd(4),
      ...(isJava ? [recursive.padEnd(9)] : []),
    ].join('  ');
    const room = columns - cells.length - 3;
    if (fault.length <= room || fault === '') return `${cells}  ${fault}`.trimEnd();
    return `${cells.trimEnd()}\n    ${fault}`;
  }
  return {
    head: line('name', 'passed', 'mazes', 'file', 'recursive', 'main fault'),
    row(each) {
      const signs = each.results.map(signOf).join('');
      const [score, fault] = [`${each.passed}/${signs.length}`, mainFault(each, briefly)];
      return line(printable(each.name), score, signs.slice(0, -1), signs.slice(-1), yesOrNo(each.recursive), fault);
    },
    foot: footOf,
  };
}
