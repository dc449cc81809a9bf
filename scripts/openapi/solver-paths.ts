import { SolveMazeAnswer, SolveMazeRequest } from '../../schemas/maze.ts';
import { GenerateMazeAnswer, GenerateMazeRequest } from '../../schemas/maze-generate.ts';
import { VerifyMazeAnswer, VerifyMazeRequest } from '../../schemas/maze-verify.ts';
import { RollAnswer, RollRequest } from '../../schemas/roll.ts';
import { AnalyzeRollAnswer, AnalyzeRollRequest } from '../../schemas/roll-analyze.ts';
import { GenerateRollAnswer, GenerateRollRequest } from '../../schemas/roll-generate.ts';
import type { Json } from './json-schema.ts';
import { type Operation, operation } from './operation.ts';

const ASSIGNMENT = '1\n\n3 3\n1 1 3 3\n...\n.*.\n...\n';
const seedHeader = { 'Mazeway-Seed': 'The seed, percent-encoded.' };

const board: Operation['body'] = {
  required: true,
  json: { rows: 4, cols: 5, start: [0, 0], end: [3, 2], walls: [[0, 3]] },
  text: { description: 'A drawn board.', example: 'A--#-\n-----\n-----\n--B--\n' },
  files: ['file'],
};

export const solverPaths: Json = {
  '/maze/solve': {
    post: operation({
      operationId: 'solveMaze',
      tag: 'mazes',
      summary: 'Find a path through each maze',
      description: 'No path is an answer, not an error: `found` is false, and `reason` says why.',
      fields: SolveMazeRequest,
      body: {
        required: true,
        json: { grid: ['...', '.*.', '...'], start: [0, 0], end: [2, 2] },
        text: { description: 'The assignment format, a drawn maze, or a MovingAI map.', example: ASSIGNMENT },
        files: ['file', 'scenario'],
      },
      answer: {
        schema: SolveMazeAnswer,
        text: 'Each maze with its path in letters, or `NO PATH EXISTS`. For queries, one cost a line.',
        svg: true,
      },
      errors: [],
    }),
  },
  '/maze/verify': {
    post: operation({
      operationId: 'verifyMaze',
      tag: 'mazes',
      summary: "Judge someone else's answer",
      description: 'Any valid path passes. Only a faulty `input` is an error: any `output` gets a verdict.',
      fields: VerifyMazeRequest,
      body: { required: true, json: { input: ASSIGNMENT, output: 'abc\n.*d\n..e\n' }, files: ['input', 'output'] },
      answer: {
        schema: VerifyMazeAnswer,
        text: 'A first line such as `PASS 3/3` or `FAIL 2/3`, then a line for each case.',
        svg: false,
      },
      errors: [],
    }),
  },
  '/maze/generate': {
    post: operation({
      operationId: 'generateMaze',
      tag: 'mazes',
      summary: 'Make mazes',
      description: 'The answer goes into /maze/solve unchanged, as text or as JSON.',
      fields: GenerateMazeRequest,
      body: { required: false, json: { rows: 11, cols: 21, seed: '7' } },
      answer: { schema: GenerateMazeAnswer, text: 'The assignment format.', svg: true, headers: seedHeader },
      errors: [422],
    }),
  },
  '/roll': {
    post: operation({
      operationId: 'solveRoll',
      tag: 'ball',
      summary: 'Find the shortest way for a ball that rolls until it hits a wall',
      description: 'Among equally short paths, the answer is the first in alphabetical order of its moves.',
      fields: RollRequest,
      body: board,
      answer: {
        schema: RollAnswer,
        text: 'The drawing and the numbered moves, or `NO PATH EXISTS` as the first line.',
        svg: true,
      },
      errors: [],
    }),
  },
  '/roll/analyze': {
    post: operation({
      operationId: 'analyzeRoll',
      tag: 'ball',
      summary: 'Tell whether a board is a good puzzle',
      description: 'Counts the shortest solutions, and finds the stops from which the end is out of reach.',
      fields: AnalyzeRollRequest,
      body: board,
      answer: { schema: AnalyzeRollAnswer, text: 'The drawing, with stuck stops as `!`, and a summary.', svg: true },
      errors: [],
    }),
  },
  '/roll/generate': {
    post: operation({
      operationId: 'generateRoll',
      tag: 'ball',
      summary: 'Make a puzzle',
      description: 'Searches for a board with a bounded effort.',
      fields: GenerateRollRequest,
      body: { required: false, json: { rows: 12, cols: 12, minRolls: 15, fair: true, seed: '7' } },
      answer: {
        schema: GenerateRollAnswer,
        text: 'The drawn board, to be solved under the same rules.',
        svg: true,
        headers: seedHeader,
      },
      errors: [422],
    }),
  },
};
