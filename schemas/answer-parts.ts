import * as z from 'zod';

export const Count = z.int().min(0);

export const Drawing = z.array(z.string()).meta({ id: 'Drawing', description: 'A picture, as rows of text.' });

export const omitted = z
  .array(z.enum(['path', 'drawing']))
  .optional()
  .describe('The fields that were left out for their size. Set the option of that name to `true` to get one.');

export const SIZE_RULE = {
  path: 'Whether the answer lists every cell. On, unless the answer has over 1,000,000 of them.',
  drawing: 'Whether the answer has the picture. On, unless it has over 1,000,000 cells.',
};
