import { VerifyMazeAnswer, VerifyMazeRequest } from '../../schemas/maze-verify.ts';
import { mazeVerifying } from '../../src/services/maze/verify.ts';
import { solver, validHeaders } from '../operation.ts';
import { ASSIGNMENT } from './example.ts';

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
