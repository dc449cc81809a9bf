import { choice } from './fields.ts';

export const style = choice(['blocks', 'thin'])
  .optional()
  .describe('How walls are drawn. Unless set, `blocks` in an SVG and `thin` in a booklet.');
