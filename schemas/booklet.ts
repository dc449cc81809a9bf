// The options of `format=html`. A generator takes `solved` in any format.
import * as z from 'zod';
import { PER_PAGE, type PerPage } from '../src/core/draw/booklet.ts';
import { listed } from '../src/core/wording.ts';
import { flag, label, numberFromText, reading } from './fields.ts';

export { PER_PAGE };

export const bookletFields = {
  perPage: reading<PerPage>(numberFromText, z.literal(PER_PAGE, { error: `must be ${listed(PER_PAGE.map(String))}` }))
    .optional()
    .describe('In a booklet, how many puzzles a page has. Unless set, as many as leave room for a pencil.'),
  title: label('text').optional().describe('In a booklet, the heading of each page.'),
  solved: flag()
    .optional()
    .describe(
      'A generator gives its key too: solved drawings, or `results` in JSON. A booklet has its key unless this is off.',
    ),
};
