import { GenerateMazeAnswer, GenerateMazeRequest } from '../../schemas/maze-generate.ts';
import { counted } from '../../src/core/wording.ts';
import { mazeGenerating } from '../../src/services/maze/generate.ts';
import { DETAIL_HEADER, seedHeaders, solver } from '../operation.ts';

export const generateMaze = solver({
  method: 'POST',
  url: '/maze/generate',
  tag: 'mazes',
  summary: 'Make mazes',
  description: 'The answer goes into /maze/solve unchanged, as text or as JSON.',
  request: GenerateMazeRequest,
  service: mazeGenerating,
  body: { required: false, example: { rows: 11, cols: 21, seed: '7' }, text: { instead: 'rows=11&cols=21' } },
  answer: {
    schema: GenerateMazeAnswer,
    text: 'The assignment format. With `solved`, each maze with its path in letters.',
    headers: {
      ...seedHeaders,
      [DETAIL_HEADER]: {
        about: 'A sentence that gives `repeats`, if there are any, in any format; percent-encoded.',
        of({ count, repeats }) {
          const notice = `these settings gave only ${counted(count - repeats, 'different maze')}, so the set has ${counted(repeats, 'repeat')}`;
          return repeats > 0 ? encodeURIComponent(notice) : undefined;
        },
      },
    },
  },
  refusals: ['impossible', 'gave_up'],
  command: {
    words: ['generate', 'maze'],
    about: 'Make mazes in the assignment format, or a booklet of them.',
    examples: [
      '--count 5 --unsolvable 1 --seed 7',
      '--count 40 --difficulty rising --per-page 2 --title "Rainy day" --output book.html',
    ],
  },
});
