// From a submission's folder to a program that can be run.
import { printable } from '../../core/wording.ts';
import { type CommandLine, type Run, runProgram } from './run-program.ts';

export interface Program {
  command: CommandLine;
  /** Where it is run. */
  folder: string;
  /** Whether any of its methods can call itself, where that is known. */
  recursive?: boolean;
}

/** Why there is no program, in a sentence. */
export interface Unbuilt {
  fault: string;
}

export type Builder = (folder: string) => Promise<Program | Unbuilt>;

const LONGEST_CLUE = 200;

/** What Java adds further down: the student's own line in a stack trace, or the name that javac can't find. */
const WHEREABOUTS = /^\s+(at (?!javax?\.|jdk\.|sun\.)\S+\(\w+\.java:\d+\)|symbol: .*)/;

/** The line that best says what went wrong, ready to follow a sentence. */
export function clueIn(text: string): string {
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== '');
  const line = lines.find((each) => /error|exception|panic/i.test(each) && !/^\s/.test(each)) ?? lines[0];
  if (line === undefined) return '';
  const below = lines.slice(lines.indexOf(line) + 1);
  const where = /symbol|Exception|Error\b/.test(line) ? below.find((each) => WHEREABOUTS.test(each)) : undefined;
  const parts = [line, ...(where ? [where.replace(/\s+/g, ' ')] : [])];
  return `: ${printable(parts.map((part) => part.trim().slice(0, LONGEST_CLUE)).join(', '))}`;
}

export function buildFault({ stdout, stderr, failure }: Run, timeoutS: number): string | undefined {
  if (failure?.kind === 'exit') return `the build ${failure.how}${clueIn(`${stderr}\n${stdout}`)}`;
  return failure && `the build was still running after ${timeoutS} s`;
}

/** By the teacher's own commands, which the shell runs in each folder. */
export function shellBuilder(run: string, build: string | undefined, timeoutS: number): Builder {
  return async (folder) => {
    const building = { folder, input: '', timeoutMs: timeoutS * 1000 };
    const fault = build && buildFault(await runProgram(build, building), timeoutS);
    return fault ? { fault } : { command: run, folder };
  };
}
