// From the runs of one submission to its marks.
import { MEGABYTE, showBytes } from '../../core/limits.ts';
import { listed } from '../../core/wording.ts';
import { textOfField } from '../../services/input/content.ts';
import {
  cutShort,
  type Exam,
  isCall,
  isRightAnswer,
  isStackTrace,
  type Mark,
  type Paper,
} from '../../services/maze/exam.ts';
import { type Builder, clueIn, type Program } from './builder.ts';
import type { Entry } from './entries.ts';
import { runProgram } from './run-program.ts';

export interface Marking {
  exam: Exam;
  build: Builder;
  timeoutS: number;
  /** `format` counts as passed. */
  lenient: boolean;
}

/** One run of a program. */
export interface Result extends Mark {
  isPassed: boolean;
}

export interface Submission {
  name: string;
  recursive?: boolean;
  passed: number;
  /** One for each maze, and then one for the whole file. */
  results: Result[];
}

/** Room for any echo and frame. */
const OUTPUT_PER_INPUT = 20;
const MOST_MAZES_NAMED = 8;

const hasCalls = (text: string): boolean => text.split('\n').some(isCall);

async function sit(paper: Paper, { command, folder }: Program, timeoutS: number): Promise<Mark> {
  const { input } = paper;
  const mostBytes = MEGABYTE + OUTPUT_PER_INPUT * input.length;
  const { stdout, stderr, failure } = await runProgram(command, {
    folder,
    input,
    timeoutMs: timeoutS * 1000,
    mostBytes,
  });
  if (failure?.kind === 'timeout') return paper.markTimeout(timeoutS);
  if (failure?.kind === 'flood') return cutShort('wrong', `it printed over ${showBytes(mostBytes)}, and was stopped`);
  const output = textOfField('output', stdout);
  const mark = paper.markOutput(output);
  const isOutputRight = isRightAnswer(mark);
  const complaint = [String(stderr), output].find((text) => text.split('\n').some(isStackTrace));
  if (failure?.kind === 'exit') {
    const detail = `it ${failure.how}${isOutputRight ? ' after a right answer' : ''}${clueIn(complaint ?? String(stderr))}`;
    return cutShort('crash', detail, 'crashed');
  }
  // A handler that catches everything and says that there is no path is right now and then, by luck.
  if (!complaint || (isOutputRight && !hasCalls(String(stderr)))) return mark;
  return cutShort(
    'crash',
    `it printed ${hasCalls(complaint) ? 'a stack trace' : 'an error'}${clueIn(complaint)}`,
    'crashed',
  );
}

/** This run tests the handling of several mazes. So it leaves out those that stop the program, which have cost their mark. */
async function sitWholeFile(alone: Mark[], program: Program, { exam, timeoutS }: Marking): Promise<Mark> {
  const stops = (index: number): boolean => alone[index].isCutShort === true;
  const all = [...alone.keys()];
  const [kept, leftOut] = [all.filter((index) => !stops(index)), all.filter(stops)];
  if (kept.length === 0)
    return { ...alone[0], detail: `it finished no maze by itself; on the first, ${alone[0].detail}` };
  // A lone maze would test nothing new, so it is given twice.
  const isLone = kept.length === 1 && leftOut.length > 0;
  const mark = await sit(exam.paperOf(isLone ? [kept[0], kept[0]] : kept), program, timeoutS);
  if (leftOut.length === 0) return mark;
  const numbers = leftOut.map((index) => String(index + 1));
  const named =
    leftOut.length > MOST_MAZES_NAMED
      ? `${leftOut.length} mazes`
      : `maze${leftOut.length > 1 ? 's' : ''} ${listed(numbers, 'and')}`;
  return { ...mark, detail: `${mark.detail} (run without ${named})` };
}

/** `onRun` is told of each run before it begins, counted from 0. */
async function sitAll(program: Program, marking: Marking, onRun: (index: number) => void): Promise<Mark[]> {
  const { exam, timeoutS } = marking;
  const alone: Mark[] = [];
  for (let index = 0; index < exam.mazes; index++) {
    onRun(index);
    alone.push(await sit(exam.paperOf([index]), program, timeoutS));
  }
  onRun(exam.mazes);
  return [...alone, await sitWholeFile(alone, program, marking)];
}

export async function markSubmission(
  { name, folder, fault }: Entry,
  marking: Marking,
  onRun: (index: number) => void,
): Promise<Submission> {
  const built = fault ? { fault } : await marking.build(folder);
  const marks: Mark[] =
    'fault' in built
      ? Array(marking.exam.mazes + 1).fill(cutShort('not_built', built.fault))
      : await sitAll(built, marking, onRun);
  const results = marks.map((mark) => ({
    ...mark,
    isPassed: marking.lenient ? isRightAnswer(mark) : mark.verdict === 'pass',
  }));
  const recursive = 'fault' in built ? undefined : built.recursive;
  return { name, recursive, passed: results.filter(({ isPassed }) => isPassed).length, results };
}
