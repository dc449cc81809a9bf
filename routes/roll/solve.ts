import { RollAnswer, RollRequest } from '../../schemas/roll.ts';
import { rollSolving } from '../../src/services/roll/solve.ts';
import { solver } from '../operation.ts';
import { board, examples } from './board.ts';

export const solveRoll = solver({
  method: 'POST',
  url: '/roll',
  tag: 'ball',
  summary: 'Find the shortest way for a ball that rolls until it hits a wall',
  description: 'Among equally short paths, the answer is the first in alphabetical order of its moves.',
  request: RollRequest,
  service: rollSolving,
  body: board,
  answer: { schema: RollAnswer, text: 'The drawing and the numbered moves, or `NO PATH EXISTS` as the first line.' },
  command: {
    words: ['roll'],
    about: 'Find the shortest way for a ball that rolls until it hits a wall.',
    examples: [...examples, 'examples/ice.txt --trace'],
    without: ['seed'],
  },
});
