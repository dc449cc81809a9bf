import { FORMATS } from '../../../schemas/fields.ts';
import { GenerateMazeRequest } from '../../../schemas/maze-generate.ts';
import { pictureOfGrid, pictureRows } from '../../core/draw/picture.ts';
import { seededRandom, shuffle } from '../../core/grid/random.ts';
import { checkCells, checkItems } from '../../core/limits.ts';
import { generateMaze as generateOne } from '../../core/maze/generate/generate.ts';
import { type MazeScene, mazesSvg } from '../../core/maze/svg.ts';
import { invalid } from '../../core/problem.ts';
import { type Answer, answerOf } from '../../wire/answer.ts';
import { refuseText } from '../../wire/mistakes.ts';
import { type Context, defineJob } from '../job.ts';
import { randomSeed, withSeed } from '../seed.ts';
import { Writer } from '../writer.ts';

const STEPS_PER_CELL = 10;
const STEPS_PER_MAZE = 500;

export const generateMaze = defineJob({
  schema: GenerateMazeRequest,
  formats: FORMATS,
  takesFiles: false,
  fromText: refuseText('rows=11&cols=21'),
  run(request: GenerateMazeRequest, { format, budget }: Context): Answer {
    const { rows, cols, count, unsolvable, seed = randomSeed() } = request;
    if (unsolvable > count) {
      throw invalid(`unsolvable is ${unsolvable}, but count is only ${count}; raise count`, { pointer: '/unsolvable' });
    }
    checkItems(count, 'mazes', budget, { pointer: '/count' });
    checkCells(rows * cols * count, count === 1 ? 'this maze' : 'these mazes', budget);
    budget.spend(count * (STEPS_PER_MAZE + STEPS_PER_CELL * rows * cols));

    const random = seededRandom(seed);
    const order = Array.from({ length: count }, (_, i) => i);
    shuffle(order, random);
    const make = (rank: number): MazeScene => {
      const { grid, start, end } = generateOne(request, rank >= unsolvable, random);
      return { plan: { grid, picture: pictureOfGrid(grid, { wall: '*', floor: '.' }) }, trips: [{ start, end }] };
    };

    const writer = new Writer(budget);
    if (format === 'svg') {
      mazesSvg(
        order.map((rank) => ({ rows, cols, rank })),
        ({ rank }) => make(rank),
        writer.text,
      );
    } else {
      writer.text(format === 'json' ? `{"seed":${JSON.stringify(seed)},"mazes":[` : `${count}\n`);
      order.forEach((rank, i) => {
        const { plan, trips } = make(rank);
        const [{ start, end }] = trips;
        const grid = pictureRows(plan.picture);
        if (format === 'json') writer.text((i > 0 ? ',' : '') + JSON.stringify({ grid, start, end }));
        else writer.lines(['', `${rows} ${cols}`, [...start, ...end].map((at) => at + 1).join(' '), ...grid]);
      });
      if (format === 'json') writer.text(']}');
    }
    return withSeed(answerOf(format, writer.finish()), seed);
  },
});
