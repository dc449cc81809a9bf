// `mazeway grade`: builds each submission, runs it on each maze, and reports the marks.
import { limitsOf } from '../../config.ts';
import { unmetered } from '../../core/limits.ts';
import { Problem } from '../../core/problem.ts';
import { counted, printable } from '../../core/wording.ts';
import { textOfField } from '../../services/input/content.ts';
import { type Exam, examOf } from '../../services/maze/exam.ts';
import { problemAnswer } from '../../wire/answer.ts';
import { bodyTooLarge } from '../../wire/body-size.ts';
import { audienceOf } from '../../wire/terms.ts';
import { CommandError, EXIT, refusalOf } from '../client.ts';
import { readFiles } from '../files.ts';
import { localConfig } from '../local.ts';
import { writeOutput } from '../output-file.ts';
import { type Builder, shellBuilder } from './builder.ts';
import { type Entry, entriesOf, refuseNetworkShares } from './entries.ts';
import { javaBuilder } from './java/java-builder.ts';
import { findJdk } from './java/jdk.ts';
import { type Marking, markSubmission, type Submission } from './mark.ts';
import { type Options, optionsOf } from './options.ts';
import { REPORTS } from './report.ts';
import { leavingNothing } from './run-program.ts';
import { tableFor } from './table.ts';

async function readExam(path: string, { coords, exact }: Options): Promise<Exam> {
  const budget = unmetered(limitsOf(localConfig(process.env)));
  const [{ bytes, rest }] = await readFiles([['input', path]], budget.maxBodyBytes);
  rest?.destroy();
  if (rest) throw bodyTooLarge(budget.maxBodyBytes, 'the input');
  return examOf({ input: textOfField('input', bytes), coords, exact }, { budget, terms: audienceOf('command') });
}

function builderFor(entries: Entry[], { run, build, buildTimeout }: Options, scratch: string): Builder {
  if (run === undefined) return javaBuilder(findJdk(), scratch, buildTimeout);
  refuseNetworkShares(entries, process.platform);
  return shellBuilder(run, build, buildTimeout);
}

/** `onMarked` is called in the order of the entries. */
async function markAll(
  entries: Entry[],
  marking: Marking,
  jobs: number,
  onMarked: (submission: Submission) => void,
): Promise<Submission[]> {
  const { stderr } = process;
  const progress = (text: string): unknown =>
    stderr.isTTY && stderr.write(`\r\x1b[K${text.slice(0, (stderr.columns || 80) - 1)}`);
  const marked: Submission[] = [];
  const { mazes } = marking.exam;
  let [begun, told] = [0, 0];
  async function work(): Promise<void> {
    while (begun < entries.length) {
      const index = begun++;
      const lead = `${index + 1}/${entries.length} ${printable(entries[index].name)}:`;
      progress(`${lead} building`);
      marked[index] = await markSubmission(entries[index], marking, (run) =>
        progress(run < mazes ? `${lead} maze ${run + 1} of ${mazes}` : `${lead} the whole file`),
      );
      progress('');
      while (marked[told]) onMarked(marked[told++]);
    }
  }
  await Promise.all(Array.from({ length: jobs }, work));
  return marked;
}

function demandPasses(all: Submission[], least: number): void {
  for (const { name, passed } of all.filter((each) => each.passed < least)) {
    console.error(`mazeway: ${printable(name)} passed ${counted(passed, 'run')}, but --min-passed is ${least}`);
    process.exitCode = EXIT.failedVerification;
  }
}

async function gradeOrRefuse(input: string, folders: string[], given: object, scratch: string): Promise<void> {
  const options = optionsOf(given, input);
  const { format, output, lenient, timeout: timeoutS } = options;
  const exam = await readExam(input, options);
  const entries = entriesOf(folders);
  if (format === 'gradescope' && entries.length > 1)
    throw new CommandError(`--format gradescope is for one folder, but there are ${entries.length}`);
  const marking = { exam, build: builderFor(entries, options, scratch), timeoutS, lenient };

  const outline = { names: entries.map(({ name }) => name), mazes: exam.mazes, isJava: options.run === undefined };
  const table = tableFor(outline, process.stdout.isTTY ? process.stdout.columns || 80 : Infinity);
  const showsTable = format === 'text' || output !== undefined;
  const show = (text: string): unknown => showsTable && console.log(text);
  show(table.head);
  const all = await markAll(entries, marking, options.jobs, (submission) => show(table.row(submission)));
  show(table.foot(all));

  if (output !== undefined) await writeOutput(output, REPORTS[format](all, outline));
  else if (!showsTable) process.stdout.write(REPORTS[format](all, outline));
  demandPasses(all, options.minPassed);
}

export async function grade(input: string, folders: string[], options: object): Promise<void> {
  try {
    await leavingNothing((scratch) => gradeOrRefuse(input, folders, options, scratch));
  } catch (error) {
    throw error instanceof Problem ? refusalOf(problemAnswer(error, true, 'command')) : error;
  }
}
