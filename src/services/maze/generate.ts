import type { GenerateMazeAnswer, GenerateMazeRequest } from '../../../schemas/maze-generate.ts';
import { pictureOfGrid } from '../../core/draw/picture.ts';
import type { Ends, Size } from '../../core/grid/grid.ts';
import { List } from '../../core/grid/list.ts';
import { seededRandom, shuffle } from '../../core/grid/random.ts';
import { type Budget, checkCells, checkItems } from '../../core/limits.ts';
import { generateMaze, type MadeMaze, type Recipe } from '../../core/maze/generate/generate.ts';
import { LARGEST_IN_A_SUITE, LEAST_IN_A_SUITE, suiteMaker } from '../../core/maze/generate/suite.ts';
import type { Plan } from '../../core/maze/maze.ts';
import { type MazeScene, mazesSvg, type Style } from '../../core/maze/svg.ts';
import { invalid } from '../../core/problem.ts';
import { headerOf } from '../../core/read/assignment-header.ts';
import { option, say } from '../../core/sentence.ts';
import { LongList } from '../output/compact.ts';
import { rowList, writePicture } from '../output/lists.ts';
import { randomSeed } from '../seed.ts';
import type { Solver } from '../service.ts';

const STEPS_PER_CELL = 10;
const STEPS_PER_MAZE = 500;
/** For counting its walks, again and again. */
const STEPS_PER_SUITE_MAZE = 30_000;

const USUAL = {
  rows: 21,
  cols: 21,
  algorithm: 'backtracker',
  loopPercent: 0,
  placeEnds: 'corners',
  unsolvable: 0,
} as const;

/** Each format makes the mazes as it goes, so that only one is in memory at a time. */
export interface MazesToMake {
  seed: string;
  count: number;
  style?: Style;
  /** Undefined where each has a size of its own. */
  size?: Size;
  /** To be called once for each maze, in order. */
  make(index: number): Plan & Ends;
}

function admit({ rows, cols }: Size, count: number, budget: Budget): void {
  checkItems(count, 'mazes', budget, { pointer: '/count' });
  checkCells(rows * cols * count, count === 1 ? 'this maze' : 'these mazes', budget);
  budget.spend(count * (STEPS_PER_MAZE + STEPS_PER_CELL * rows * cols));
}

const planned = ({ grid, start, end }: MadeMaze): Plan & Ends => ({
  grid,
  picture: pictureOfGrid(grid, { wall: '*', floor: '.' }),
  start,
  end,
});

function suiteOf(request: GenerateMazeRequest, seed: string, budget: Budget): MazesToMake {
  const { count = LEAST_IN_A_SUITE, style } = request;
  const unused = (Object.keys(USUAL) as (keyof typeof USUAL)[]).find((name) => request[name] !== undefined);
  if (unused) throw invalid(say`a suite chooses its own mazes; leave out ${option(unused)}`, { pointer: `/${unused}` });
  if (count < LEAST_IN_A_SUITE)
    throw invalid(
      say`a suite needs ${LEAST_IN_A_SUITE} mazes to catch every mistake, but ${option('count')} is ${count}`,
      { pointer: '/count' },
    );
  admit(LARGEST_IN_A_SUITE, count, budget);
  budget.spend(count * STEPS_PER_SUITE_MAZE);
  const next = suiteMaker(seededRandom(seed));
  return { seed, count, style, make: (index) => planned(next(index)) };
}

export const mazeGenerating: Solver<GenerateMazeRequest, MazesToMake, GenerateMazeAnswer> = {
  run(request, { budget }) {
    const { count = 1, style, seed = randomSeed() } = request;
    if (request.suite) return suiteOf(request, seed, budget);
    const recipe = { ...USUAL, ...request } as Recipe & { unsolvable: number };
    const { unsolvable } = recipe;
    if (unsolvable > count) {
      const sentence = say`${option('unsolvable')} is ${unsolvable}, but ${option('count')} is only ${count}; raise it`;
      throw invalid(sentence, { pointer: '/unsolvable' });
    }
    admit(recipe, count, budget);

    const random = seededRandom(seed);
    const order = Array.from({ length: count }, (_, i) => i);
    shuffle(order, random);
    return {
      seed,
      count,
      style,
      size: recipe,
      make: (index) => planned(generateMaze(recipe, order[index] >= unsolvable, random)),
    };
  },
  formats: {
    json: ({ seed, count, make }) => ({
      seed,
      mazes: new LongList<GenerateMazeAnswer['mazes'][number]>({
        leastBytes: 0,
        *items() {
          for (let i = 0; i < count; i++) {
            const { picture, start, end } = make(i);
            yield { grid: rowList(picture), start, end };
          }
        },
      }),
    }),
    text({ count, make }, writer) {
      writer.text(`${count}\n`);
      for (let i = 0; i < count; i++) {
        const made = make(i);
        writer.lines(['', ...headerOf(made.grid, made)]);
        writePicture(made.picture, writer);
      }
    },
    svg({ count, style, size, make }, writer, { budget }) {
      const held = size ? undefined : Array.from({ length: count }, (_, index) => make(index));
      const sceneOf = (_: Size, index: number): MazeScene => {
        const { start, end, ...plan } = held?.[index] ?? make(index);
        return { plan, trips: [{ start, end }] };
      };
      mazesSvg(
        List.made(count, (index) => held?.[index].grid ?? (size as Size)),
        sceneOf,
        style,
        budget,
        writer.text,
      );
    },
  },
};
