import { Command } from 'commander';
import type { FileField } from '../../routes/operation.ts';
import { OPERATION_IDS, OPERATIONS, type OperationId } from '../../routes/operations.ts';
import { listed, printable } from '../core/wording.ts';
import { DESCRIPTION, VERSION } from '../package-files.ts';
import { flagOf } from '../wire/terms.ts';
import { STANDARD_INPUT } from './files.ts';
import { addFlags } from './flags.ts';
import { printAnswer } from './print-answer.ts';

/** The first words that several commands share. */
const GROUPS: Record<string, string> = { generate: 'Make mazes, or puzzles for the ball.' };
const EXIT_CODES = `
Exit codes: 0 for an answer (no path is one), 1 for a failed verification,
2 for bad input, an unreachable server or output that can't be written.`;

function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}

function addOperation(program: Command, id: OperationId): void {
  const operation = OPERATIONS[id];
  if (!operation.command) return;
  const { words, about, examples, plays } = operation.command;
  const parent = words.length > 1 ? groupIn(program, words[0]) : program;
  const command = parent.command(words[words.length - 1]).description(about);
  const files = operation.body?.files ?? [];
  for (const file of files) addFile(command, file);
  const options = addFlags(command, operation);
  if (plays) command.option('--resume <id>', 'Go on with that game, on the server at --url.');
  else command.option('--output <file>', 'Write the answer there, in the format that its extension names.');
  command.option('--url <url>', 'Ask a running server, such as http://localhost:3000, instead of working here.');
  command.action(async () => {
    const { url, output, resume } = command.opts();
    if (plays) await (await import('./dungeon/play.ts')).play(options, { url, resume });
    else await printAnswer(id, options, pathsOf(command, files, options), { url, output });
  });
  withExamples(command, ...examples.map((example) => `mazeway ${words.join(' ')} ${example}`));
}

function groupIn(program: Command, word: string): Command {
  const known = program.commands.find((command) => command.name() === word);
  if (known) return known;
  const members = Object.values(OPERATIONS).flatMap(({ command }) => (command?.words[0] === word ? [command] : []));
  const examples = members.map(({ words, examples }) => `mazeway ${words.join(' ')} ${examples[0]}`);
  return withExamples(program.command(word).description(GROUPS[word]), ...examples);
}

function addFile(command: Command, { name, about, as, unless = [] }: FileField): void {
  const flags = listed(
    unless.map((field) => `--${flagOf(field)}`),
    'and',
  );
  if (as === 'flag') command.option(`--${name} <file>`, `${about}.`);
  if (as === 'argument') command.argument(`<${name}>`, `${about}, or - for standard input.`);
  if (as === 'input')
    command.argument(`[${name}]`, `${about}; standard input by default${flags && `, unless ${flags} are given`}.`);
}

/** The files that the arguments and the flags name. */
function pathsOf(command: Command, files: FileField[], options: URLSearchParams): [field: string, path: string][] {
  const given = [...command.args];
  return files.flatMap(({ name, as, unless = [] }) => {
    const usual = as === 'input' && !unless.some((field) => options.has(field)) ? STANDARD_INPUT : undefined;
    const path: string | undefined = as === 'flag' ? command.opts()[name] : (given.shift() ?? usual);
    return path === undefined ? [] : [[name, path]];
  });
}

function addGrade(program: Command): void {
  const command = program
    .command('grade')
    .description("Mark a class's programs for the maze assignment. It runs their code with your rights.")
    .argument('<input>', 'The mazes, or - for standard input.')
    .argument('<folder...>', 'One for each submission, with its Java sources at any depth.')
    .option('--lenient', 'Count a right answer in the wrong format as passed.')
    .option('--exact', 'Take any layout but the specified one for a wrong format.')
    .option('--min-passed <n>', 'Exit with 1 if any submission passes fewer runs.')
    .option('--run <command>', 'For another language than Java: runs a program, through the shell and in its folder.')
    .option('--build <command>', 'With --run: runs first in each folder.')
    .option('--timeout <seconds>', 'For each run. (default: 10)')
    .option('--build-timeout <seconds>', 'For each build. (default: 60)')
    .option('--jobs <n>', 'How many submissions to mark at once. (default: half of the cores)')
    .option('--coords <rowcol|colrow>', 'Whether each point gives its row or its column first. (default: rowcol)')
    .option('--format <text|csv|json|gradescope>', 'The format of the marks. (default: text)')
    .option('--output <file>', 'Also write the marks there, in the format that its extension names.');
  command.action(async (input: string, folders: string[], options: object) =>
    (await import('./grade/grade.ts')).grade(input, folders, options),
  );
  withExamples(
    command,
    'mazeway grade week1.dat class/* --output marks.csv',
    'mazeway grade week1.dat class/* --run "python3 maze.py"',
    'mazeway grade week1.dat . --min-passed 21',
  );
}

function addWatch(program: Command): void {
  const command = program
    .command('watch')
    .description('Follow a game of the dungeon that is being played on a server.')
    .argument('<key>', "The game's watch key, or the link for watchers.")
    .option('--url <url>', 'The server. (default: http://localhost:3000)');
  command.action(async (key: string, { url }: { url?: string }) =>
    (await import('./dungeon/watch.ts')).watch(key, url),
  );
  withExamples(command, 'mazeway watch $KEY --url http://localhost:3000');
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
  const program = new Command('mazeway').description(`${DESCRIPTION}.`).version(VERSION).exitOverride();
  // Commander quotes an unknown word as it came, escape sequences and all.
  program.configureOutput({
    outputError: (text, write) =>
      write(
        `${printable(
          text
            .trimEnd()
            .replace(/^error:/, 'mazeway:')
            .replaceAll('\n', ' '),
        )}\n`,
      ),
  });
  for (const id of OPERATION_IDS) addOperation(program, id);
  addGrade(program);
  addWatch(program);
  addServe(program);
  withExamples(
    program,
    'mazeway solve < examples/test1.dat',
    'mazeway generate maze | mazeway solve',
    'mazeway play --monsters 3 --fog',
  );
  return program.addHelpText('after', EXIT_CODES);
}
