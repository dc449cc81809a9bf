import { z } from 'zod';
import { PROBLEM_STATUS } from '../src/core/problem.ts';

export const ProblemDetails = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe(`Stable, and new ones may appear: ${Object.keys(PROBLEM_STATUS).join(', ')}.`),
    detail: z.string().describe('What is wrong, and what to send instead.'),
    line: z.int().optional().describe('For text: the line, counted from 1.'),
    pointer: z.string().optional().describe('For fields: a JSON pointer such as `/walls/1`.'),
    exits: z.array(z.string()).optional().describe('With `blocked`: the ways out of that place, unless fog hides it.'),
    index: z.int().optional().describe('With `blocked` and `turn_limit`: which move of the request, counted from 0.'),
    turn: z.int().optional().describe('With `stale_turn`: the present turn.'),
  })
  .meta({ id: 'Problem', description: 'An error, as in RFC 9457.' });
export type ProblemDetails = z.output<typeof ProblemDetails>;
