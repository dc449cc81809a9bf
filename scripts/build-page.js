// Bundles the playground, and packs each file for the browsers that take gzip.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const { metafile } = await build({
  entryPoints: { main: 'web/main.tsx', style: 'web/style/index.css' },
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  metafile: true,
  format: 'esm',
  target: ['es2022', 'safari16'],
  jsx: 'automatic',
  jsxImportSource: 'preact',
});
for (const file of ['dist/web/main.js', 'dist/web/style.css'])
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));

// The package ships copies of the libraries in the bundle, so it ships their licences.
const folders = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
);
const licences = [...folders].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${name}`, 'utf8')}`),
);
writeFileSync('dist/web/licences.txt', licences.join('\n\n'));
