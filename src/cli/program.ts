import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { CreateSessionRequest } from '../../schemas/session.ts';
import { packageFile } from '../package-files.ts';
import { JOBS, type JobName } from '../services/jobs.ts';
import { addFlags } from './flags.ts';
import { runJob, STANDARD_INPUT } from './run-job.ts';

const EXIT_CODES = `
Exit codes: 0 for an answer (no path is one), 1 for a failed verification,
2 for bad input or an unreachable server.`;

function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}

function withUrl(command: Command): Command {
  return command.option('--url <url>', 'Ask a running server, such as http://localhost:3000, instead of working here.');
}

/** `filesOf` says which files the command's arguments and flags name. */
function runs(
  command: Command,
  name: JobName,
  filesOf: (options: URLSearchParams) => Record<string, string | undefined> = () => ({}),
): Command {
  const { schema, takesFiles } = JOBS[name];
  const options = addFlags(command, schema, takesFiles ? ['seed'] : []);
  return withUrl(command).action(() => runJob(name, options, filesOf(options), command.opts().url));
}

function addSolvers(program: Command): void {
  const solve = program.command('solve').description('Find a path through each maze.');
  solve.argument('[file]', 'The assignment format, a drawn maze, a MovingAI map or JSON; standard input by default.');
  solve.option('--scenario <file>', 'A MovingAI scenario file, whose queries are answered one a line.');
  runs(solve, 'solveMaze', () => ({ file: solve.args[0] ?? STANDARD_INPUT, scenario: solve.opts().scenario }));
  withExamples(
    solve,
    'mazeway solve < examples/test1.dat',
    'mazeway solve examples/drawn.txt --diagonal --format json',
  );

  const boards = {
    roll: ['solveRoll', 'Find the shortest way for a ball that rolls until it hits a wall.'],
    analyze: ['analyzeRoll', 'Tell whether a board for the ball is a good puzzle.'],
  } as const;
  for (const [word, [name, description]] of Object.entries(boards)) {
    const command = program.command(word).description(description);
    command.argument('[file]', 'A drawn board or JSON; standard input by default, unless --rows and --cols are given.');
    runs(command, name, (options) => ({
      file: command.args[0] ?? (options.has('rows') || options.has('cols') ? undefined : STANDARD_INPUT),
    }));
    withExamples(
      command,
      `mazeway ${word} examples/board.txt`,
      `mazeway ${word} --rows 4 --cols 5 --start 0,0 --end 3,2 --walls 0,3`,
    );
  }

  const verify = program.command('verify').description("Judge a program's answers to the maze assignment.");
  verify.argument('<input>', 'The mazes.').argument('<output>', 'What the program printed, or - for standard input.');
  runs(verify, 'verifyMaze', () => ({ input: verify.args[0], output: verify.args[1] }));
  withExamples(verify, 'mazeway verify examples/test1.dat examples/test1.out');
}

function addGenerators(program: Command): void {
  const generate = program.command('generate').description('Make mazes, or a puzzle for the ball.');
  const [mazes, puzzle] = [
    'mazeway generate maze --count 5 --unsolvable 1 --seed 7',
    'mazeway generate roll --min-rolls 12 --fair',
  ];
  withExamples(
    runs(generate.command('maze').description('Make mazes in the assignment format.'), 'generateMaze'),
    mazes,
  );
  withExamples(runs(generate.command('roll').description('Make a puzzle for the ball.'), 'generateRoll'), puzzle);
  withExamples(generate, mazes, puzzle);
}

function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('Play the dungeon: by keys in a terminal, or one move a line from a pipe.');
  const options = addFlags(command, CreateSessionRequest, ['drawing', 'format']);
  withUrl(command).action(async () => (await import('./play.ts')).play(options, command.opts().url));
  withExamples(
    command,
    'mazeway play --name Ada --seed 1',
    'mazeway play --rows 7 --cols 7 --wrapping --interconnectivity 7 --fog',
  );
}

function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('Start the HTTP service. Its other settings come from the environment.');
  command
    .option('--port <n>', 'In place of PORT. (default: 3000)')
    .option('--host <address>', 'In place of HOST. (default: 127.0.0.1)');
  command.action(async ({ port = process.env.PORT, host = process.env.HOST }: { port?: string; host?: string }) => {
    const { serve } = await import('../server.ts');
    await serve({ ...process.env, PORT: port, HOST: host });
  });
  withExamples(command, 'mazeway serve --port 8080');
}

export function buildProgram(): Command {
  const { version, description } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
  const program = new Command('mazeway').description(`${description}.`).version(version).exitOverride();
  program.configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'mazeway:')) });
  for (const add of [addSolvers, addGenerators, addPlay, addServe]) add(program);
  withExamples(
    program,
    'mazeway solve < examples/test1.dat',
    'mazeway generate maze | mazeway solve',
    'mazeway play --name Ada',
  );
  return program.addHelpText('after', EXIT_CODES);
}
