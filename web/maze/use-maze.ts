// From the work to the maze on show and its answer.
import { useMemo } from 'preact/hooks';
import type { MazeResult, SolveMazeAnswer } from '../../schemas/maze.ts';
import { type MazeRules, type MazesAsRead, Problem, solveMaze } from '../../src/index.ts';
import { cellsIn, MOST_CELLS_EDITED } from '../board/sketch.ts';
import { withQuery } from '../server/call.ts';
import { type Fields, unlessRefused } from '../server/in-page.ts';
import { type Reply, useAnswer, WHILE_TYPING } from '../server/use-answer.ts';
import { type Content, contentIn, type Question, questionOf } from '../work/content.ts';
import { type Edit, hasEdits, only, optionsOf, type Source, type Work } from '../work/work.ts';
import { editOf, questionOfEdit } from './edit.ts';
import { mazesIn } from './read.ts';

export interface ShownMaze {
  content: Content;
  /** The source's mazes, without their edits. */
  read?: MazesAsRead;
  index: number;
  count: number;
  noun: 'Maze' | 'Query';
  isEdited: boolean;
  /** The maze on show, before its edits and with them. Both are undefined if it can't be drawn. */
  original?: Edit;
  drawn?: Edit;
  question: Question;
  rules: Partial<MazeRules>;
  reply: Reply<SolveMazeAnswer>;
  /** The server's, or until that comes, the library's to the same request. */
  answer?: SolveMazeAnswer;
  result?: MazeResult;
}

const PICTURE_OPTIONS = ['start', 'end', 'wallTone'];
export const CORNERS_ONLY = { corners: 'true', path: 'false', drawing: 'false' };

export function questionOfMazes(source: Source, options: Work['options']): Question {
  const content = contentIn(source);
  const fitting = only(options, (name) => (content.picture ? PICTURE_OPTIONS.includes(name) : name !== 'wallTone'));
  return questionOf('maze/solve', content, fitting, source.kind === 'file' ? source.scenario : undefined);
}

/** The library's answer, with the corners of each path. */
export function solvedInPage({ fields }: Question): SolveMazeAnswer | undefined {
  const request: Fields = { ...fields, ...CORNERS_ONLY };
  return unlessRefused(() => solveMaze(request));
}

function isSmall(read: MazesAsRead | undefined): boolean {
  return read !== undefined && read.mazes.reduce((sum, maze) => sum + cellsIn(maze), 0) <= MOST_CELLS_EDITED;
}

export function useMaze(work: Work): ShownMaze {
  const { source, options, edits } = work;
  const content = contentIn(source);
  const whole = useMemo(() => questionOfMazes(source, optionsOf(work)), [source, options]);
  const read = useMemo(() => mazesIn(whole.fields), [whole]);
  const count = read?.mazes.length ?? 0;
  const index = work.index < count || (!read && edits[work.index]) ? work.index : 0;
  const edit: Edit | undefined = edits[index];
  const original = useMemo(
    () => (read && index < count ? editOf(read, index, content.fields) : undefined),
    [read, index],
  );

  const question = useMemo(() => (edit ? questionOfEdit(edit, options) : whole), [edit, whole]);
  const asked = useMemo(() => (edit ? mazesIn(question.fields) : read), [question]);
  const call = useMemo(() => withQuery(question.call, CORNERS_ONLY), [question]);
  const reply = useAnswer<SolveMazeAnswer>(call, WHILE_TYPING);
  const atOnce = useMemo(() => (isSmall(asked) ? solvedInPage(question) : undefined), [question]);
  const answer = reply.isWaiting ? atOnce : reply.value;
  return {
    content,
    read,
    index,
    count,
    noun: read?.mazes[index]?.isQuery ? 'Query' : 'Maze',
    isEdited: edit !== undefined,
    original,
    drawn: edit ?? original,
    question,
    rules: asked?.rules ?? {},
    reply,
    answer,
    result: answer?.results[edit ? 0 : index],
  };
}

/** Requests for all the mazes. An edited one may have rules of its own, so then each is a request. */
export function requestsFor(work: Work, { content, read, question }: ShownMaze): Fields[] {
  if (!read || !hasEdits(work)) return [question.fields];
  return read.mazes.map((_, index) => {
    const edit = work.edits[index] ?? editOf(read, index, content.fields);
    if (!edit) throw new Problem('too_large', `maze ${index + 1} is too large to draw here`);
    return questionOfEdit(edit, work.options).fields;
  });
}
