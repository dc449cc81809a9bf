// Bundles the playground, and packs each file for the browsers that take gzip.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

await build({
  entryPoints: { main: 'web/main.tsx', style: 'web/style/index.css' },
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  jsx: 'automatic',
  jsxImportSource: 'preact',
});
for (const file of ['dist/web/main.js', 'dist/web/style.css'])
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
