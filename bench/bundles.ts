// What a bundler ships for a program that imports one name from the built package.
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import * as library from '../src/index.ts';
import { printTable } from './measure.ts';

export async function benchBundles(): Promise<void> {
  const rows: (string | number)[][] = [];
  const names = Object.keys(library);
  for (const imported of [...names.map((name) => [name]), names]) {
    const contents = `import { ${imported} } from 'mazeway'; globalThis.kept = [${imported}];`;
    const options = { bundle: true, minify: true, write: false, platform: 'browser' } as const;
    const [{ contents: code }] = (await build({ stdin: { contents, resolveDir: '.' }, ...options })).outputFiles;
    rows.push([imported.length === 1 ? imported[0] : 'everything', code.length / 1000, gzipSync(code).length / 1000]);
  }
  printTable('Bundles by esbuild (KB)', ['import', 'minified', 'gzipped'], rows);
}
