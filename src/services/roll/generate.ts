import type { RollAnswer } from '../../../schemas/roll.ts';
import type {
  GeneratePackAnswer,
  GeneratePackRequest,
  GenerateRollAnswer,
  GenerateRollRequest,
} from '../../../schemas/roll-generate.ts';
import type { BookletOptions } from '../../core/draw/booklet.ts';
import { seededRandom } from '../../core/grid/random.ts';
import { type Budget, checkCells, checkItems } from '../../core/limits.ts';
import { invalid } from '../../core/problem.ts';
import type { Rules } from '../../core/roll/board.ts';
import { drawBoard } from '../../core/roll/draw.ts';
import { generatePuzzle, type MadePuzzle, type PuzzleSettings } from '../../core/roll/generate/anneal.ts';
import { generatePack } from '../../core/roll/generate/pack.ts';
import { type Board, listedBoard } from '../../core/roll/read.ts';
import { solvePuzzle } from '../../core/roll/solve.ts';
import { boardSvg, boardsSvg } from '../../core/roll/svg.ts';
import { option, say } from '../../core/sentence.ts';
import { counted } from '../../core/wording.ts';
import { checkBooklet } from '../booklet.ts';
import { type Compact, LongList } from '../output/compact.ts';
import { writePicture } from '../output/lists.ts';
import type { Writer } from '../output/writer.ts';
import { randomSeed } from '../seed.ts';
import type { Context, Solver } from '../service.ts';
import { writeBoardBooklet } from './booklet.ts';
import { type Rolled, rollFormats } from './formats.ts';
import { goalOf, INITIALS, initialsOf, printedRules } from './sentences.ts';

const STEPS_PER_CELL = 20;
const STEPS_PER_EFFORT = 0.5;
const USUAL_ROLLS = { puzzle: 6, firstOfPack: 3, riseOfPack: 9 };

type Puzzle = GeneratePackAnswer['puzzles'][number];

export interface Made {
  seed: string;
  rules: Rules;
  puzzles: Puzzle[];
  request: BookletOptions;
  boardOf(puzzle: Puzzle): Board;
}

function settingsOf(request: GenerateRollRequest, usualLeast: number, usualRise: number): PuzzleSettings {
  const minRolls = request.minRolls ?? Math.min(usualLeast, request.maxRolls ?? Infinity);
  const { maxRolls = minRolls + usualRise } = request;
  if (minRolls > maxRolls)
    throw invalid(say`${option('minRolls')} is ${minRolls}, but ${option('maxRolls')} is only ${maxRolls}`, {
      pointer: '/maxRolls',
    });
  return {
    ...request,
    minRolls,
    maxRolls,
    lower: request.minRolls === undefined && request.maxRolls ? 'maxRolls' : 'minRolls',
  };
}

function requestFor(
  { start, end, walls, sand, holes }: MadePuzzle,
  { rows, cols, arrival, edge }: PuzzleSettings,
): Puzzle {
  const ground = { ...(sand.length > 0 && { sand }), ...(holes.length > 0 && { holes }) };
  return { rows, cols, start, end, walls, ...ground, arrival, edge, metric: 'rolls' };
}

function admit(request: GenerateRollRequest, count: number, budget: Budget): void {
  const { rows, cols, sandCount, holeCount } = request;
  checkBooklet(request);
  checkCells(rows * cols * count, count === 1 ? 'this board' : 'these boards', budget);
  checkItems(count * (sandCount + holeCount), 'cells of sand and holes', budget);
  budget.spend(rows * cols * count * STEPS_PER_CELL);
}

function spending(budget: Budget): (effort: number) => void {
  return (effort) => budget.spend(effort * STEPS_PER_EFFORT);
}

/** As /roll would solve it. */
function solved(puzzle: Puzzle, board: Board): Rolled & { outcome: { found: true } } {
  const outcome = solvePuzzle({ ...puzzle, surface: board.surface }, 'rolls');
  if (!outcome.found) throw new Error('the solver disputes a generated puzzle');
  return { request: { metric: 'rolls', all: false, maxSolutions: 0 }, board, rules: puzzle, outcome };
}

