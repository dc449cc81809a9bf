// A program's output, judged against the mazes on show.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { useMemo } from 'preact/hooks';
import type { VerifyMazeAnswer } from '../../schemas/maze-verify.ts';
import { type Point, readOutput, type VerifyMazeRequest } from '../../src/index.ts';
import { type Sketch, sizeOf } from '../board/sketch.ts';
import { type Call, fieldsOf, type Payload, type Settings } from '../server/call.ts';
import { unlessRefused } from '../server/in-page.ts';
import { type Reply, useAnswer, WHILE_TYPING } from '../server/use-answer.ts';
import { contentIn, payloadOfUpload } from '../work/content.ts';
import { amended, type Bench } from '../work/desk.ts';
import { hasEdits, type Upload, type Work } from '../work/work.ts';
import { questionOfEdit } from './edit.ts';
import { sketchOf } from './read.ts';
import { type ShownMaze, solvedInPage } from './use-maze.ts';

export interface Check {
  /** There is an output to judge. */
  isWanted: boolean;
  /** Undefined unless the mazes are also ones that the judge knows. */
  call?: Call;
  reply: Reply<VerifyMazeAnswer>;
  /** The rows that the program printed for the maze on show. */
  printed?: string[];
  /** The corners of a path, where the program said that there is none. */
  missed?: Point[];
}

/** The assignment counts from 1. */
function caseOf(sketch: Sketch | undefined): string | undefined {
  const { start, end } = sketch ?? {};
  if (!sketch || !start || !end) return undefined;
  const { rows, cols } = sizeOf(sketch);
  const points = [...start, ...end].map((part) => part + 1);
  const grid = sketch.grid.map((row) => row.replace(/./gu, (char) => (char === sketch.wall ? '*' : '.')));
  return `\n${rows} ${cols}\n${points.join(' ')}\n${grid.join('\n')}\n`;
}

function isAssignment(work: Work, { read, content }: ShownMaze): boolean {
  return read?.format === 'assignment' && !content.fields && !work.options.wallChars && !hasEdits(work);
}

/** A verdict speaks of "*" and ".", so it would mislead about a maze that is drawn with anything else. */
function isJudgeable({ source, options }: Work, { read }: ShownMaze): boolean {
  return source.kind === 'made' || (read?.format === 'assignment' && !options.wallChars);
}

/** The mazes as a program for the assignment reads them. */
export function inputOf(work: Work, shown: ShownMaze): Payload | undefined {
  const { read, content } = shown;
  if (isAssignment(work, shown)) return content.payload;
  const cases = read?.mazes.map((maze, index) => caseOf(work.edits[index]?.sketch ?? sketchOf(maze)));
  return cases?.every(Boolean) ? { name: 'mazes.dat', content: `${cases.length}\n${cases.join('')}` } : undefined;
}

/** The controls that have a file judged. */
export function checkingOf(upload: Upload): Settings {
  return { output: legacyHookDecode(payloadOfUpload(upload).content), outputName: upload.name, checking: 'true' };
}

function drawingsFor({ source }: Work, { parts, query }: Call): (string[] | undefined)[] | undefined {
  const { payload, text } = contentIn(source);
  // A file may be packed, which the library leaves to its caller.
  const input = parts?.input === payload ? text : parts?.input.content;
  return unlessRefused(() =>
    readOutput({ ...fieldsOf(query), input, output: parts?.output.content } as VerifyMazeRequest),
  );
}

/** By the assignment's rules, whichever others are set. */
function pathThrough(sketch: Sketch): Point[] | undefined {
  return solvedInPage(questionOfEdit({ sketch, rules: {}, format: 'drawn' }, {}))?.results[0].corners;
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
  }, [shown.read, work.edits, isWanted, output, outputName, lenient]);

  const reply = useAnswer<VerifyMazeAnswer>(call, {
    ...WHILE_TYPING,
    settled({ value }) {
      const index = value?.results.findIndex(({ valid }) => !valid) ?? -1;
      if (index >= 0 && value?.results[shown.index]?.valid) update((now) => amended(now, { index }));
    },
  });
  const drawings = useMemo(() => call && drawingsFor(work, call), [call]);
  const solvable = reply.value?.results[shown.index]?.fault === 'path_exists' ? shown.drawn?.sketch : undefined;
  const missed = useMemo(() => solvable && pathThrough(solvable), [solvable]);
  return { isWanted, call, reply, printed: drawings?.[shown.index], missed };
}
