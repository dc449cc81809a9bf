#!/usr/bin/env node
import { CommanderError } from 'commander';
import { StartError } from '../config.ts';
import { CommandError, EXIT } from './client.ts';
import { buildProgram } from './program.ts';

// A reader that has had enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await buildProgram().parseAsync();
} catch (error) {
  if (error instanceof CommandError || error instanceof StartError) console.error(`mazeway: ${error.message}`);
  else if (!(error instanceof CommanderError)) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT.badInput;
}
