import * as z from 'zod';
import { CAUSES } from '../src/core/judge/causes.ts';
import { Count } from './answer-parts.ts';
import { fields, file, flag, format } from './fields.ts';
import { coords } from './maze.ts';
import { Point } from './point.ts';

export const VerifyMazeRequest = fields({
  input: file().describe('The mazes, in the assignment format.'),
  output: file().describe('What a program printed for them. Any text gets a verdict.'),
  lenient: flag()
    .default(false)
    .describe('Judge the paths alone: pass over prompts, echoes and frames, and take any plain wording for no path.'),
  coords,
  format,
}).meta({ id: 'VerifyMazeRequest' });
export type VerifyMazeRequest = z.output<typeof VerifyMazeRequest>;

const Verdict = z
  .object({
    valid: z.boolean(),
    steps: Count.optional().describe("The length of the answer's path."),
    shortestSteps: Count.optional(),
    fault: z
      .string()
      .optional()
      .describe(
        'The first that applies of `missing_answer`, `path_exists`, `through_wall`, `maze_changed` and `broken_path`; or `undecided`.',
      ),
    at: Point.optional(),
    line: Count.optional().describe('In the output, counted from 1.'),
    detail: z.string().optional().describe('A sentence for the student. It counts rows and columns from 1.'),
    cause: z
      .string()
      .optional()
      .describe(`The likely mistake, where the answer shows one: ${Object.keys(CAUSES).join(', ')}.`),
  })
  .meta({ id: 'Verdict' });

export const VerifyMazeAnswer = z
  .object({
    valid: z.boolean().describe('Whether every case passed and there is no extra output.'),
    passed: Count,
    total: Count,
    exactFormat: z
      .boolean()
      .describe("Whether the layout, line ends aside, was exactly the specified one. It doesn't affect `valid`."),
    extraOutput: z.boolean(),
    extraLine: Count.optional().describe('The first line of extra output, counted from 1.'),
    results: z.array(Verdict),
  })
  .meta({ id: 'VerifyMazeAnswer' });
export type VerifyMazeAnswer = z.output<typeof VerifyMazeAnswer>;
