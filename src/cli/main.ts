#!/usr/bin/env node
import { CommanderError } from 'commander';
import { StartError } from '../config.ts';
import { CommandError, EXIT } from './client.ts';
import { faultOf } from './files.ts';
import { buildProgram } from './program.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has had enough, such as `head`, is no error. `grade` still has its file to write, and its exit code to give.
  if (error.code === 'EPIPE') return process.argv[2] === 'grade' ? undefined : process.exit();
  console.error(`mazeway: can't write to standard output: ${faultOf(error)}`);
  process.exit(EXIT.badInput);
});
// There is nowhere left to report this one, and it must not turn into the exit code of a failed verification.
process.stderr.on('error', () => {});

try {
  await buildProgram().parseAsync();
} catch (error) {
  if (error instanceof CommandError || error instanceof StartError) console.error(`mazeway: ${error.message}`);
  else if (!(error instanceof CommanderError)) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT.badInput;
}
