import fc from 'fast-check';
import { afterAll } from 'vitest';
import { cleanUp } from './leftovers.ts';

afterAll(cleanUp);

// Seeded, so that a failure repeats. SEED and RUNS explore further: SEED=7 RUNS=100000 npm test
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 300) });
