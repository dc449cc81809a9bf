// From the work to the board on show, its shortest paths and its analysis.
import { useMemo, useState } from 'preact/hooks';
import { MOST_SOLUTIONS, type RollAnswer } from '../../schemas/roll.ts';
import type { AnalyzeRollAnswer } from '../../schemas/roll-analyze.ts';
import { analyzeRoll, type BoardAsRead, type RollRequest, solveRoll } from '../../src/index.ts';
import { cellsIn, sizeOf } from '../board/sketch.ts';
import { type Call, type Settings, withQuery } from '../server/call.ts';
import { unlessRefused } from '../server/in-page.ts';
import { type Reply, useAnswer, WHILE_TYPING } from '../server/use-answer.ts';
import { type Content, type Question, questionOf } from '../work/content.ts';
import { type Edit, optionsOf, type Work } from '../work/work.ts';
import { boardIn, boardsIn, editOf, questionOfEdit } from './read.ts';

/** `answer` is the server's, or until that comes, the library's to the same request. */
interface Asked<Answer> {
  reply: Reply<Answer>;
  answer?: Answer;
}

export interface ShownBall {
  /** The source's, edited or not. */
  boards: Content[];
  index: number;
  /** The board on show, before its edits and with them. Both are undefined if it can't be drawn. */
  original?: Edit;
  drawn?: Edit;
  board?: BoardAsRead;
  /** The request for the very path that is on show. */
  call: Call;
  solving: Asked<RollAnswer>;
  analysing: Asked<AnalyzeRollAnswer>;
  /** Which of the shortest paths is on show, counted from 0. */
  path: number;
  /** How many of them can be. */
  paths: number;
  showPath(path: number): void;
}

const MOST_CELLS_AT_ONCE = 40_000;
const COUNT_ONLY = { all: 'true', maxSolutions: '0', path: 'false', drawing: 'false' };

function useAsked<Answer>(
  question: Question | undefined,
  path: string,
  more: Settings,
  atOnce?: (request: RollRequest) => Answer,
): Asked<Answer> {
  const asked = useMemo(
    () =>
      question && {
        call: { ...question.call, path, query: { ...question.call.query, ...more } },
        answer: atOnce && unlessRefused(() => atOnce({ ...question.fields, ...more })),
      },
    [question, JSON.stringify(more)],
  );
  const reply = useAnswer<Answer>(asked?.call, WHILE_TYPING);
  return { reply, answer: reply.isWaiting ? asked?.answer : reply.value };
}

export function useBall(work: Work): ShownBall {
  const { source, options, edits } = work;
  const boards = useMemo(() => boardsIn(source), [source]);
  const index = work.index < boards.length ? work.index : 0;
  const edit: Edit | undefined = edits[index];
  const unedited = useMemo(() => questionOf('roll', boards[index], optionsOf(work)), [boards, index, options]);
  const read = useMemo(() => boardIn(unedited.fields), [unedited]);
  const original = useMemo(() => read && editOf(read), [read]);

  const question = useMemo(() => (edit ? questionOfEdit(edit, options) : unedited), [edit, unedited]);
  const board = useMemo(() => (edit ? boardIn(question.fields) : read), [question]);
  const drawn = edit ?? original;
  const cells = drawn ? cellsIn(sizeOf(drawn.sketch)) : Infinity;
  const isSmall = cells <= MOST_CELLS_AT_ONCE;

  const [turned, setTurned] = useState<{ question: Question; path: number; paths: number }>();
  const chosen = turned?.question === question ? turned : undefined;
  const path = chosen?.path ?? 0;
  const which: Settings = path > 0 ? { pathNumber: String(path + 1) } : {};
  const solving = useAsked<RollAnswer>(question, 'roll', { ...COUNT_ONLY, ...which }, isSmall ? solveRoll : undefined);
  const paths = chosen?.paths ?? Math.min(solving.answer?.solutionCount ?? 0, MOST_SOLUTIONS);
  const stops = { maxStuck: String(cells), drawing: 'false' };
  return {
    boards,
    index,
    original,
    drawn,
    board,
    call: useMemo(() => withQuery(question.call, which), [question, path]),
    solving,
    analysing: useAsked<AnalyzeRollAnswer>(drawn && question, 'roll/analyze', stops, isSmall ? analyzeRoll : undefined),
    path,
    paths,
    showPath: (to) => setTurned({ question, path: to, paths }),
  };
}
