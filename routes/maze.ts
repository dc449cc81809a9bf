import { SolveMazeAnswer, SolveMazeRequest } from '../schemas/maze.ts';
import { GenerateMazeAnswer, GenerateMazeRequest } from '../schemas/maze-generate.ts';
import { VerifyMazeAnswer, VerifyMazeRequest } from '../schemas/maze-verify.ts';
import { loneDetail } from '../src/services/maze/answer.ts';
import { mazeGenerating } from '../src/services/maze/generate.ts';
import { mazeSolving } from '../src/services/maze/solve.ts';
import { mazeVerifying } from '../src/services/maze/verify.ts';
import { DETAIL_HEADER, seedHeaders, solver, validHeaders } from './operation.ts';

const ASSIGNMENT = '1\n\n3 3\n1 1 3 3\n...\n.*.\n...\n';

export const solveMaze = solver({
  method: 'POST',
  url: '/maze/solve',
  tag: 'mazes',
  summary: 'Find a path through each maze',
  description: 'No path is an answer, not an error: `found` is false, and `reason` says why.',
  request: SolveMazeRequest,
  service: mazeSolving,
  body: {
    required: true,
    example: { grid: ['...', '.*.', '...'], start: [0, 0], end: [2, 2] },
    text: {
      about: 'The assignment format, a drawn maze, or a MovingAI map.',
      example: ASSIGNMENT,
      read: (file) => ({ file }),
    },
    takesImages: true,
    files: [
      {
        name: 'file',
        as: 'input',
        about: 'The assignment format, a drawn maze, a MovingAI map, JSON, or a picture: PNG, JPEG, GIF or BMP',
      },
      { name: 'scenario', as: 'flag', about: 'A MovingAI scenario file, whose queries are answered one a line' },
    ],
  },
  answer: {
    schema: SolveMazeAnswer,
    text: 'Each maze with its path in letters, or `NO PATH EXISTS`. For queries, one cost a line.',
    headers: {
      [DETAIL_HEADER]: {
        about: "A lone result's `detail`, if it has one, in any format; percent-encoded.",
        of(result) {
          const detail = 'route' in result ? undefined : loneDetail(result);
          return detail && encodeURIComponent(detail);
        },
      },
    },
  },
  command: {
    words: ['solve'],
    about: 'Find a path through each maze.',
    examples: [
      '< examples/test1.dat',
      'examples/drawn.txt --diagonal --format json',
      'examples/round.png --output solved.png',
    ],
    without: ['seed'],
  },
});

export const verifyMaze = solver({
  method: 'POST',
  url: '/maze/verify',
  tag: 'mazes',
  summary: "Judge someone else's answer",
  description: 'Any valid path passes. Only a faulty `input` is an error: any `output` gets a verdict.',
  request: VerifyMazeRequest,
  service: mazeVerifying,
  body: {
    required: true,
    example: { input: ASSIGNMENT, output: 'abc\n.*d\n..e\n' },
    text: { instead: 'curl -F input=@test1.dat -F output=@mine.txt' },
    files: [
      { name: 'input', as: 'argument', about: 'The mazes' },
      { name: 'output', as: 'argument', about: 'What the program printed' },
    ],
  },
  answer: {
    schema: VerifyMazeAnswer,
    text: 'A first line such as `PASS 3/3` or `FAIL 2/3`, then a line for each case.',
    headers: validHeaders,
  },
  command: {
    words: ['verify'],
    about: "Judge a program's answers to the maze assignment.",
    examples: ['examples/test1.dat examples/test1.out'],
  },
});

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
