import { unescape as unescaped } from 'node:querystring';
import { DETAIL_HEADER, RULES_HEADER, SEED_HEADER, VALID_HEADER } from '../../routes/operation.ts';
import { OPERATIONS, type OperationId } from '../../routes/operations.ts';
import { printable } from '../core/wording.ts';
import { offeredBy } from '../services/service.ts';
import type { Answer } from '../wire/answer.ts';
import { audienceOf } from '../wire/terms.ts';
import { CommandError, EXIT, type InputFile, type Order, refusalOf, textOf } from './client.ts';
import { connect } from './connect.ts';
import { readFiles, STANDARD_INPUT } from './files.ts';
import { prepareOutput, writeOutput } from './output-file.ts';

export async function printAnswer(
  operation: OperationId,
  options: URLSearchParams,
  paths: [field: string, path: string][],
  { url, output = STANDARD_INPUT }: { url?: string; output?: string },
): Promise<void> {
  const { formats } = OPERATIONS[operation].service;
  const isPrinted = output === STANDARD_INPUT;
  if (!isPrinted && formats)
    prepareOutput(
      output,
      options,
      offeredBy(formats),
      paths.map(([, path]) => path),
    );
  if (isPrinted && process.stdout.isTTY && options.get('format')?.toLowerCase() === 'png')
    throw new CommandError("a PNG can't be shown in a terminal; add --output solved.png");
  const client = await connect(url);
  let parts: InputFile[] = [];
  try {
    parts = await readFiles(paths, client.mostBytes);
    const order = { operation, options, parts };
    const film = isPrinted && canPlay(order) ? await (await import('./local.ts')).localFilm(order) : undefined;
    if (film?.endsWithPlainAnswer) options.delete('trace');
    const answer = await client.send(order);
    if (answer.status >= 300) throw refusalOf(answer);
    const judges = OPERATIONS[operation].answer?.headers?.[VALID_HEADER];
    if (judges && !isValid(answer)) process.exitCode = EXIT.failedVerification;
    if (film) await (await import('./play-film.ts')).playFilm(film, textOf(answer));
    else if (isPrinted) process.stdout.write(answer.body);
    else await writeOutput(output, answer.body);
    const detail = answer.headers?.[DETAIL_HEADER.toLowerCase()];
    if (detail) console.error(`mazeway: ${printable(unescaped(detail))}`);
    const rules = answer.headers?.[RULES_HEADER.toLowerCase()];
    if (rules && answer.type.startsWith('text/plain') && options.get('solved') !== 'true') {
      const flags = [...new URLSearchParams(rules)].map(([name, value]) => audienceOf('command').option(name, value));
      console.error(printable(`(solve with: mazeway roll ${flags.join(' ')})`));
    }
    const seed = answer.headers?.[SEED_HEADER.toLowerCase()];
    if (seed && !options.has('seed') && process.stderr.isTTY) console.error(`(--seed ${seed} makes this again)`);
  } finally {
    for (const { rest } of parts) rest?.destroy();
    await client.close();
  }
}

/** A dumb terminal can't move its cursor, and of an oversized file only the beginning is at hand. */
function canPlay({ options, parts }: Required<Pick<Order, 'options' | 'parts'>>): boolean {
  const isTerminal = process.stdout.isTTY && process.env.TERM !== 'dumb';
  return isTerminal && options.get('trace') === 'true' && !parts.some(({ rest }) => rest);
}

function isValid({ headers }: Answer): boolean {
  const header = headers?.[VALID_HEADER.toLowerCase()];
  if (!header) throw new CommandError(`the server's answer has no ${VALID_HEADER} header; does a proxy remove it?`);
  return header === 'true';
}
