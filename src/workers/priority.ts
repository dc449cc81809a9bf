import { getPriority, setPriority } from 'node:os';

const NICENESS = 10;
const NICEST = 19;

/** Lets the event loop go first where it shares a core with this thread. Only on Linux has a thread a priority of its own. */
export function yieldToEventLoop(platform = process.platform): void {
  if (platform !== 'linux') return;
  try {
    setPriority(Math.min(getPriority() + NICENESS, NICEST));
  } catch {
    // A sandbox may forbid it, and the work can be done all the same.
  }
}
