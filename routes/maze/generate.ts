import { GenerateMazeAnswer, GenerateMazeRequest } from '../../schemas/maze-generate.ts';
import { mazeGenerating } from '../../src/services/maze/generate.ts';
import { seedHeaders, solver } from '../operation.ts';

export const generateMaze = solver({
  method: 'POST',
  url: '/maze/generate',
  tag: 'mazes',
  summary: 'Make mazes',
  description: 'The answer goes into /maze/solve unchanged, as text or as JSON.',
  request: GenerateMazeRequest,
  service: mazeGenerating,
  body: { required: false, example: { rows: 11, cols: 21, seed: '7' }, text: { instead: 'rows=11&cols=21' } },
  answer: { schema: GenerateMazeAnswer, text: 'The assignment format.', headers: seedHeaders },
  refusals: ['impossible', 'gave_up'],
  command: {
    words: ['generate', 'maze'],
    about: 'Make mazes in the assignment format.',
    examples: ['--count 5 --unsolvable 1 --seed 7'],
  },
});
