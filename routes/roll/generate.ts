import {
  GeneratePackAnswer,
  GeneratePackRequest,
  GenerateRollAnswer,
  GenerateRollRequest,
} from '../../schemas/roll-generate.ts';
import { type Made, packGenerating, rollGenerating } from '../../src/services/roll/generate.ts';
import { type Header, RULES_HEADER, seedHeaders, solver } from '../operation.ts';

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
    examples: ['--count 12 --seed 7 --solved', '--count 24 --per-page 4 --title "On thin ice" --output pack.html'],
  },
});
