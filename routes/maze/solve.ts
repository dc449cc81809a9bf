import { SolveMazeAnswer, SolveMazeRequest } from '../../schemas/maze.ts';
import { loneDetail } from '../../src/services/maze/answer.ts';
import { mazeSolving } from '../../src/services/maze/solve.ts';
import { DETAIL_HEADER, solver } from '../operation.ts';
import { ASSIGNMENT } from './example.ts';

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
      'examples/drawn.txt --algorithm dfs --trace',
      'examples/round.png --output solved.png',
    ],
    without: ['seed'],
  },
});
