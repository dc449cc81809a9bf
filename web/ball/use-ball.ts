// From the work to the board on show, its shortest paths and its analysis.
import { useMemo, useState } from 'preact/hooks';
import { MOST_SOLUTIONS, type RollAnswer } from '../../schemas/roll.ts';
import type { AnalyzeRollAnswer } from '../../schemas/roll-analyze.ts';
import { analyzeRoll, type RollRequest, solveRoll } from '../../src/library/solvers.ts';
import { cellsIn, sizeOf } from '../board/sketch.ts';
import type { Settings } from '../server/call.ts';
import { unlessRefused } from '../server/in-page.ts';
import { type Reply, useAnswer, WHILE_TYPING } from '../server/use-answer.ts';
import type { Content, Question } from '../work/content.ts';
import type { Edit, Work } from '../work/work.ts';
import { boardsIn, editOf, questionOfBoard, type ReadBoard, readBoard } from './read.ts';

/** `answer` is the server's, or until that comes, the library's to the same request. */
interface Asked<Answer> {
  reply: Reply<Answer>;
  answer?: Answer;
}

export interface ShownBall {
  /** The source's, edited or not. */
  boards: Content[];
  index: number;
  /** The board on show, or undefined if it can't be drawn. */
  drawn?: Edit;
  read?: ReadBoard;
  question: Question;
  solving: Asked<RollAnswer>;
  analysing: Asked<AnalyzeRollAnswer>;
  /** Which of the shortest paths is on show. */
  path: number;
  /** How many of them can be. */
  paths: number;
  showPath(path: number): void;
}

const MOST_ROLLS_LISTED = 200_000;
/** Only a few paths are asked for at first. */
const LISTS = [100, 1000, MOST_SOLUTIONS];
const MOST_CELLS_AT_ONCE = 40_000;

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
  const question = useMemo(() => questionOfBoard(work, boards, index), [edit, boards, index, options]);
  const read = useMemo(() => readBoard(question.fields), [question]);
  const drawn = useMemo(() => edit ?? (read && editOf(read)), [question]);

  const [turned, setTurned] = useState<{ question: Question; path: number; listed: number }>();
  const { path = 0, listed = LISTS[0] } = turned?.question === question ? turned : {};
  const cells = drawn ? cellsIn(sizeOf(drawn.sketch)) : Infinity;
  const isSmall = cells <= MOST_CELLS_AT_ONCE;
  const listing = { all: 'true', maxSolutions: String(drawn ? listed : 1), path: 'false', drawing: 'false' };
  const stops = { maxStuck: String(cells), drawing: 'false' };
  const solving = useAsked<RollAnswer>(question, 'roll', listing, isSmall ? solveRoll : undefined);
  const { solutionCount = 0, rolls = 0 } = solving.answer ?? {};
  const paths = Math.min(
    solutionCount,
    MOST_SOLUTIONS,
    Math.max(Math.floor(MOST_ROLLS_LISTED / (rolls || 1)), LISTS[0]),
  );
  return {
    boards,
    index,
    drawn,
    read,
    question,
    solving,
    paths,
    analysing: useAsked<AnalyzeRollAnswer>(drawn && question, 'roll/analyze', stops, isSmall ? analyzeRoll : undefined),
    path,
    showPath: (to) =>
      setTurned({
        question,
        path: to,
        listed: Math.max(listed, Math.min(LISTS.find((length) => length > to) ?? paths, paths)),
      }),
  };
}
