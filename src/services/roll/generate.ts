import { FORMATS } from '../../../schemas/fields.ts';
import { type GenerateRollAnswer, GenerateRollRequest } from '../../../schemas/roll-generate.ts';
import { seededRandom } from '../../core/grid/random.ts';
import { checkCells } from '../../core/limits.ts';
import { drawBoard } from '../../core/roll/draw.ts';
import { generatePuzzle } from '../../core/roll/generate/anneal.ts';
import { readBoard } from '../../core/roll/read.ts';
import { boardSvg } from '../../core/roll/svg.ts';
import { type Answer, answerOf } from '../../wire/answer.ts';
import { refuseText } from '../../wire/mistakes.ts';
import { type Context, defineJob } from '../job.ts';
import { randomSeed, withSeed } from '../seed.ts';
import { Writer } from '../writer.ts';

const STEPS_PER_CELL = 20;

export const generateRoll = defineJob({
  schema: GenerateRollRequest,
  formats: FORMATS,
  takesFiles: false,
  fromText: refuseText('rows=12&cols=12&minRolls=15'),
  run(request: GenerateRollRequest, { format, budget }: Context): Answer {
    const { rows, cols, arrival, edge, seed = randomSeed() } = request;
    checkCells(rows * cols, 'this board', budget);
    budget.spend(rows * cols * STEPS_PER_CELL);
    const made = generatePuzzle(request, seededRandom(seed), budget);
    // Reading it back holds the puzzle to the limits of the solver that it is meant for.
    const board = readBoard({ rows, cols, ...made }, budget);

    const writer = new Writer(budget);
    if (format === 'json') {
      writer.text(
        JSON.stringify({ seed, rows, cols, ...made, arrival, edge, metric: 'rolls' } satisfies GenerateRollAnswer),
      );
    } else if (format === 'text') {
      writer.lines(drawBoard(board, {}));
    } else {
      const caption = `Roll from A ${arrival === 'stop' ? 'and stop on' : 'into'} B${edge === 'drop' ? ' without falling off' : ''}`;
      boardSvg(board, { caption }, budget, writer.text);
    }
    return withSeed(answerOf(format, writer.finish()), seed);
  },
});
