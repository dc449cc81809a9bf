import { RollAnswer, RollRequest } from '../schemas/roll.ts';
import { AnalyzeRollAnswer, AnalyzeRollRequest } from '../schemas/roll-analyze.ts';
import { GenerateRollAnswer, GenerateRollRequest } from '../schemas/roll-generate.ts';
import { rollAnalysing } from '../src/services/roll/analyze.ts';
import { rollGenerating } from '../src/services/roll/generate.ts';
import { rollSolving } from '../src/services/roll/solve.ts';
import { type Body, seedHeaders, solver } from './operation.ts';

const board: Body = {
  required: true,
  example: { rows: 4, cols: 5, start: [0, 0], end: [3, 2], walls: [[0, 3]] },
  text: { about: 'A drawn board.', example: 'A--#-\n-----\n-----\n--B--\n', read: (file) => ({ file }) },
  files: [{ name: 'file', as: 'input', about: 'A drawn board or JSON', unless: ['rows', 'cols'] }],
};
const examples = ['examples/board.txt', '--rows 4 --cols 5 --start 0,0 --end 3,2 --walls 0,3'];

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
    examples,
    without: ['seed'],
  },
});

export const analyzeRoll = solver({
  method: 'POST',
  url: '/roll/analyze',
  tag: 'ball',
  summary: 'Tell whether a board is a good puzzle',
  description: 'Counts the shortest solutions, and finds the stops from which the end is out of reach.',
  request: AnalyzeRollRequest,
  service: rollAnalysing,
  body: board,
  answer: { schema: AnalyzeRollAnswer, text: 'The drawing, with stuck stops as `!`, and a summary.' },
  command: {
    words: ['analyze'],
    about: 'Tell whether a board for the ball is a good puzzle.',
    examples,
    without: ['seed'],
  },
});

export const generateRoll = solver({
  method: 'POST',
  url: '/roll/generate',
  tag: 'ball',
  summary: 'Make a puzzle',
  description: 'Searches for a board with a bounded effort.',
  request: GenerateRollRequest,
  service: rollGenerating,
  body: {
    required: false,
    example: { rows: 12, cols: 12, minRolls: 15, fair: true, seed: '7' },
    text: { instead: 'rows=12&cols=12&minRolls=15' },
  },
  answer: {
    schema: GenerateRollAnswer,
    text: 'The drawn board, to be solved under the same rules.',
    headers: seedHeaders,
  },
  refusals: ['impossible', 'gave_up'],
  command: { words: ['generate', 'roll'], about: 'Make a puzzle for the ball.', examples: ['--min-rolls 12 --fair'] },
});
