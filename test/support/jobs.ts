import { DEFAULT_LIMITS, unmetered } from '../../src/core/limits.ts';
import { performTask } from '../../src/wire/perform.ts';

export const budget = unmetered(DEFAULT_LIMITS);

/** One solver's whole pass without a socket, for tests that run thousands. */
export async function pass(operation, body, query = '', more = {}, limits = budget) {
  const bytes = Buffer.isBuffer(body) ? body : Buffer.from(typeof body === 'string' ? body : JSON.stringify(body));
  const answer = await performTask('solve', { operation, body: bytes, query, ...more }, limits);
  return { ...answer, text: Buffer.from(answer.body).toString() };
}

/** The same as JSON, with its status added. */
export async function job(operation, body, query = '') {
  const { status, text } = await pass(operation, body, query, { accept: 'application/json' });
  return { status, ...JSON.parse(text) };
}
