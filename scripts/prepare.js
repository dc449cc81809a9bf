// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` each work on a fresh
// clone. It is plain JavaScript because it runs before there is a compiler.
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['src', 'routes', 'schemas', 'web'];
const COMPILER = 'node_modules/typescript/bin/tsc';
const BUILT = 'dist/.built';

/** @param {string} path @returns {number} when it last changed, or 0 if it isn't there */
function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** @param {string} folder @returns {string[]} */
function filesIn(folder) {
  if (!changedAt(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
}

/** Output goes to standard error, since `npm pack` prints its result on standard output. @param {string[]} args */
function node(args) {
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const installing = ['install', 'ci'].includes(process.env.npm_command ?? '');
const outdated = !installing && changedAt('package-lock.json') > changedAt('node_modules/.package-lock.json') + 5000;
if (!changedAt(COMPILER) || outdated) {
  console.error('Installing dependencies...');
  // A git install or `npm pack --dry-run` hands its own flags down; these undo them.
  const flags = ['--include=dev', '--global=false', '--dry-run=false', '--prefix=.'];
  const quiet = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  node([process.env.npm_execpath ?? 'npm', 'ci', ...flags, ...quiet]);
}

const inputs = ['package-lock.json', 'tsconfig.build.json', 'scripts/build-page.js', ...SOURCES.flatMap(filesIn)];
if (!process.argv.includes('--no-build') && inputs.some((path) => changedAt(path) > changedAt(BUILT))) {
  console.error('Building...');
  rmSync('dist', { recursive: true, force: true });
  node([COMPILER, '-p', 'tsconfig.build.json']);
  await import('./build-page.js');
  const { buildSync } = await import('esbuild');
  // Node takes a millisecond to load each module, so the command's hundreds become a few. The server stays as it is.
  buildSync({
    entryPoints: ['dist/src/cli/main.js'],
    outdir: 'dist/src/cli',
    allowOverwrite: true,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    external: ['../server.js', '../package-files.js'],
  });
  chmodSync('dist/src/cli/main.js', 0o755);
  writeFileSync(BUILT, '');
}

// The benchmark is compiled too, since running TypeScript directly slows down every closure.
if (process.argv.includes('--bench')) node([COMPILER, '-p', 'tsconfig.bench.json']);
