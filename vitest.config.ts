import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** What `npm run test:quick` leaves out: what needs another program or a mocked module, and the files that take longest. */
const SLOW = [
  'test/{redis,page,cli}/**',
  'test/{browser,docs,machine,printing}.test.ts',
  'test/http/{limits,maps,operations,proxy,watch,workers}.test.ts',
  'test/library/{bundle,games}.test.ts',
  'test/maze/suite.test.ts',
  'test/path/{methods,prepared,search}.test.ts',
  'test/pictures/{files,kinds,routes,styles}.test.ts',
  'test/trace/pictures.test.ts',
  'test/reading/{long,mutation,styles}.test.ts',
];
const TIMEOUT_MS = 120_000;

export default defineConfig(({ mode }) => ({
  test: {
    include: ['test/**/*.test.ts'],
    // Without isolation, the source is loaded once for each worker and not for each file.
    ...(mode === 'quick' && { exclude: SLOW, isolate: false }),
    // An example that a test imports would otherwise bring the build in beside the source.
    alias: { mazeway: fileURLToPath(new URL('src/index.ts', import.meta.url)) },
    setupFiles: ['test/support/setup.ts'],
    // Vitest would leave a core free, which on two cores halves the speed.
    maxWorkers: Math.min(availableParallelism(), 8),
    // Whoever sets RUNS has asked for a long run.
    testTimeout: process.env.RUNS ? 0 : TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
    coverage: {
      include: ['{src,routes,schemas}/**/*.ts'],
      // These run only in processes and threads of their own, which the report can't see.
      exclude: ['src/cli/**', 'src/{main,server}.ts', 'src/workers/worker.ts', '**/*.d.ts'],
      reporter: [['text', { skipFull: true }], 'html'],
    },
  },
}));
