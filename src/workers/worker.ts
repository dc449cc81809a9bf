import { Piscina } from 'piscina';
import { type Limits, unmetered } from '../core/limits.ts';
import { Problem, type Refusal } from '../core/problem.ts';
import { performTask, type TaskInput, type TaskName } from '../wire/perform.ts';
import { collectEarly, collectWhenIdle } from './collect.ts';
import { yieldToEventLoop } from './priority.ts';
import { transferable } from './transfer.ts';

export interface Order {
  name: TaskName;
  input: TaskInput<TaskName>;
  limits: Limits;
}

/** An error loses its fields on the way out of a worker, so a refusal travels as data. */
export type Delivery = { output: unknown } | { refusal: Refusal };

yieldToEventLoop();
const collect = collectEarly();
const collectLater = collectWhenIdle();

export default async function work({ name, input, limits }: Order): Promise<unknown> {
  try {
    const output = await performTask(name, input, unmetered(limits));
    if (!('body' in output)) return { output } satisfies Delivery;
    const body = typeof output.body === 'string' ? Buffer.from(output.body) : output.body;
    const delivery: Delivery = { output: { ...output, body } };
    const moved = { [Piscina.transferableSymbol]: transferable(body), [Piscina.valueSymbol]: delivery };
    return Piscina.move(moved as unknown as Parameters<typeof Piscina.move>[0]);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { refusal: error.refusal } satisfies Delivery;
  } finally {
    // An idle worker allocates nothing, so it would keep its last job's garbage.
    setImmediate(collect);
    collectLater();
  }
}
