// Reads one file with one build, from bytes to a grid. It prints the time, and the memory that the first reading adds to the process.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const WARM_MS = 700;
const [build, path] = process.argv.slice(2);
const load = <Module>(name: string): Promise<Module> => import(pathToFileURL(join(build, 'dist/src', name)).href);
const { contentOf } = await load<typeof import('../src/services/input/content.ts')>('services/input/content.js');
const { mazesOf } = await load<typeof import('../src/services/maze/read-request.ts')>('services/maze/read-request.js');
const { contextOf } = await load<typeof import('../src/library/request.ts')>('library/request.js');

const context = contextOf();
const bytes = readFileSync(path);

function read(): void {
  const { mazes } = mazesOf({ file: contentOf(bytes, context.budget).text }, context);
  for (const maze of mazes) maze.plan();
}

globalThis.gc?.();
const before = process.memoryUsage().rss;
read();
const megabytes = (1024 * process.resourceUsage().maxRSS - before) / 2 ** 20;

// A short file is read many times for each look at the clock.
const batch = Math.ceil(100_000 / bytes.length);
let best = Infinity;
for (let run = 0, began = performance.now(); run < 5 || performance.now() - began < WARM_MS; run++) {
  const from = performance.now();
  for (let i = 0; i < batch; i++) read();
  best = Math.min(best, (performance.now() - from) / batch);
}
console.log(JSON.stringify([best, megabytes]));
