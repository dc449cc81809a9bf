// From the work to the maze on show and its answer.
import { useMemo } from 'preact/hooks';
import type { MazeResult, SolveMazeAnswer } from '../../schemas/maze.ts';
import { type SolveMazeRequest, solveMaze } from '../../src/library/solvers.ts';
import { cellsIn, MOST_CELLS_EDITED } from '../board/sketch.ts';
import { withQuery } from '../server/call.ts';
import { unlessRefused } from '../server/in-page.ts';
import { type Reply, useAnswer, WHILE_TYPING } from '../server/use-answer.ts';
import { type Content, contentIn, type Question, questionOf } from '../work/content.ts';
import { type Edit, only, optionsOf, type Source, type Work } from '../work/work.ts';
import { editOf, questionOfEdit } from './edit.ts';
import { type ReadMazes, readMazes } from './read.ts';

export interface ShownMaze {
  content: Content;
  /** The source's, edited or not. */
  mazes?: ReadMazes;
  index: number;
  count: number;
  noun: 'Maze' | 'Query';
  isEdited: boolean;
  /** The maze on show, or undefined if it can't be drawn. */
  drawn?: Edit;
  question: Question;
  rules: ReadMazes['rules'];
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

function answerAtOnce({ fields }: Question, read: ReadMazes | undefined): SolveMazeAnswer | undefined {
  if (!read || read.cases.reduce((sum, { maze }) => sum + cellsIn(maze), 0) > MOST_CELLS_EDITED) return undefined;
  return unlessRefused(() => solveMaze({ ...fields, ...CORNERS_ONLY } as unknown as SolveMazeRequest));
}

export function useMaze(work: Work): ShownMaze {
  const { source, options, edits } = work;
  const content = contentIn(source);
  const whole = useMemo(() => questionOfMazes(source, optionsOf(work)), [source, options]);
  const mazes = useMemo(() => readMazes(whole.fields), [whole]);
  const count = mazes?.cases.length ?? 0;
  const index = work.index < count || (!mazes && edits[work.index]) ? work.index : 0;
  const edit: Edit | undefined = edits[index];
  const original = useMemo(
    () => (mazes && index < count ? editOf(mazes, index, content.fields) : undefined),
    [mazes, index],
  );

  const question = useMemo(() => (edit ? questionOfEdit(edit, options) : whole), [edit, whole]);
  const read = useMemo(() => (edit ? readMazes(question.fields) : mazes), [question]);
  const call = useMemo(() => withQuery(question.call, CORNERS_ONLY), [question]);
  const reply = useAnswer<SolveMazeAnswer>(call, WHILE_TYPING);
  const atOnce = useMemo(() => answerAtOnce(question, read), [question]);
  const answer = reply.isWaiting ? atOnce : reply.value;
  return {
    content,
    mazes,
    index,
    count,
    noun: mazes?.cases[index]?.maze.queried ? 'Query' : 'Maze',
    isEdited: edit !== undefined,
    drawn: edit ?? original,
    question,
    rules: read?.rules ?? {},
    reply,
    answer,
    result: answer?.results[edit ? 0 : index],
  };
}
