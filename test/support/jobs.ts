import { limitsOf, readConfig } from '../../src/config.ts';
import { JOBS } from '../../src/services/jobs.ts';

export const budget = { ...limitsOf(readConfig({})), spend() {} };

/** One job without a socket, for tests that run thousands. The answer is JSON, with its status added. */
export async function job(name, body, query = '') {
  const bytes = Buffer.isBuffer(body) ? body : Buffer.from(typeof body === 'string' ? body : JSON.stringify(body));
  const answer = await JOBS[name].perform({ body: bytes, query, accept: 'application/json' }, budget);
  return { status: answer.status, ...JSON.parse(String(answer.body)) };
}
