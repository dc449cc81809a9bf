import type { GenerateRollAnswer, GenerateRollRequest } from '../../../schemas/roll-generate.ts';
import { seededRandom } from '../../core/grid/random.ts';
import { checkCells } from '../../core/limits.ts';
import { drawBoard } from '../../core/roll/draw.ts';
import { generatePuzzle } from '../../core/roll/generate/anneal.ts';
import { type Board, readBoard } from '../../core/roll/read.ts';
import { boardSvg } from '../../core/roll/svg.ts';
import { writePicture } from '../output/lists.ts';
import { randomSeed } from '../seed.ts';
import type { Solver } from '../service.ts';

const STEPS_PER_CELL = 20;

export interface MadeBoard {
  seed: string;
  puzzle: GenerateRollAnswer;
  board: Board;
}

export const rollGenerating: Solver<GenerateRollRequest, MadeBoard, GenerateRollAnswer> = {
  run(request, { budget }) {
    const { rows, cols, arrival, edge, seed = randomSeed() } = request;
    checkCells(rows * cols, 'this board', budget);
    budget.spend(rows * cols * STEPS_PER_CELL);
    const made = generatePuzzle(request, seededRandom(seed), budget);
    // Reading it back holds the puzzle to the limits of the solver that it is meant for.
    const board = readBoard({ rows, cols, ...made }, budget);
    return { seed, board, puzzle: { seed, rows, cols, ...made, arrival, edge, metric: 'rolls' } };
  },
  formats: {
    json: ({ puzzle }) => puzzle,
    text: ({ board }, writer) => writePicture(drawBoard(board, {}), writer),
    svg({ board, puzzle: { arrival, edge } }, writer, { budget }) {
      const caption = `Roll from A ${arrival === 'stop' ? 'and stop on' : 'into'} B${edge === 'drop' ? ' without falling off' : ''}`;
      boardSvg(board, { caption }, budget, writer.text);
    },
  },
};
