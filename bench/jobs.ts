import { limitsOf, readConfig } from '../src/config.ts';
import { unmetered } from '../src/core/limits.ts';
import { JOBS, type JobName } from '../src/services/jobs.ts';

const budget = unmetered(limitsOf(readConfig({})));

/** One job in this process, from the bytes of its request to those of its answer. */
export async function perform(name: JobName, body: string | Buffer, query = ''): Promise<string> {
  const answer = await JOBS[name].perform({ body: typeof body === 'string' ? Buffer.from(body) : body, query }, budget);
  if (answer.status !== 200) throw new Error(`${name} answered ${answer.status}: ${answer.body}`);
  return String(answer.body);
}
