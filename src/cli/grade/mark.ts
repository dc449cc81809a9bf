// From the runs of one submission to its marks.
import { MEGABYTE, showBytes } from '../../core/limits.ts';
import { printable } from '../../core/wording.ts';
import { textOfField } from '../../services/input/content.ts';
import { isCall, isTrace, type Mark, type Paper } from '../../services/maze/exam.ts';
import { type Run, runProgram } from './run-program.ts';

export interface Entry {
  name: string;
  folder: string;
  /** Why it can't be built, where that is known beforehand. */
  fault?: string;
}

export interface Submission {
  name: string;
  passed: number;
  total: number;
  wholeFile: Mark['verdict'];
  wholeFileDetail: string;
  wholeFileCause?: Mark['cause'];
  cases: Mark[];
}

export interface Exam {
  /** The last is the whole file. */
  papers: Paper[];
  run: string;
  build?: string;
  timeoutS: number;
  buildTimeoutS: number;
}

/** Room for any echo and frame. */
const OUTPUT_PER_INPUT = 20;
const LONGEST_CLUE = 200;

/** The line that best says what went wrong. */
function clueIn(text: string): string {
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== '');
  const line = lines.find((each) => /error|exception|panic/i.test(each) && !/^\s/.test(each)) ?? lines[0];
  return line === undefined ? '' : `: ${printable(line.trim().slice(0, LONGEST_CLUE))}`;
}

const hasCalls = (text: string): boolean => text.split('\n').some(isCall);

async function sit(paper: Paper, folder: string, { run, timeoutS }: Exam): Promise<Mark> {
  const { input } = paper;
  const mostBytes = MEGABYTE + OUTPUT_PER_INPUT * input.length;
  const { stdout, stderr, failure } = await runProgram(run, { folder, input, timeoutMs: timeoutS * 1000, mostBytes });
  if (failure?.kind === 'timeout') return { verdict: 'timeout', detail: `it was still running after ${timeoutS} s` };
  if (failure?.kind === 'flood')
    return { verdict: 'wrong', detail: `it printed over ${showBytes(mostBytes)}, and was stopped` };
  const output = textOfField('output', stdout);
  const mark = paper.mark(output);
  const isOutputRight = mark.verdict === 'pass' || mark.verdict === 'format';
  const complaint = [String(stderr), output].find((text) => text.split('\n').some(isTrace));
  if (failure?.kind === 'exit') {
    const detail = `it ${failure.how}${isOutputRight ? ' after a right answer' : ''}${clueIn(complaint ?? String(stderr))}`;
    return { verdict: 'crash', detail, cause: 'crashed' };
  }
  // A handler that catches everything and says that there is no path is right now and then, by luck.
  if (!complaint || (isOutputRight && !hasCalls(String(stderr)))) return mark;
  const detail = `it printed ${hasCalls(complaint) ? 'a stack trace' : 'an error'}${clueIn(complaint)}`;
  return { verdict: 'crash', detail, cause: 'crashed' };
}

function buildFault({ stdout, stderr, failure }: Run, timeoutS: number): string | undefined {
  if (failure?.kind === 'exit') return `the build ${failure.how}${clueIn(`${stderr}\n${stdout}`)}`;
  return failure && `the build was still running after ${timeoutS} s`;
}

/** `onRun` is told of each run before it begins, counted from 0. */
export async function markSubmission(
  { name, folder, fault }: Entry,
  exam: Exam,
  onRun: (index: number) => void,
): Promise<Submission> {
  const { papers, build, buildTimeoutS } = exam;
  const building = { folder, input: '', timeoutMs: buildTimeoutS * 1000 };
  const unbuilt =
    fault ?? (build === undefined ? undefined : buildFault(await runProgram(build, building), buildTimeoutS));
  const marks: Mark[] = [];
  for (const [index, paper] of papers.entries()) {
    onRun(index);
    marks.push(unbuilt ? { verdict: 'not_built', detail: unbuilt } : await sit(paper, folder, exam));
  }
  const passed = marks.filter(({ verdict }) => verdict === 'pass').length;
  const whole = marks[marks.length - 1];
  return {
    name,
    passed,
    total: marks.length,
    wholeFile: whole.verdict,
    wholeFileDetail: whole.detail,
    wholeFileCause: whole.cause,
    cases: marks.slice(0, -1),
  };
}
