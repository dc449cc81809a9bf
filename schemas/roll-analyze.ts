import * as z from 'zod';
import { Count, Drawing, omitted } from './answer-parts.ts';
import { fields, whole } from './fields.ts';
import { Point } from './point.ts';
import { read } from './reading.ts';
import { boardFields, rules, solutionCount } from './roll.ts';

export const AnalyzeRollRequest = fields({
  ...boardFields,
  maxStuck: whole(0).default(100).describe('How many stuck stops to list.'),
}).meta({
  id: 'AnalyzeRollRequest',
  description: 'Any request for /roll will do; `all`, `maxSolutions`, `path` and `trace` have no effect here.',
});
export type AnalyzeRollRequest = z.output<typeof AnalyzeRollRequest>;

export const AnalyzeRollAnswer = z
  .object({
    ...rules,
    solvable: z.boolean(),
    reason: z.string().optional().describe('Why it is not solvable, as in the answer of /roll.'),
    distance: Count.optional().describe('The least possible.'),
    rolls: Count.optional().describe('The least possible, perhaps by another path.'),
    solutionCount,
    stops: Count.describe(
      'The resting cells that the ball can reach, counting the start and, if it is reached, the end.',
    ),
    stuck: z
      .object({ count: Count, cells: z.array(Point).describe('The first `maxStuck`, by row and then column.') })
      .meta({ id: 'StuckStops', description: "The stops from which the end can't be reached." }),
    drawing: Drawing.optional(),
    read,
    omitted,
  })
  .meta({ id: 'AnalyzeRollAnswer' });
export type AnalyzeRollAnswer = z.output<typeof AnalyzeRollAnswer>;
