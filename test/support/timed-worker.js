import { setTimeout as sleep } from 'node:timers/promises';

/** In place of the pool's worker: each job takes as long as its input says. */
export default ({ input }) => sleep(input.ms, { output: 'done' });
