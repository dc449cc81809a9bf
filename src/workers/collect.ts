// Keeps a thread's garbage from adding to its peak. V8 would let its heap grow to four times what is in use.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { beforeLargeArrays } from '../core/grid/memory.ts';
import { MEGABYTE } from '../core/limits.ts';

/** A collection takes some milliseconds, so it waits until the process has grown by this much. */
const WORTH_COLLECTING = 64 * MEGABYTE;
const QUIET_MS = 5000;

function collector(): () => void {
  setFlagsFromString('--expose-gc');
  return runInNewContext('gc');
}

/**
 * For memory that threads share. V8 doesn't count it, and on a quiet heap would never collect it. So it is collected at
 * once when much has come and gone, and otherwise a little later.
 */
export function collectAfterTurnover(): (bytes: number) => void {
  let gc: (() => void) | undefined;
  let later: NodeJS.Timeout | undefined;
  let turnover = 0;
  function collect(): void {
    clearTimeout(later);
    [later, turnover] = [undefined, 0];
    gc ??= collector();
    // The caller may still hold what it is letting go.
    setImmediate(gc);
  }
  return (bytes) => {
    turnover += bytes;
    if (turnover >= 2 * WORTH_COLLECTING) collect();
    else if (turnover >= WORTH_COLLECTING / 4) later ??= setTimeout(collect, QUIET_MS).unref();
  };
}

/** Returns a function to call after each job. A worker holds every map that it has seen until it collects its garbage. */
export function collectWhenIdle(): () => void {
  const timer = setTimeout(collector(), QUIET_MS).unref();
  return () => timer.refresh();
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
