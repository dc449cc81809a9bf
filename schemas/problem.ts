import * as z from 'zod';
import type { ProblemCode } from '../src/core/problem.ts';
import { Point } from './point.ts';

export const PROBLEM_STATUS = {
  invalid_input: 400,
  not_found: 404,
  method_not_allowed: 405,
  not_acceptable: 406,
  request_timeout: 408,
  blocked: 409,
  no_arrows: 409,
  game_over: 409,
  stale_turn: 409,
  turn_limit: 409,
  hidden_by_fog: 409,
  too_large: 413,
  unsupported_media_type: 415,
  impossible: 422,
  gave_up: 422,
  rate_limited: 429,
  internal: 500,
  busy: 503,
  store_full: 503,
  store_unavailable: 503,
  timeout: 503,
} as const satisfies Record<ProblemCode, number>;

const cure = {
  options: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean(), Point, z.array(Point)]))
    .optional()
    .describe('Send the request again with these options set.'),
  operation: z.string().optional().describe('Send the same input to the operation with this `operationId`.'),
};

const Fix = z
  .object(cure)
  .meta({ id: 'Fix', description: 'The cure, where it is certain. It has one of the two fields.' });

const Choice = z
  .object({ ...cure, about: z.string().describe('Its walls and its ends.') })
  .meta({ id: 'Choice', description: 'One way to read the input. It may be the wrong one, so let a person pick it.' });

export const ProblemDetails = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe(`Stable, and new ones may appear: ${Object.keys(PROBLEM_STATUS).join(', ')}.`),
    detail: z.string().describe('What is wrong, and what to send instead.'),
    line: z.int().optional().describe('For text: the line, counted from 1.'),
    pointer: z.string().optional().describe('For fields: a JSON pointer such as `/walls/1`.'),
    fix: Fix.optional(),
    choices: z
      .array(Choice)
      .max(4)
      .optional()
      .describe('The ways in which the input can be read, the likeliest first.'),
    exits: z.array(z.string()).optional().describe('With `blocked`: the ways out of that place, unless fog hides it.'),
    index: z.int().optional().describe('With `blocked` and `turn_limit`: which move of the request, counted from 0.'),
    turn: z.int().optional().describe('With `stale_turn`: the present turn.'),
  })
  .meta({ id: 'Problem', description: 'An error, as in RFC 9457.' });
export type ProblemDetails = z.output<typeof ProblemDetails>;
