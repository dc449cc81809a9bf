import type { GenerateMazeAnswer, GenerateMazeRequest } from '../../../schemas/maze-generate.ts';
import { pictureOfGrid } from '../../core/draw/picture.ts';
import type { Ends, Size } from '../../core/grid/grid.ts';
import { List } from '../../core/grid/list.ts';
import { seededRandom, shuffle } from '../../core/grid/random.ts';
import { checkCells, checkItems } from '../../core/limits.ts';
import { generateMaze } from '../../core/maze/generate/generate.ts';
import type { Plan } from '../../core/maze/maze.ts';
import { type MazeScene, mazesSvg } from '../../core/maze/svg.ts';
import { invalid } from '../../core/problem.ts';
import { option, say } from '../../core/sentence.ts';
import { LongList } from '../output/compact.ts';
import { rowList, writePicture } from '../output/lists.ts';
import { randomSeed } from '../seed.ts';
import type { Solver } from '../service.ts';

const STEPS_PER_CELL = 10;
const STEPS_PER_MAZE = 500;

/** Each format makes the mazes as it goes, so that only one is in memory at a time. */
export interface MazesToMake extends Size {
  seed: string;
  count: number;
  /** To be called once for each maze, in order. */
  make(index: number): Plan & Ends;
}

export const mazeGenerating: Solver<GenerateMazeRequest, MazesToMake, GenerateMazeAnswer> = {
  run(request, { budget }) {
    const { rows, cols, count, unsolvable, seed = randomSeed() } = request;
    if (unsolvable > count) {
      const sentence = say`${option('unsolvable')} is ${unsolvable}, but ${option('count')} is only ${count}; raise it`;
      throw invalid(sentence, { pointer: '/unsolvable' });
    }
    checkItems(count, 'mazes', budget, { pointer: '/count' });
    checkCells(rows * cols * count, count === 1 ? 'this maze' : 'these mazes', budget);
    budget.spend(count * (STEPS_PER_MAZE + STEPS_PER_CELL * rows * cols));

    const random = seededRandom(seed);
    const order = Array.from({ length: count }, (_, i) => i);
    shuffle(order, random);
    function make(index: number): Plan & Ends {
      const { grid, start, end } = generateMaze(request, order[index] >= unsolvable, random);
      return { grid, picture: pictureOfGrid(grid, { wall: '*', floor: '.' }), start, end };
    }
    return { seed, rows, cols, count, make };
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
    text({ rows, cols, count, make }, writer) {
      writer.text(`${count}\n`);
      for (let i = 0; i < count; i++) {
        const { picture, start, end } = make(i);
        writer.lines(['', `${rows} ${cols}`, [...start, ...end].map((at) => at + 1).join(' ')]);
        writePicture(picture, writer);
      }
    },
    svg({ rows, cols, count, make }, writer) {
      const sceneOf = (_: Size, index: number): MazeScene => {
        const { start, end, ...plan } = make(index);
        return { plan, trips: [{ start, end }] };
      };
      mazesSvg(
        List.made(count, () => ({ rows, cols })),
        sceneOf,
        writer.text,
      );
    },
  },
};
