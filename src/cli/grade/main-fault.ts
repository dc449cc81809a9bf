// A submission's main fault is the one that costs it the most marks.
import { groupsOf } from '../../core/groups.ts';
import { printable } from '../../core/wording.ts';
import type { Mark } from '../../services/maze/exam.ts';
import type { Result, Submission } from './mark.ts';

/** A program that misreads its points looks for them off the maze, and so crashes too. */
const CAUSES_OF_CRASHES: Mark['cause'][] = ['swapped_axes', 'counted_from_zero'];
/** These explain only their own maze. A program that always prints NO PATH EXISTS gets `start_is_finish` on two. */
const NARROW_CAUSES: Mark['cause'][] = ['crashed', 'start_is_finish'];

/** The same for all the runs that one fault costs. Crashes are told apart by their errors, less the numbers in those. */
function faultKey({ verdict, cause, detail }: Result): string {
  if (verdict === 'crash') return detail.replace(/\d+/g, '');
  return verdict === 'format' ? verdict : (cause ?? verdict);
}

/** The first run of the commonest fault; of equally common ones, the earliest. */
function commonest(results: Result[]): Result | undefined {
  return groupsOf(results, faultKey).sort((a, b) => b.length - a.length)[0]?.[0];
}

/** The run that best shows the main fault. */
function costliest(failures: Result[]): Result | undefined {
  // Swapped axes may spoil 15 mazes, and be recognised on only 4. So the commonest cause is charged with the other 11.
  const explained = failures.filter(
    ({ verdict, cause }) => verdict === 'wrong' && cause && !NARROW_CAUSES.includes(cause),
  );
  const telling = commonest(explained);
  const isCharged = ({ verdict, cause }: Result): boolean =>
    (verdict === 'wrong' && !cause) || (verdict === 'crash' && CAUSES_OF_CRASHES.includes(telling?.cause));
  const shown = failures.map((result) => (telling && isCharged(result) ? telling : result));
  return commonest(shown);
}

/** Where nothing costs a mark, it is a flaw of format that was let pass. Where there is none of those, it is empty. */
export function mainFault({ results }: Submission, describe: (mark: Mark) => string): string {
  const run = costliest(results.filter(({ isPassed }) => !isPassed)) ?? results.find(({ exactFormat }) => !exactFormat);
  if (!run) return '';
  const where = run === results.at(-1) ? 'whole file: ' : `maze ${results.indexOf(run) + 1}: `;
  return printable((run.verdict === 'not_built' ? '' : where) + describe(run));
}
