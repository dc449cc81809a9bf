// Builds a folder of Java elsewhere, so that the folder stays as it was handed in, and finds what to run.
import { mkdirSync, mkdtempSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { MEGABYTE } from '../../../core/limits.ts';
import { printable } from '../../../core/wording.ts';
import { faultOf } from '../../files.ts';
import { type Builder, buildFault, type Unbuilt } from '../builder.ts';
import { type Run, runProgram } from '../run-program.ts';
import { CallGraph } from './call-graph.ts';
import { readClasses } from './classes.ts';
import type { Jdk } from './jdk.ts';
import { mainClassOf } from './main-class.ts';
import { copySources, filesIn, type Source } from './sources.ts';

const CLASSES = 'classes';
const LONGEST_LISTING = 64 * MEGABYTE;
/** A JVM that is killed would leave its performance data in the temporary folder. */
const NO_PERF_DATA = '-XX:-UsePerfData';
/** For the JDK's own tools: they start sooner, and speak English in UTF-8 on any machine. */
const TOOL_FLAGS = [
  NO_PERF_DATA,
  '-XX:TieredStopAtLevel=1',
  '-Duser.language=en',
  ...['file', 'stdout', 'stderr'].map((stream) => `-D${stream}.encoding=UTF-8`),
].map((flag) => `-J${flag}`);
const JAVAC_FLAGS = ['-encoding', 'UTF-8', '-nowarn', '-proc:none', '-cp', CLASSES, '-d', CLASSES];

function sourcesOf(folder: string, build: string): Source[] | Unbuilt {
  try {
    const sources = copySources(folder, build);
    if (sources.length > 0) return sources;
    const [archive] = filesIn(folder, '.zip');
    return {
      fault: `it has no Java program${archive ? `; unpack ${printable(archive)}` : '; for another language, give --run'}`,
    };
  } catch (error) {
    const { path } = error as NodeJS.ErrnoException;
    if (!path) throw error;
    return { fault: `can't read ${printable(relative(folder, path) || 'it')}: ${faultOf(error as Error)}` };
  }
}

/** javac names our copy of a file, and of two files with one class it names only one. */
function inStudentsTerms(fault: string, sources: Source[]): string {
  const blamed = sources.find(({ copy }) => fault.includes(copy));
  if (!blamed) return fault;
  const twin = sources.find((each) => each !== blamed && basename(each.copy) === basename(blamed.copy));
  const also =
    twin && fault.includes('duplicate class') ? `, which ${printable(twin.original)} has too; remove one` : '';
  return fault.replace(blamed.copy, () => printable(blamed.original)) + also;
}

/** `scratch` is a folder to build in. */
export function javaBuilder(jdk: Jdk, scratch: string, timeoutS: number): Builder {
  return async (folder) => {
    const build = mkdtempSync(join(scratch, 'java-'));
    const runTool = (tool: string, words: string[], mostBytes?: number): Promise<Run> =>
      runProgram([tool, ...TOOL_FLAGS, ...words], { folder: build, input: '', timeoutMs: timeoutS * 1000, mostBytes });
    const sources = sourcesOf(folder, build);
    if ('fault' in sources) return sources;

    mkdirSync(join(build, CLASSES));
    const compiling = await runTool(jdk.javac, [...JAVAC_FLAGS, ...sources.map(({ copy }) => copy)]);
    const fault = buildFault(compiling, timeoutS);
    if (fault) return { fault: inStudentsTerms(fault, sources) };

    const files = filesIn(build, '.class');
    const listing = await runTool(jdk.javap, ['-v', '-p', ...files], LONGEST_LISTING);
    if (files.length > 0 && listing.failure) return { fault: buildFault(listing, timeoutS) as string };
    const graph = new CallGraph(readClasses(String(listing.stdout)));
    const main = mainClassOf(graph);
    if (typeof main !== 'string') return main;
    return { command: [jdk.java, NO_PERF_DATA, '-cp', CLASSES, main], folder: build, recursive: graph.hasRecursion() };
  };
}
