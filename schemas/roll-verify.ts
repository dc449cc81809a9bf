import * as z from 'zod';
import { Count } from './answer-parts.ts';
import { type Field, fields } from './fields.ts';
import { Point } from './point.ts';
import { read } from './reading.ts';
import { boardFields } from './roll.ts';

type Moves = string | readonly (string | { direction: string })[];

/** The items are checked by their reader, which is many times faster than zod on a million of them. */
const moves = z
  .unknown()
  .refine((value) => typeof value === 'string' || Array.isArray(value), {
    error: 'must be text such as RDLU, or a list of moves',
  })
  .meta({
    anyOf: [
      { type: 'string' },
      { type: 'array', items: { anyOf: [{ type: 'string' }, { $ref: '#/components/schemas/Roll' }] } },
    ],
  }) as z.ZodType as Field<Moves>;

export const VerifyRollRequest = fields({
  ...boardFields,
  moves: moves.describe(
    'The moves: words, arrows, RDLU or NSEW; or those of an answer from the solver, as JSON or as text.',
  ),
}).meta({
  id: 'VerifyRollRequest',
  description:
    'Any request for /roll, with `moves`. `all`, `maxSolutions`, `path`, `drawing` and `trace` have no effect here.',
});
export type VerifyRollRequest = z.output<typeof VerifyRollRequest>;

export const VerifyRollAnswer = z
  .object({
    valid: z.boolean(),
    rolls: Count.optional(),
    distance: Count.optional(),
    optimal: z.boolean().optional().describe('Whether no way is shorter under `metric`.'),
    fault: z.string().optional().describe('`blocked`, `fell`, `after_end` or `not_at_end`.'),
    index: Count.optional().describe('The faulty move, counted from 0; with `not_at_end`, the number of moves.'),
    at: Point.optional().describe('Where the ball was before that move.'),
    read,
  })
  .meta({ id: 'VerifyRollAnswer' });
export type VerifyRollAnswer = z.output<typeof VerifyRollAnswer>;
