import { AnalyzeRollAnswer, AnalyzeRollRequest } from '../../schemas/roll-analyze.ts';
import { rollAnalysing } from '../../src/services/roll/analyze.ts';
import { solver } from '../operation.ts';
import { board, examples } from './board.ts';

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
    without: ['seed', 'trace'],
  },
});
