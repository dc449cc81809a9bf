import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { expect, it } from 'vitest';
import * as library from '../../src/index.ts';
import { findProgram } from '../support/programs.ts';

const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');

/** The built package, found by its own name as a user's bundler finds it. */
async function bundled(contents, format = 'iife') {
  const options = { bundle: true, minify: true, write: false, metafile: true, platform: 'browser', format };
  const { outputFiles, metafile } = await build({ stdin: { contents, resolveDir: '.' }, ...options });
  const [{ inputs }] = Object.values(metafile.outputs);
  return { code: outputFiles[0].text, inputs: Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0) };
}

function useEverything(mazeway) {
  const { createGame, generateMaze, generateRoll, MazeMap, readMap, solveMaze, verifyMaze } = mazeway;
  const input = generateMaze({ rows: 301, cols: 301, seed: 1, format: 'text' });
  const map = new MazeMap({ rows: 3, cols: 3, cells: Uint8Array.of(0, 1, 0, 0, 1, 0, 0, 0, 0) });
  map.set([1, 1], 2.5);
  let refusal = [];
  try {
    solveMaze({ grid: ['A-#B'] });
  } catch (error) {
    refusal = [error instanceof mazeway.Problem, error.fix];
  }
  return [
    verifyMaze({ input, output: solveMaze({ file: new TextEncoder().encode(input), format: 'text' }) }),
    readMap({ grid: ['.█.', '...'] }).find([0, 0], [0, 2]),
    map.find([0, 0], [0, 2]),
    mazeway.solveRoll({ ...generateRoll({ seed: 1 }), format: 'svg' }),
    mazeway.analyzeRoll(generateRoll({ seed: 2 })),
    createGame({ seed: 7 }).move('Q'),
    createGame().state().settings.seed.length,
    refusal,
  ];
}

const PARTS = {
  path: 'core/path/pathfinder.js',
  reader: 'core/read/read.js',
  pictures: 'core/picture/',
  judge: 'core/judge/judge.js',
  ball: 'core/roll/solve.js',
  mazes: 'core/maze/generate/generate.js',
  puzzles: 'core/roll/generate/',
  dungeon: 'core/dungeon/',
  files: 'services/input/content.js',
  zod: 'node_modules/zod/',
};

it.each([
  ['MazeMap', 'path'],
  ['readMap', 'path reader pictures files zod'],
  ['solveMaze', 'path reader pictures files zod'],
  ['verifyMaze', 'path judge files zod'],
  ['generateMaze', 'path mazes zod'],
  ['solveRoll', 'reader ball files zod'],
  ['generateRoll', 'ball puzzles zod'],
  ['createGame', 'dungeon zod'],
])('a bundle of %s alone holds only these parts: %s', async (name, parts) => {
  const { inputs } = await bundled(`import { ${name} } from 'mazeway'; globalThis.kept = ${name};`);
  const held = Object.keys(PARTS).filter((part) => inputs.some((path) => path.includes(PARTS[part])));
  expect(held.join(' ')).toBe(parts);
});

it('a bundle of MazeMap alone has no other package in it', async () => {
  const { inputs } = await bundled("import { MazeMap } from 'mazeway'; globalThis.MazeMap = MazeMap;");
  expect(inputs).toContain('dist/src/core/path/maze-map.js');
  expect(inputs.filter((path) => !/^(dist\/src\/(core\/|index)|<stdin>)/.test(path))).toEqual([]);
});

it.skipIf(!executablePath)("moves a prepared map to a web worker, by the manual's two modules", async () => {
  const examples = [...readFileSync('docs/games.md', 'utf8').matchAll(/```javascript\n\/\/ (\S+)\n([^`]*)```/g)];
  expect(examples.map(([, name]) => name)).toEqual(['game.js', 'paths.js']);
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  try {
    const context = await browser.newContext();
    await context.route('http://game.test/', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<script type="module" src="game.js"></script>' }),
    );
    for (const [, name, source] of examples) {
      const { code } = await bundled(source, 'esm');
      await context.route(`http://game.test/${name}`, (route) =>
        route.fulfill({ contentType: 'text/javascript', body: code }),
      );
    }
    const page = await context.newPage();
    const logged = page.waitForEvent('console', (message) => message.type() === 'log');
    await page.goto('http://game.test/');
    expect((await logged).text()).toBe(/console\.log.*; \/\/ (.*)/.exec(examples[0][2])[1]);
  } finally {
    await browser.close();
  }
});

it.skipIf(!executablePath)("gives Node's answers in a page and in a web worker", async () => {
  const { code } = await bundled(`import * as mazeway from 'mazeway'; self.results = (${useEverything})(mazeway);`);
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: code });
    const inWorker = await page.evaluate(async (script) => {
      const worker = new Worker(URL.createObjectURL(new Blob([script, ';postMessage(self.results)'])));
      return new Promise((resolve, reject) =>
        Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject }),
      );
    }, code);
    const inNode = useEverything(library);
    expect(inNode[0].valid).toBe(true);
    expect([await page.evaluate('self.results'), inWorker]).toEqual([inNode, inNode]);
  } finally {
    await browser.close();
  }
});
