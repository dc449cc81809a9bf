// The reader beside that of another build: npm run bench -- reading --against FOLDER
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { generateMaze } from '../src/index.ts';
import { perform } from './jobs.ts';
import { figure, printTable, timed } from './measure.ts';

const ROUNDS = 5;
const PROBE = fileURLToPath(new URL('./reading-probe.js', import.meta.url));

function drawn(side: number, floor: string): string {
  const [{ grid }] = generateMaze({ rows: side, cols: side, algorithm: 'prim', seed: 1 }).mazes;
  const rows = grid.map((row) => row.replaceAll('*', '#').replaceAll('.', floor));
  rows[0] = `S${rows[0].slice(1)}`;
  rows[side - 1] = `${rows[side - 1].slice(0, -1)}E`;
  return `${rows.join('\n')}\n`;
}

const assignment = (side: number): string =>
  generateMaze({ rows: side, cols: side, algorithm: 'prim', seed: 1, format: 'text' });

/** Each makes a text of about so many bytes that is no maze. */
const NO_MAZES: Record<string, (size: number) => string> = {
  prose: (size) => 'The quick brown fox, it says here, jumps over 12 lazy dogs.\n\n'.repeat(size / 60),
  'a program': (size) => 'if (a[i] > 0) { print("x", [1, 2], f(b, c)); }\n'.repeat(size / 47),
  'an edge list': (size) => Array.from({ length: size / 12 }, (_, i) => `${i} ${(i * 7919) % 99_991}\n`).join(''),
  'a spreadsheet': (size) => Array.from({ length: size / 22 }, (_, i) => `${i},name ${i % 97},0.${i}\n`).join(''),
  'random digits': (size) =>
    Array.from(
      { length: size / 17 },
      (_, i) =>
        `${String(Math.sin(i + 1) + 2)
          .slice(2, 16)
          .padEnd(16, '0')}\n`,
    ).join(''),
  'short blocks': (size) => '#.#\n.#.\n\n'.repeat(size / 9),
};

export async function benchReading(against: string | undefined): Promise<void> {
  if (against) compare(resolve(against));
  else console.log('\nTo compare the reader with another build, add --against FOLDER.');

  const rows: (string | number)[][] = [];
  for (const [name, make] of Object.entries(NO_MAZES)) {
    const times: number[] = [];
    for (const body of [72_000, 720_000, 7_200_000].map(make))
      times.push((await timed(() => perform('solveMaze', body).catch(() => {}))).ms);
    rows.push([name, ...times, `${figure(times[2] / times[0])}×`]);
  }
  printTable(
    'Refusing a file that is no maze (ms)',
    ['file', '72 KB', '720 KB', '7.2 MB', 'for 100 times the size'],
    rows,
  );
}

/** Each build reads in a process of its own, by turns, so that neither inherits the other's heap or warm code. */
function compare(other: string): void {
  const files: Record<string, () => string> = {
    "the assignment's sample": () => readFileSync('examples/test1.dat', 'utf8'),
    '511 × 511, an assignment': () => assignment(511),
    '511 × 511, drawn on dots': () => drawn(511, '.'),
    '511 × 511, drawn on blanks': () => drawn(511, ' '),
    '5000 × 5000, an assignment': () => assignment(5000),
    '5000 × 5000, drawn on dots': () => drawn(5000, '.'),
    '5000 × 5000, drawn on blanks': () => drawn(5000, ' '),
  };
  const folder = mkdtempSync(join(tmpdir(), 'mazeway-'));
  const path = join(folder, 'maze.txt');
  const rows = Object.entries(files).map(([name, make]) => {
    writeFileSync(path, make());
    const probe = (build: string): number[] =>
      JSON.parse(execFileSync(process.execPath, ['--expose-gc', PROBE, build, path], { encoding: 'utf8' }));
    const rounds = Array.from({ length: ROUNDS }, () => [...probe(resolve('.')), ...probe(other)]);
    const [ms, megabytes, otherMs, otherMegabytes] = [0, 1, 2, 3].map((i) =>
      Math.min(...rounds.map((round) => round[i])),
    );
    return [name, ms, otherMs, ms / otherMs, megabytes, otherMegabytes];
  });
  rmSync(folder, { recursive: true });
  printTable('From bytes to a grid', ['file', 'ms', 'there', 'ratio', 'MB', 'there'], rows);
}
