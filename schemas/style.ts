import { choice } from './fields.ts';

export const style = choice(['blocks', 'thin']).optional().describe('How an SVG draws walls. `blocks` unless set.');
