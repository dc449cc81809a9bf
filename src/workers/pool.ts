import { Piscina } from 'piscina';
import { type Budget, budgetOf, type Limits, unmetered } from '../core/limits.ts';
import { Problem } from '../core/problem.ts';
import { numeral } from '../core/wording.ts';
import { performTask, type TaskInput, type TaskName, type TaskOutput } from '../wire/perform.ts';
import { transferable } from './transfer.ts';
import type { Delivery, Order } from './worker.ts';

export interface PoolOptions {
  limits: Limits;
  workers: number;
  maxQueue: number;
  timeoutMs: number;
  /** A worker that needs more dies, and fails its one request. */
  workerHeapMb?: number;
  /** In place of the module that workers run. */
  workerUrl?: string;
}

/** Tells the pool when the caller has left. It returns a function that ends the watch. */
export type OnLeave = (abort: () => void) => () => void;

/**
 * Who a job is for, which decides its deadline.
 *   asked        a caller is waiting, so its time in the queue counts
 *   owed         it answers a change that has been made, so it has no deadline, and may overfill the queue
 *   background   nobody is waiting, so its time counts from when a worker takes it
 */
export type JobKind = 'asked' | 'owed' | 'background';

export interface Pool {
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    kind: JobKind,
    onLeave?: OnLeave,
  ): Promise<TaskOutput<Name>>;
  /** Refuses with `busy` if so many steps need a worker and the queue is full. */
  checkRoom(steps: number): void;
  load(): { running: number; waiting: number };
  close(): Promise<void>;
}

/** A few milliseconds' work. */
export const INLINE_STEPS = 250_000;
const NEEDS_A_WORKER = Symbol('too much work for the event loop');
/** More would parse a million walls faster, but all of it counts toward the peak. */
const YOUNG_HEAP_MB = 48;
const IDLE_MS = 60_000;

/** Starts each task inline, and moves it to a worker as soon as it announces more work than the event loop can spare. */
export function createPool(options: PoolOptions, onError: (error: Error) => void): Pool {
  const { limits, workers, maxQueue, timeoutMs, workerHeapMb = 2048 } = options;
  const isSource = import.meta.url.endsWith('.ts');
  let threads: Piscina<Order, Delivery> | undefined;
  /** In the order of the queue, so the first of them are running. Each has what it does once it runs. */
  const pending = new Map<AbortController, () => void>();

  function startThreads(): Piscina<Order, Delivery> {
    return new Piscina<Order, Delivery>({
      filename: options.workerUrl ?? new URL(isSource ? './worker.ts' : './worker.js', import.meta.url).href,
      execArgv: isSource ? ['--import', 'tsx'] : [],
      minThreads: 1,
      maxThreads: workers,
      idleTimeout: IDLE_MS,
      // A worker that blocks while it waits never collects the garbage of its last job.
      atomics: 'disabled',
      recordTiming: false,
      resourceLimits: {
        maxOldGenerationSizeMb: workerHeapMb,
        maxYoungGenerationSizeMb: Math.min(YOUNG_HEAP_MB, workerHeapMb / 4),
      },
    }).on('error', (error) => {
      onError(error);
      failAllIfNoneLeft(error);
    });
  }

  /** After a worker dies as it starts, piscina starts no other, and would keep the queue waiting. */
  function failAllIfNoneLeft(error: unknown): void {
    if (!threads || threads.threads.length > 0) return;
    for (const controller of pending.keys()) controller.abort(error);
    threads.destroy().catch(onError);
    threads = undefined;
  }

  function checkRoom(steps: number): void {
    if (steps > INLINE_STEPS && pending.size >= workers + maxQueue)
      throw new Problem('busy', 'all workers are busy and the queue is full; try again shortly');
  }

  function tellRunning(): void {
    for (const onRunning of [...pending.values()].slice(0, workers)) onRunning();
  }

  async function onWorker(
    name: TaskName,
    input: TaskInput<TaskName>,
    kind: JobKind,
    onLeave?: OnLeave,
  ): Promise<unknown> {
    if (kind !== 'owed') checkRoom(Infinity);
    const controller = new AbortController();
    const limit = `${numeral(timeoutMs)} ms (TIMEOUT_MS raises it)`;
    let deadline: NodeJS.Timeout | undefined;
    function startClock(): void {
      if (kind === 'owed') return;
      deadline ??= setTimeout(
        () => controller.abort(new Problem('timeout', `the work took over the limit of ${limit}`)),
        timeoutMs,
      );
    }
    const unwatch = onLeave?.(() =>
      controller.abort(new Problem('request_timeout', 'the caller left before the answer was ready')),
    );
    pending.set(controller, startClock);
    if (kind === 'asked') startClock();
    else tellRunning();
    try {
      threads ??= startThreads();
      const transferList = 'body' in input ? transferable(input.body) : [];
      const delivery = await threads.run(
        { name, input, limits },
        { signal: controller.signal, transferList: transferList as never },
      );
      if ('output' in delivery) return delivery.output;
      throw new Problem(delivery.refusal.code, delivery.refusal.sentence, delivery.refusal.facts);
    } catch (error) {
      if (controller.signal.aborted) throw controller.signal.reason;
      if (!(error instanceof Problem)) failAllIfNoneLeft(error);
      throw error;
    } finally {
      pending.delete(controller);
      clearTimeout(deadline);
      unwatch?.();
      tellRunning();
    }
  }

  return {
    async run<Name extends TaskName>(
      name: Name,
      input: TaskInput<Name>,
      kind: JobKind,
      onLeave?: OnLeave,
    ): Promise<TaskOutput<Name>> {
      try {
        return await performTask(name, input, inlineBudget(limits));
      } catch (error) {
        if (error !== NEEDS_A_WORKER) throw error;
      }
      try {
        return (await onWorker(name, input, kind, onLeave)) as TaskOutput<Name>;
      } catch (error) {
        if (kind !== 'owed' || error instanceof Problem) throw error;
        // Its worker died, and holding the event loop is better than leaving a change unanswered.
        onError(error as Error);
        return performTask(name, input, unmetered(limits));
      }
    },
    checkRoom,
    load: () => ({ running: Math.min(pending.size, workers), waiting: Math.max(pending.size - workers, 0) }),
    close: async () => threads?.destroy(),
  };
}

export function inlineBudget(limits: Limits): Budget {
  let left = INLINE_STEPS;
  return budgetOf(limits, (steps) => {
    left -= steps;
    if (left < 0) throw NEEDS_A_WORKER;
  });
}
