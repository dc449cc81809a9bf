import { RollAnswer, RollRequest } from '../schemas/roll.ts';
import { AnalyzeRollAnswer, AnalyzeRollRequest } from '../schemas/roll-analyze.ts';
import {
  GeneratePackAnswer,
  GeneratePackRequest,
  GenerateRollAnswer,
  GenerateRollRequest,
} from '../schemas/roll-generate.ts';
import { VerifyRollAnswer, VerifyRollRequest } from '../schemas/roll-verify.ts';
import type { Fields } from '../src/services/input/form.ts';
import { rollAnalysing } from '../src/services/roll/analyze.ts';
import { type Made, packGenerating, rollGenerating } from '../src/services/roll/generate.ts';
import { rollSolving } from '../src/services/roll/solve.ts';
import { rollVerifying } from '../src/services/roll/verify.ts';
import { type Body, type Header, RULES_HEADER, seedHeaders, solver, validHeaders } from './operation.ts';

const drawn = {
  about: 'A drawn board.',
  example: 'A--#-\n-----\n-----\n--B--\n',
  read: (file: string): Fields => ({ file }),
};
const board: Body = {
  required: true,
  example: { rows: 4, cols: 5, start: [0, 0], end: [3, 2], walls: [[0, 3]] },
  text: drawn,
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

export const verifyRoll = solver({
  method: 'POST',
  url: '/roll/verify',
  tag: 'ball',
  summary: "Judge a player's moves",
  description: 'Any way to the end passes, and `optimal` says whether it is a shortest one.',
  request: VerifyRollRequest,
  service: rollVerifying,
  body: {
    ...board,
    example: { ...board.example, moves: 'RD' },
    text: {
      ...drawn,
      about: 'A drawn board, with `moves` in the query; or a form, as here.',
      example: 'rows=4&cols=5&start=0,0&end=3,2&walls=0,3&moves=RD',
    },
  },
  answer: { schema: VerifyRollAnswer, text: 'One line, which begins with `PASS` or `FAIL`.', headers: validHeaders },
  command: {
    words: ['check'],
    about: "Judge a player's moves on a board for the ball.",
    examples: ['examples/board.txt --moves RD', 'examples/board.txt --moves "right, down" --metric rolls'],
    without: ['seed', 'all', 'maxSolutions', 'path', 'drawing'],
  },
});

const madeHeaders: Record<string, Header<Made>> = {
  ...seedHeaders,
  [RULES_HEADER]: {
    about: 'The rules to solve it under, as a query for /roll. A drawn board does not carry them.',
    of: ({ rules: { arrival, edge } }) => `metric=rolls&arrival=${arrival}&edge=${edge}`,
  },
};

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
    headers: madeHeaders,
  },
  refusals: ['impossible', 'gave_up'],
  command: {
    words: ['generate', 'roll'],
    about: 'Make a puzzle for the ball.',
    examples: ['--min-rolls 12 --fair', '--max-rolls 4 --sand-count 3 --hole-count 2 --format json'],
  },
});

export const generatePack = solver({
  method: 'POST',
  url: '/roll/pack',
  tag: 'ball',
  summary: 'Make a pack of puzzles',
  description:
    'They all differ. Their rolls rise evenly from `minRolls` to `maxRolls`, and repeat where that range is narrow.',
  request: GeneratePackRequest,
  service: packGenerating,
  body: {
    required: false,
    example: { count: 6, minRolls: 3, maxRolls: 8, seed: '7' },
    text: { instead: 'count=6&maxRolls=8' },
  },
  answer: {
    schema: GeneratePackAnswer,
    text: 'Each drawn board, below its number and its rolls.',
    headers: madeHeaders,
  },
  refusals: ['impossible', 'gave_up'],
  command: {
    words: ['generate', 'pack'],
    about: 'Make a pack of puzzles for the ball, from easy to hard.',
    examples: ['--count 12 --seed 7 --output pack.svg', '--count 12 --seed 7 --solved --output answers.svg'],
  },
});
