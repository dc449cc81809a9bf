/** A request for /maze/solve that would take many minutes. */
export const LONG_JOB = {
  grid: Array(1000).fill('.~'.repeat(500)),
  costs: { '~': 9 },
  path: false,
  queries: Array(5000).fill({ start: [0, 0], end: [999, 999] }),
};
