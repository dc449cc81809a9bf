import type { OperationId } from '../routes/operations.ts';
import { textOfUtf8 } from '../src/core/grid/bytes.ts';
import { DEFAULT_LIMITS, unmetered } from '../src/core/limits.ts';
import { performTask } from '../src/wire/perform.ts';

const budget = unmetered(DEFAULT_LIMITS);

/** One solver in this process, from the bytes of its request to those of its answer. */
export async function perform(operation: OperationId, sent: string | Buffer, query = ''): Promise<string> {
  const call = { operation, body: typeof sent === 'string' ? Buffer.from(sent) : sent, query };
  const { status, body } = await performTask('solve', call, budget);
  const text = typeof body === 'string' ? body : textOfUtf8(body);
  if (status !== 200) throw new Error(`${operation} answered ${status}: ${text}`);
  return text;
}