function resultsOf({ puzzles, request, boardOf }: Made, context: Context): LongList<RollAnswer> | undefined {
  const items = (): Compact<RollAnswer>[] =>
    puzzles.map((puzzle) => rollFormats.json(solved(puzzle, boardOf(puzzle)), context));
  return request.solved ? new LongList<RollAnswer>({ leastBytes: 0, items }) : undefined;
}

function html({ puzzles, request, boardOf }: Made, writer: Writer, { budget }: Context): void {
  const results = puzzles.map((puzzle) => solved(puzzle, boardOf(puzzle)));
  writeBoardBooklet(results, request, writer, budget);
}

export const rollGenerating: Solver<GenerateRollRequest, Made, GenerateRollAnswer> = {
  run(request, { budget }) {
    const { seed = randomSeed() } = request;
    const settings = settingsOf(request, USUAL_ROLLS.puzzle, Infinity);
    admit(request, 1, budget);
    const puzzle = requestFor(generatePuzzle(settings, seededRandom(seed), spending(budget)), settings);
    // Reading it back holds the puzzle to the limits of the solver that it is meant for.
    const board = listedBoard(puzzle, budget);
    return { seed, rules: settings, puzzles: [puzzle], request, boardOf: () => board };
  },
  formats: {
    json: (made, context) => ({ seed: made.seed, ...made.puzzles[0], results: resultsOf(made, context) }),
    text({ puzzles: [puzzle], request, boardOf }, writer, context) {
      const board = boardOf(puzzle);
      if (request.solved) rollFormats.text(solved(puzzle, board), writer, context);
      else writePicture(drawBoard(board, {}), writer);
    },
    svg({ puzzles: [puzzle], request, rules, boardOf }, writer, context) {
      const board = boardOf(puzzle);
      if (request.solved) rollFormats.svg(solved(puzzle, board), writer, context);
      else
        boardSvg(
          board,
          { caption: goalOf(board, rules), hasNoRim: rules.edge === 'drop' },
          context.budget,
          writer.text,
        );
    },
    html,
  },
};

export const packGenerating: Solver<GeneratePackRequest, Made, GeneratePackAnswer> = {
  run(request, { budget }) {
    const { count, seed = randomSeed() } = request;
    const settings = settingsOf(request, USUAL_ROLLS.firstOfPack, USUAL_ROLLS.riseOfPack);
    admit(request, count, budget);
    const puzzles = generatePack(settings, count, seededRandom(seed), spending(budget)).map((made) =>
      requestFor(made, settings),
    );
    return { seed, rules: settings, puzzles, request, boardOf: (puzzle) => listedBoard(puzzle, budget) };
  },
  formats: {
    json: (made, context) => ({ seed: made.seed, puzzles: made.puzzles, results: resultsOf(made, context) }),
    text({ puzzles, request, boardOf }, writer) {
      puzzles.forEach((puzzle, i) => {
        const { board, outcome } = solved(puzzle, boardOf(puzzle));
        const { best } = outcome;
        const moves = request.solved ? `: ${Array.from(best.moves, ({ direction }) => direction).join(', ')}` : '';
        writer.lines([...(i > 0 ? [''] : []), `Puzzle ${i + 1}, in ${counted(best.rolls, 'roll')}${moves}`]);
        writePicture(drawBoard(board, request.solved ? best : {}), writer);
      });
    },
    svg({ seed, rules, puzzles, request, boardOf }, writer, { budget }) {
      const scenes = puzzles.map((puzzle) => {
        const { board, outcome } = solved(puzzle, boardOf(puzzle));
        const { moves, rolls } = outcome.best;
        return {
          board,
          caption: request.solved ? initialsOf(outcome.best).join('') : counted(rolls, 'roll'),
          hasNoRim: puzzle.edge === 'drop',
          moves: request.solved ? moves : undefined,
        };
      });
      const footer = [
        printedRules(scenes[0].board, rules).join(' '),
        `${request.solved ? `Answers: ${INITIALS}. ` : ''}Seed ${seed}`,
      ];
      boardsSvg(scenes, footer, budget, writer.text);
    },
    html,
  },
};
