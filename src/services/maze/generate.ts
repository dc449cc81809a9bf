import type { GenerateMazeAnswer, GenerateMazeRequest } from '../../../schemas/maze-generate.ts';
import { pictureOfGrid } from '../../core/draw/picture.ts';
import type { Size } from '../../core/grid/grid.ts';
import { seededRandom } from '../../core/grid/random.ts';
import { type Budget, checkCells, checkItems } from '../../core/limits.ts';
import { generateSet, type MazeSet, type SetRecipe } from '../../core/maze/generate/set.ts';
import { LARGEST_IN_A_SUITE, LEAST_IN_A_SUITE, suiteMaker } from '../../core/maze/generate/suite.ts';
import { type Maze, mazeOf } from '../../core/maze/maze.ts';
import { MazeStack } from '../../core/maze/maze-stack.ts';
import { mazesSvg } from '../../core/maze/svg.ts';
import { invalid } from '../../core/problem.ts';
import { headerOf } from '../../core/read/assignment-header.ts';
import { option, say } from '../../core/sentence.ts';
import { checkBooklet, checkPuzzles } from '../booklet.ts';
import { type Compact, LongList } from '../output/compact.ts';
import { rowList, writePicture } from '../output/lists.ts';
import { randomSeed } from '../seed.ts';
import type { Solver } from '../service.ts';
import { type MazesToSolve, mazeAnswer } from './answer.ts';
import { mazeFigures, writeMazeBooklet } from './booklet.ts';
import { mazeFormats } from './formats.ts';

const STEPS_PER_CELL = 10;
const STEPS_PER_MAZE = 500;
/** For counting its walks, again and again. */
const STEPS_PER_SUITE_MAZE = 40_000;

const USUAL = {
  rows: 21,
  cols: 21,
  algorithm: 'backtracker',
  loopPercent: 0,
  placeEnds: 'corners',
  unsolvable: 0,
  difficulty: undefined,
} as const;

type GeneratedMaze = GenerateMazeAnswer['mazes'][number];

export interface MazesToMake {
  request: GenerateMazeRequest;
  seed: string;
  count: number;
  repeats: number;
  /** It makes them as it goes, so that only one need be in memory at a time. */
  mazes: Iterable<Maze>;
}

function admit({ rows, cols }: Size, count: number, budget: Budget): void {
  checkItems(count, 'mazes', budget, { pointer: '/count' });
  checkCells(rows * cols * count, count === 1 ? 'this maze' : 'these mazes', budget);
  budget.spend(count * STEPS_PER_MAZE);
}

function suiteOf(request: GenerateMazeRequest, count: number, seed: string, budget: Budget): MazeSet {
  const unused = (Object.keys(USUAL) as (keyof typeof USUAL)[]).find((name) => request[name] !== undefined);
  if (unused) throw invalid(say`a suite chooses its own mazes; leave out ${option(unused)}`, { pointer: `/${unused}` });
  if (count < LEAST_IN_A_SUITE)
    throw invalid(
      say`a suite needs ${LEAST_IN_A_SUITE} mazes to catch every mistake, but ${option('count')} is ${count}`,
      { pointer: '/count' },
    );
  admit(LARGEST_IN_A_SUITE, count, budget);
  budget.spend(count * STEPS_PER_SUITE_MAZE);
  return { repeats: 0, make: suiteMaker(seededRandom(seed)) };
}

function setOf(request: GenerateMazeRequest, count: number, seed: string, budget: Budget): MazeSet {
  const recipe = { ...USUAL, ...request, count } as SetRecipe;
  const { unsolvable } = recipe;
  if (unsolvable > count) {
    const sentence = say`${option('unsolvable')} is ${unsolvable}, but ${option('count')} is only ${count}; raise it`;
    throw invalid(sentence, { pointer: '/unsolvable' });
  }
  admit(recipe, count, budget);
  return generateSet(recipe, seed, () => budget.spend(STEPS_PER_MAZE + STEPS_PER_CELL * recipe.rows * recipe.cols));
}

function* eachOf({ make }: MazeSet, count: number): Generator<Maze, void> {
  for (let index = 0; index < count; index++) {
    const { grid, start, end } = make(index);
    yield mazeOf({ grid, picture: pictureOfGrid(grid, { wall: '*', floor: '.' }) }, [{ start, end }], false);
  }
}

/** All of them at once, as /maze/solve would have read them. */
function held({ mazes, request: { style } }: MazesToMake): MazesToSolve {
  const stack = new MazeStack();
  for (const maze of mazes) stack.push(maze);
  return {
    mazes: stack.list(),
    options: { algorithm: 'shortest', diagonal: false },
    wanted: { path: true, corners: false },
    style,
  };
}

export const mazeGenerating: Solver<GenerateMazeRequest, MazesToMake, GenerateMazeAnswer> = {
  run(request, { budget }) {
    checkBooklet(request);
    const { suite, count = suite ? LEAST_IN_A_SUITE : 1, seed = randomSeed() } = request;
    if (request.format === 'html') checkPuzzles(count);
    const set = (suite ? suiteOf : setOf)(request, count, seed, budget);
    return { request, seed, count, repeats: set.repeats, mazes: eachOf(set, count) };
  },
  formats: {
    json(made, context) {
      const toSolve = made.request.solved ? held(made) : undefined;
      const key = toSolve && mazeAnswer(toSolve, context);
      function* items(): Generator<Compact<GeneratedMaze>, void> {
        for (const { plan, trips } of toSolve?.mazes ?? made.mazes)
          yield { grid: rowList(plan().picture), ...trips[0] };
      }
      return {
        seed: made.seed,
        mazes: new LongList<GeneratedMaze>({ leastBytes: 0, items }),
        repeats: made.repeats || undefined,
        results: key?.results,
        omitted: key?.omitted,
      };
    },
    text(made, writer, context) {
      if (made.request.solved) return mazeFormats.text(held(made), writer, context);
      writer.text(`${made.count}\n`);
      for (const maze of made.mazes) {
        writer.lines(['', ...headerOf(maze, maze.trips[0])]);
        writePicture(maze.plan().picture, writer);
      }
    },
    svg(made, writer, context) {
      const toSolve = held(made);
      if (made.request.solved) return mazeFormats.svg(toSolve, writer, context);
      mazesSvg(
        toSolve.mazes,
        ({ plan, trips }) => ({ plan: plan(), trips }),
        toSolve.style,
        context.budget,
        writer.text,
      );
    },
    html: (made, writer, { budget }) =>
      writeMazeBooklet(mazeFigures(held(made), writer, budget), made.request, writer.text),
  },
};
