// The flags of `mazeway grade`. All that can be refused is, before the first program runs.
import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import * as z from 'zod';
import { choice, fields, numberFromText, whole } from '../../../schemas/fields.ts';
import { coords } from '../../../schemas/maze.ts';
import { printable } from '../../core/wording.ts';
import { validate } from '../../services/input/validate.ts';
import { usableCores } from '../../workers/cores.ts';
import { CommandError } from '../client.ts';
import { folderFaultOf } from '../files.ts';
import { refuseToOverwrite, refuseTwoFormats } from '../output-file.ts';

const error = 'must be a number of seconds, above 0 and at most 86,400';
const seconds = z.preprocess(numberFromText, z.number({ error }).positive({ error }).max(86_400, { error }));
const command = z.string().regex(/\S/, { error: 'must be a command' });

const Flags = fields({
  run: command.optional(),
  build: command.optional(),
  lenient: z.boolean().default(false),
  exact: z.boolean().default(false),
  minPassed: whole(0).default(0),
  timeout: seconds.default(10),
  buildTimeout: seconds.default(60),
  // With more, runs slow one another down, and a right program could time out.
  jobs: whole(1, 256).default(() => Math.max(usableCores() >> 1, 1)),
  format: choice(['text', 'csv', 'json', 'gradescope']).optional(),
  output: z.string().optional(),
  coords,
});
type Flags = z.output<typeof Flags>;

export type Options = Flags & Required<Pick<Flags, 'format'>>;

const EXTENSIONS: Record<string, Flags['format']> = { '.csv': 'csv', '.json': 'json', '.txt': 'text' };

function formatOf({ format, output }: Flags, input: string): Options['format'] {
  if (output === undefined) return format ?? 'text';
  const named = EXTENSIONS[extname(output).toLowerCase()];
  if (!named && !format) throw new CommandError('end the name after --output in .csv, .json or .txt');
  if (format !== 'gradescope' || named !== 'json') refuseTwoFormats(format, named, extname(output));
  refuseToOverwrite(output, [input]);
  try {
    accessSync(existsSync(output) ? output : dirname(output), constants.W_OK);
  } catch (error) {
    throw new CommandError(`can't write ${printable(output)}: ${folderFaultOf(error as Error)}`);
  }
  return format ?? named ?? 'text';
}

/** `input` is the path of the mazes. */
export function optionsOf(given: object, input: string): Options {
  const flags = validate(Flags, given, { isOption: () => true, noteOn: () => undefined });
  if (flags.build && !flags.run) throw new CommandError('--build needs --run; for Java, leave out both');
  return { ...flags, format: formatOf(flags, input) };
}
