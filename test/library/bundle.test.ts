import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { expect, it } from 'vitest';
import * as library from '../../src/index.ts';
import { findProgram } from '../support/programs.ts';

const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');

/** The built package, found by its own name as a user's bundler finds it. */
async function bundled(contents) {
  const options = { bundle: true, minify: true, write: false, metafile: true, platform: 'browser' };
  const { outputFiles, metafile } = await build({ stdin: { contents, resolveDir: '.' }, ...options });
  const [{ inputs }] = Object.values(metafile.outputs);
  return { code: outputFiles[0].text, inputs: Object.keys(inputs) };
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

it('keeps a bundle of MazeMap alone under 22 KB gzipped, with no other package in it', async () => {
  const { code, inputs } = await bundled("import { MazeMap } from 'mazeway'; globalThis.MazeMap = MazeMap;");
  expect(inputs).toContain('dist/src/core/path/maze-map.js');
  expect(inputs.filter((path) => !/^(dist\/src\/(core\/|index)|<stdin>)/.test(path))).toEqual([]);
  expect(gzipSync(code).length).toBeLessThan(22_000);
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
