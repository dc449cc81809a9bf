// A submission's main fault is the one that costs it the most marks.
import { groupsOf } from '../../core/groups.ts';
import { printable } from '../../core/wording.ts';
import type { Mark } from '../../services/maze/exam.ts';
import type { Result, Submission } from './mark.ts';

/** A program that misreads its points looks for them off the maze, and so crashes too. */
const CAUSES_OF_CRASHES: Mark['cause'][] = ['swapped_axes', 'counted_from_zero'];
/** These explain no other maze's wrong answer. A program that never finds a path shows the second too. */
const NARROW_CAUSES: Mark['cause'][] = ['crashed', 'start_is_finish'];

/** The same for all the runs that one fault costs. Crashes are told apart by their errors, less the numbers in those. */
function faultOf({ verdict, cause, detail }: Result): string {
  if (verdict === 'crash') return detail.replace(/\d+/g, '');
  return verdict === 'format' ? verdict : (cause ?? verdict);
}

/** The first run of the commonest fault; of equally common ones, the earliest. */
function commonest(results: Result[]): Result | undefined {
  return groupsOf(results, faultOf).sort((a, b) => b.length - a.length)[0]?.[0];
}

/** The run that best shows the main fault. */
function mainFaultIn(failures: Result[]): Result | undefined {
  // A mistake shows its cause only on some of the mazes that it spoils, so the commonest cause is charged with the others.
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
  const run =
    mainFaultIn(results.filter(({ isPassed }) => !isPassed)) ?? results.find(({ exactFormat }) => !exactFormat);
  if (!run) return '';
  const where = run === results.at(-1) ? 'whole file: ' : `maze ${results.indexOf(run) + 1}: `;
  return printable((run.verdict === 'not_built' ? '' : where) + describe(run));
}
