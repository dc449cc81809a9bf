import { VerifyRollAnswer, VerifyRollRequest } from '../../schemas/roll-verify.ts';
import { rollVerifying } from '../../src/services/roll/verify.ts';
import { solver, validHeaders } from '../operation.ts';
import { board, drawn } from './board.ts';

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
    without: ['seed', 'all', 'maxSolutions', 'path', 'drawing', 'trace'],
  },
});
