import { seededRandom } from '../src/core/grid/random.ts';
import { perform } from './jobs.ts';
import { figure, percentile, printTable, timed } from './measure.ts';

const SEEDS = 100;
const SIDE = 1000;

export async function benchGenerators(): Promise<void> {
  const mazes: (string | number)[][] = [];
  for (const algorithm of ['backtracker', 'kruskal', 'prim', 'wilson', 'caves']) {
    const times: number[] = [];
    for (const size of ['rows=633&cols=633', 'rows=2001&cols=2001', 'rows=5&cols=800800']) {
      times.push((await timed(() => perform('generateMaze', `${size}&algorithm=${algorithm}&seed=1`))).ms);
    }
    mazes.push([algorithm, times[0], times[1], `${figure(times[1] / times[0])}×`, times[2]]);
  }
  printTable(
    'Generating a maze as text (ms)',
    ['algorithm', '633 × 633', '2001 × 2001', 'ratio', '5 × 800,800'],
    mazes,
  );

  const sets: (string | number)[][] = [];
  for (const settings of [
    'count=40&rows=41&cols=41&difficulty=rising&perPage=2&format=html',
    'count=40&rows=41&cols=41&difficulty=rising&unsolvable=10&format=html',
    'count=10000',
    'count=10000&unsolvable=5000',
    'count=1000&rows=7&cols=7',
  ])
    sets.push([settings, (await timed(() => perform('generateMaze', `${settings}&seed=1`))).ms]);
  printTable('Sets and booklets', ['settings', 'ms'], sets);

  const puzzles: (string | number)[][] = [];
  for (const [side, minRolls] of [
    [12, 15],
    [20, 80],
  ]) {
    const times: number[] = [];
    for (let seed = 0; seed < SEEDS; seed++) {
      const from = performance.now();
      const made = await perform(
        'generateRoll',
        `rows=${side}&cols=${side}&minRolls=${minRolls}&fair=true&seed=${seed}`,
      ).catch(() => '');
      if (made) times.push(performance.now() - from);
    }
    puzzles.push([
      `${side} × ${side}, ${minRolls} rolls`,
      `${times.length} of ${SEEDS}`,
      percentile(times, 0.5),
      percentile(times, 1),
    ]);
  }
  printTable('Generating a unique and fair puzzle', ['puzzle', 'found', 'median ms', 'worst'], puzzles);

  const packs: (string | number)[][] = [];
  for (const more of ['', 'fair=true', 'sandCount=4&holeCount=4']) {
    const times: number[] = [];
    for (let seed = 0; seed < SEEDS; seed++) {
      const from = performance.now();
      await perform('generatePack', `count=20&rows=12&cols=12&maxRolls=22&seed=${seed}&${more}`);
      times.push(performance.now() - from);
    }
    packs.push([more, percentile(times, 0.5), percentile(times, 1)]);
  }
  printTable('A pack of 20 unique puzzles, 12 × 12, from 3 to 22 rolls (ms)', ['with', 'median', 'worst'], packs);
}

/** What a student's backtracking search prints, trying the ways in this order. Undefined if there is no path. */
function studentAnswer(maze: string, ways: number[]): string | undefined {
  const cells = Buffer.from(maze);
  const seen = new Uint8Array(cells.length).fill(1, 0, 1);
  const path = [0];
  while (path.length > 0 && path.at(-1) !== cells.length - 2) {
    const cell = path[path.length - 1];
    const way = ways.find((offset) => cells[cell + offset] === 46 && !seen[cell + offset]);
    if (way === undefined) path.pop();
    else seen[path[path.push(cell + way) - 1]] = 1;
  }
  path.forEach((cell, i) => {
    cells[cell] = 97 + (i % 26);
  });
  return path.length > 0 ? cells.toString() : undefined;
}

function orders(ways: number[]): number[][] {
  return ways.length === 1
    ? [ways]
    : ways.flatMap((way) => orders(ways.filter((other) => other !== way)).map((rest) => [way, ...rest]));
}

export async function benchJudge(): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const percent of [0, 0.1, 1, 5, 10, 25]) {
    const random = seededRandom(`judge ${percent}`);
    const draw = (): string =>
      Array.from(
        { length: SIDE },
        () => `${Array.from({ length: SIDE }, () => (random.fraction() * 100 < percent ? '*' : '.')).join('')}\n`,
      ).join('');
    let maze = draw();
    while (maze[0] !== '.' || !studentAnswer(maze, [SIDE + 1, 1, -SIDE - 1, -1])) maze = draw();
    const times: number[] = [];
    let passed = 0;
    for (const ways of orders([SIDE + 1, 1, -SIDE - 1, -1])) {
      const body = JSON.stringify({
        input: `${SIDE} ${SIDE}\n1 1 ${SIDE} ${SIDE}\n${maze}`,
        output: studentAnswer(maze, ways),
      });
      const from = performance.now();
      if (JSON.parse(await perform('verifyMaze', body)).valid) passed++;
      times.push(performance.now() - from);
    }
    rows.push([`${percent}%`, `${passed} of ${times.length}`, percentile(times, 0.5), percentile(times, 1)]);
  }
  printTable(
    'Judging 1000 × 1000 answers from all 24 search orders',
    ['walls', 'judged valid', 'median ms', 'worst'],
    rows,
  );
}
