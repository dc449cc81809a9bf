// Keeps a thread's garbage from adding to its peak. V8 would let its heap grow to four times what is in use.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { beforeLargeArrays } from '../core/grid/memory.ts';
import { MEGABYTE } from '../core/limits.ts';

/** A collection takes some milliseconds, so it waits until the process has grown by this much. */
const WORTH_COLLECTING = 64 * MEGABYTE;

function collector(): () => void {
  setFlagsFromString('--expose-gc');
  return runInNewContext('gc');
}

/** For memory that threads share. V8 doesn't count it, and on a quiet heap would never collect it. */
export function collectAfterTurnover(): (bytes: number) => void {
  let gc: (() => void) | undefined;
  let turnover = 0;
  return (bytes) => {
    turnover += bytes;
    if (turnover < 2 * WORTH_COLLECTING) return;
    turnover = 0;
    gc ??= collector();
    setImmediate(gc);
  };
}

/** Returns a function that collects now, if that is worth it. */
export function collectEarly(): () => void {
  setFlagsFromString('--heap-growing-percent=25');
  const gc = collector();
  let settled = process.memoryUsage.rss();
  function collect(): void {
    const now = process.memoryUsage.rss();
    settled = Math.min(settled, now);
    if (now < settled + WORTH_COLLECTING) return;
    // The second waits for the first one's arrays to be freed.
    gc();
    gc();
    settled = process.memoryUsage.rss();
  }
  beforeLargeArrays(collect);
  return collect;
}
