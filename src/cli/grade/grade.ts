import { accessSync, constants, existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import * as z from 'zod';
import { choice, fields, numberFromText, whole } from '../../../schemas/fields.ts';
import { coords } from '../../../schemas/maze.ts';
import { limitsOf } from '../../config.ts';
import { unmetered } from '../../core/limits.ts';
import { Problem } from '../../core/problem.ts';
import { printable } from '../../core/wording.ts';
import { textOfField } from '../../services/input/content.ts';
import { validate } from '../../services/input/validate.ts';
import { papersOf } from '../../services/maze/exam.ts';
import { problemAnswer } from '../../wire/answer.ts';
import { bodyTooLarge } from '../../wire/body-size.ts';
import { audienceOf } from '../../wire/terms.ts';
import { usableCores } from '../../workers/cores.ts';
import { CommandError, refusalOf } from '../client.ts';
import { folderFaultOf, readFiles } from '../files.ts';
import { localConfig } from '../local.ts';
import { refuseToOverwrite, refuseTwoFormats, writeOutput } from '../output-file.ts';
import { type Entry, type Exam, markSubmission, type Submission } from './mark.ts';
import { csvOf, jsonOf, tableFor } from './report.ts';
import { endRunsWithUs } from './run-program.ts';

const error = 'must be a number of seconds, above 0 and at most 86,400';
const seconds = z.preprocess(numberFromText, z.number({ error }).positive({ error }).max(86_400, { error }));
const command = z.string().regex(/\S/, { error: 'must be a command' });

const Options = fields({
  run: command,
  build: command.optional(),
  timeout: seconds.default(10),
  buildTimeout: seconds.default(60),
  // With more, runs slow one another down, and a right program could time out.
  jobs: whole(1, 256).default(() => Math.max(usableCores() >> 1, 1)),
  format: choice(['text', 'csv', 'json']).optional(),
  output: z.string().optional(),
  coords,
});
type Options = z.output<typeof Options>;

const EXTENSIONS: Record<string, Options['format']> = { '.csv': 'csv', '.json': 'json', '.txt': 'text' };

/** A file among the folders gets a row too, since it may be a student's archive. */
function entriesOf(given: string[]): Entry[] {
  // Windows' shells leave the * to the program.
  const expanded = (path: string): string[] =>
    basename(path) === '*' && !existsSync(path) && existsSync(dirname(path))
      ? readdirSync(dirname(path))
          .filter((name) => !name.startsWith('.'))
          .sort()
          .map((name) => join(dirname(path), name))
      : [path];
  const folders = [...new Map(given.flatMap(expanded).map((path) => [resolve(path), path])).values()];
  if (folders.length === 0) throw new CommandError(`there is nothing in ${printable(dirname(given[0]))}`);
  const names = folders.map((folder) => basename(resolve(folder)));
  return folders.map((folder, i) => {
    const name = names.indexOf(names[i]) === names.lastIndexOf(names[i]) ? names[i] : folder;
    return { name, folder, fault: faultOfEntry(folder) };
  });
}

/** A path that names nothing is the teacher's slip, and is refused. What a student handed in costs only its own row. */
function faultOfEntry(path: string): string | undefined {
  try {
    if (lstatSync(path).isSymbolicLink() && !existsSync(path)) return 'it is a link that leads nowhere';
    return statSync(path).isDirectory() ? undefined : 'it is a file, not a folder';
  } catch (error) {
    // Node has put this in place of bytes that it couldn't decode.
    if (basename(path).includes('\ufffd')) return "its name is not in UTF-8, so it can't be opened; rename it";
    throw new CommandError(`can't open ${printable(path)}: ${folderFaultOf(error as Error)}`);
  }
}

/** All that can be refused is, before the first program runs. */
function formatOf({ format, output }: Options, input: string): NonNullable<Options['format']> {
  if (output === undefined) return format ?? 'text';
  const named = EXTENSIONS[extname(output).toLowerCase()];
  if (!named && !format) throw new CommandError('end the name after --output in .csv, .json or .txt');
  refuseTwoFormats(format, named, extname(output));
  refuseToOverwrite(output, [input]);
  try {
    accessSync(existsSync(output) ? output : dirname(output), constants.W_OK);
  } catch (error) {
    throw new CommandError(`can't write ${printable(output)}: ${folderFaultOf(error as Error)}`);
  }
  return named ?? format ?? 'text';
}

async function examOf(input: string, options: Options): Promise<Exam> {
  const budget = unmetered(limitsOf(localConfig(process.env)));
  const [{ bytes, rest }] = await readFiles([['input', input]], budget.maxBodyBytes);
  rest?.destroy();
  if (rest) throw bodyTooLarge(budget.maxBodyBytes, 'the input');
  const request = { input: textOfField('input', bytes), coords: options.coords };
  const papers = papersOf(request, { budget, terms: audienceOf('command') });
  const { run, build, timeout: timeoutS, buildTimeout: buildTimeoutS } = options;
  return { papers, run, build, timeoutS, buildTimeoutS };
}

/** `onMarked` is called in the order of the entries. */
async function markAll(
  entries: Entry[],
  exam: Exam,
  jobs: number,
  onMarked: (submission: Submission) => void,
): Promise<Submission[]> {
  const { stderr } = process;
  const progress = (text: string): unknown =>
    stderr.isTTY && stderr.write(`\r\x1b[K${text.slice(0, (stderr.columns || 80) - 1)}`);
  const marked: Submission[] = [];
  const mazes = exam.papers.length - 1;
  let [begun, told] = [0, 0];
  async function work(): Promise<void> {
    while (begun < entries.length) {
      const index = begun++;
      const lead = `${index + 1}/${entries.length} ${printable(entries[index].name)}:`;
      progress(`${lead} building`);
      marked[index] = await markSubmission(entries[index], exam, (run) =>
        progress(run < mazes ? `${lead} maze ${run + 1} of ${mazes}` : `${lead} the whole file`),
      );
      progress('');
      while (marked[told]) onMarked(marked[told++]);
    }
  }
  const undo = endRunsWithUs();
  await Promise.all(Array.from({ length: jobs }, work)).finally(undo);
  return marked;
}

async function gradeOrRefuse(input: string, folders: string[], given: object): Promise<void> {
  const options = validate(Options, given, { isOption: () => true, noteOn: () => undefined });
  const format = formatOf(options, input);
  const exam = await examOf(input, options);
  const entries = entriesOf(folders);
  const { output } = options;
  const mazes = exam.papers.length - 1;
  const showsTable = format === 'text' || output !== undefined;
  const names = entries.map(({ name }) => name);
  const table = tableFor(names, mazes, process.stdout.isTTY ? process.stdout.columns || 80 : Infinity);

  if (showsTable) console.log(table.head);
  const all = await markAll(
    entries,
    exam,
    options.jobs,
    (submission) => showsTable && console.log(table.row(submission)),
  );
  if (showsTable) console.log(table.foot(all));
  const wide = tableFor(names, mazes);
  const reports = {
    text: () => `${[wide.head, ...all.map(wide.row), wide.foot(all)].join('\n')}\n`,
    csv: () => csvOf(all, mazes),
    json: () => jsonOf(all),
  };
  if (output !== undefined) await writeOutput(output, reports[format]());
  else if (!showsTable) process.stdout.write(reports[format]());
}

export async function grade(input: string, folders: string[], options: object): Promise<void> {
  try {
    await gradeOrRefuse(input, folders, options);
  } catch (error) {
    throw error instanceof Problem ? refusalOf(problemAnswer(error, true, 'command')) : error;
  }
}
