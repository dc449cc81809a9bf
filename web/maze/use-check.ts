// A program's output, judged against the mazes on show.
import { useMemo } from 'preact/hooks';
import type { VerifyMazeAnswer } from '../../schemas/maze-verify.ts';
import { eachReply } from '../../src/core/judge/judge.ts';
import { headerOf } from '../../src/core/read/assignment-header.ts';
import { textOfField } from '../../src/services/input/content.ts';
import { readInput } from '../../src/services/maze/verify.ts';
import { type Sketch, sizeOf } from '../board/sketch.ts';
import type { Call, Payload, Settings } from '../server/call.ts';
import { CONTEXT, unlessRefused } from '../server/in-page.ts';
import { type Reply, useAnswer, WHILE_TYPING } from '../server/use-answer.ts';
import { payloadOfUpload } from '../work/content.ts';
import { amended, type Bench } from '../work/desk.ts';
import { hasEdits, type Upload, type Work } from '../work/work.ts';
import { sketchOf } from './read.ts';
import type { ShownMaze } from './use-maze.ts';

export interface Check {
  /** There is an output to judge. */
  isWanted: boolean;
  /** Undefined unless the mazes are also ones that the judge knows. */
  call?: Call;
  reply: Reply<VerifyMazeAnswer>;
  /** The rows that the program printed for the maze on show. */
  printed?: string[];
}

function caseOf(sketch: Sketch | undefined): string | undefined {
  const { start, end } = sketch ?? {};
  if (!sketch || !start || !end) return undefined;
  const rows = sketch.grid.map((row) => row.replace(/./gu, (char) => (char === sketch.wall ? '*' : '.')));
  return `\n${[...headerOf(sizeOf(sketch), { start, end }), ...rows].join('\n')}\n`;
}

function isAssignment(work: Work, { mazes, content }: ShownMaze): boolean {
  return mazes?.format === 'assignment' && content.text !== undefined && !work.options.wallChars && !hasEdits(work);
}

/** A verdict speaks of "*" and ".", so it would mislead about a maze that is drawn with anything else. */
function isJudgeable({ source, options }: Work, { mazes }: ShownMaze): boolean {
  return source.kind === 'made' || (mazes?.format === 'assignment' && !options.wallChars);
}

/** The mazes as a program for the assignment reads them. */
export function inputOf(work: Work, shown: ShownMaze): Payload | undefined {
  const { mazes, content } = shown;
  if (isAssignment(work, shown)) return content.payload;
  const cases = mazes?.cases.map((_, index) => caseOf(work.edits[index]?.sketch ?? sketchOf(mazes, index)));
  return cases?.every(Boolean) ? { name: 'mazes.dat', content: `${cases.length}\n${cases.join('')}` } : undefined;
}

/** The controls that have a file judged. */
export function checkingOf(upload: Upload): Settings {
  return { output: textOfField('output', payloadOfUpload(upload).content), outputName: upload.name, checking: 'true' };
}

function printedFor({ parts, query }: Call, index: number): string[] | undefined {
  const [input, output] = [parts?.input, parts?.output].map((part) => {
    const content = part?.content ?? '';
    return typeof content === 'string' ? content : textOfField('output', content);
  });
  const mazes = readInput({ input, coords: query?.coords === 'colrow' ? 'colrow' : 'rowcol' }, CONTEXT);
  let [at, rows]: [number, string[]?] = [0];
  eachReply(mazes, output, query?.lenient === 'true', CONTEXT.budget, (_, reply) => {
    if (at++ === index && reply.kind === 'drawing') rows = Array.from(reply.rows, ({ text }) => text);
  });
  return rows;
}

export function useCheck({ desk, update }: Bench, shown: ShownMaze): Check {
  const { work } = desk;
  const { output = '', outputName, lenient = '', checking } = desk.controls;
  const isWanted = checking === 'true' && output.trim() !== '';
  const call = useMemo((): Call | undefined => {
    const input = isWanted && isJudgeable(work, shown) ? inputOf(work, shown) : undefined;
    if (!input) return undefined;
    const coords = (isAssignment(work, shown) && work.options.coords) || '';
    const printed = { name: outputName || 'output.txt', content: output, isOnDisk: Boolean(outputName) };
    return { path: 'maze/verify', query: { lenient, coords }, parts: { input, output: printed } };
  }, [shown.mazes, work.edits, isWanted, output, outputName, lenient]);

  const reply = useAnswer<VerifyMazeAnswer>(call, {
    ...WHILE_TYPING,
    settled({ value }) {
      const index = value?.results.findIndex(({ valid }) => !valid) ?? -1;
      const isBeingEdited = desk.step?.startsWith('stroke');
      if (index >= 0 && value?.results[shown.index]?.valid && !isBeingEdited) update((now) => amended(now, { index }));
    },
  });
  const printed = useMemo(() => call && unlessRefused(() => printedFor(call, shown.index)), [call, shown.index]);
  return { isWanted, call, reply, printed };
}
