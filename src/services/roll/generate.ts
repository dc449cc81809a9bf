import type {
  GeneratePackAnswer,
  GeneratePackRequest,
  GenerateRollAnswer,
  GenerateRollRequest,
} from '../../../schemas/roll-generate.ts';
import { seededRandom } from '../../core/grid/random.ts';
import { type Budget, checkCells, checkItems } from '../../core/limits.ts';
import { invalid } from '../../core/problem.ts';
import type { Rules, Solution } from '../../core/roll/board.ts';
import { drawBoard } from '../../core/roll/draw.ts';
import { generatePuzzle, type MadePuzzle, type PuzzleSettings } from '../../core/roll/generate/anneal.ts';
import { generatePack } from '../../core/roll/generate/pack.ts';
import { type Board, listedBoard } from '../../core/roll/read.ts';
import { solvePuzzle } from '../../core/roll/solve.ts';
import { boardSvg, boardsSvg } from '../../core/roll/svg.ts';
import { option, say } from '../../core/sentence.ts';
import { counted } from '../../core/wording.ts';
import { writePicture } from '../output/lists.ts';
import { randomSeed } from '../seed.ts';
import type { Solver } from '../service.ts';
import { goalOf, printedRules } from './sentences.ts';

const STEPS_PER_CELL = 20;
const STEPS_PER_EFFORT = 0.5;
const USUAL_ROLLS = { puzzle: 6, firstOfPack: 3, riseOfPack: 9 };

type Puzzle = GeneratePackAnswer['puzzles'][number];

export interface Made {
  seed: string;
  rules: Rules;
}

export interface MadeBoard extends Made {
  puzzle: Puzzle;
  board: Board;
}

export interface MadePack extends Made {
  puzzles: Puzzle[];
  solved: boolean;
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

function admit({ rows, cols, sandCount, holeCount }: GenerateRollRequest, count: number, budget: Budget): void {
  checkCells(rows * cols * count, count === 1 ? 'this board' : 'these boards', budget);
  checkItems(count * (sandCount + holeCount), 'cells of sand and holes', budget);
  budget.spend(rows * cols * count * STEPS_PER_CELL);
}

function spending(budget: Budget): (effort: number) => void {
  return (effort) => budget.spend(effort * STEPS_PER_EFFORT);
}

export const rollGenerating: Solver<GenerateRollRequest, MadeBoard, GenerateRollAnswer> = {
  run(request, { budget }) {
    const { seed = randomSeed() } = request;
    const settings = settingsOf(request, USUAL_ROLLS.puzzle, Infinity);
    admit(request, 1, budget);
    const puzzle = requestFor(generatePuzzle(settings, seededRandom(seed), spending(budget)), settings);
    // Reading it back holds the puzzle to the limits of the solver that it is meant for.
    return { seed, rules: settings, puzzle, board: listedBoard(puzzle, budget) };
  },
  formats: {
    json: ({ seed, puzzle }) => ({ seed, ...puzzle }),
    text: ({ board }, writer) => writePicture(drawBoard(board, {}), writer),
    svg: ({ board, rules }, writer, { budget }) =>
      boardSvg(board, { caption: goalOf(rules), hasNoRim: rules.edge === 'drop' }, budget, writer.text),
  },
};

function solved(puzzle: Puzzle, budget: Budget): { board: Board; best: Solution } {
  const board = listedBoard(puzzle, budget);
  const outcome = solvePuzzle({ ...puzzle, surface: board.surface }, 'rolls');
  if (!outcome.found) throw new Error('the solver disputes a puzzle of a pack');
  return { board, best: outcome.best };
}

export const packGenerating: Solver<GeneratePackRequest, MadePack, GeneratePackAnswer> = {
  run(request, { budget }) {
    const { count, seed = randomSeed() } = request;
    const settings = settingsOf(request, USUAL_ROLLS.firstOfPack, USUAL_ROLLS.riseOfPack);
    admit(request, count, budget);
    const puzzles = generatePack(settings, count, seededRandom(seed), spending(budget)).map((made) =>
      requestFor(made, settings),
    );
    return { seed, rules: settings, puzzles, solved: request.solved };
  },
  formats: {
    json: ({ seed, puzzles }) => ({ seed, puzzles }),
    text(pack, writer, { budget }) {
      pack.puzzles.forEach((puzzle, i) => {
        const { board, best } = solved(puzzle, budget);
        const moves = pack.solved ? `: ${Array.from(best.moves, ({ direction }) => direction).join(', ')}` : '';
        writer.lines([...(i > 0 ? [''] : []), `Puzzle ${i + 1}, in ${counted(best.rolls, 'roll')}${moves}`]);
        writePicture(drawBoard(board, pack.solved ? best : {}), writer);
      });
    },
    svg(pack, writer, { budget }) {
      const scenes = pack.puzzles.map((puzzle) => {
        const { board, best } = solved(puzzle, budget);
        return {
          board,
          caption: pack.solved
            ? Array.from(best.moves, ({ direction }) => direction[0].toUpperCase()).join('')
            : counted(best.rolls, 'roll'),
          hasNoRim: puzzle.edge === 'drop',
          moves: pack.solved ? best.moves : undefined,
        };
      });
      const [{ sand, holes }] = pack.puzzles;
      const footer = [
        printedRules(pack.rules, { sand: Boolean(sand), holes: Boolean(holes) }),
        `${pack.solved ? 'Answers: R right, D down, L left, U up. ' : ''}Seed ${pack.seed}`,
      ];
      boardsSvg(scenes, footer, budget, writer.text);
    },
  },
};
