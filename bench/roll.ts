import { OPEN, type Point } from '../src/core/grid/grid.ts';
import { seededRandom } from '../src/core/grid/random.ts';
import { DenseSurface } from '../src/core/roll/dense-surface.ts';
import { solvePuzzle } from '../src/core/roll/solve.ts';
import { perform } from './jobs.ts';
import { type ByteMap, drawnRows, gridOf, mapOf } from './maps.ts';
import { figure, geometricMean, mustAgree, printTable, timed } from './measure.ts';
import { type Service, withService } from './service.ts';
import { textbookRoll } from './textbook-roll.ts';

const SIDE = 1000;

function ours(map: ByteMap, start: Point, end: Point): number {
  const surface = new DenseSurface(gridOf(map));
  const outcome = solvePuzzle({ surface, start, end, arrival: 'stop', edge: 'wall' }, 'distance');
  return outcome.found ? outcome.best.distance : Number.NaN;
}

/** Scattered walls, on the first seed that lets the ball get from corner to corner. */
function solvableBoard(share: number, end: Point): ByteMap {
  for (let seed = 0; ; seed++) {
    const random = seededRandom(`board ${seed}`);
    const map = mapOf(`${share * 100}% walls`, { rows: SIDE, cols: SIDE }, () => random.fraction() < share);
    map.bytes[0] = map.bytes[map.bytes.length - 1] = OPEN;
    if (ours(map, [0, 0], end) > 0) return map;
  }
}

export async function benchDrawnRoll(): Promise<void> {
  const [start, end]: Point[] = [
    [0, 0],
    [SIDE - 1, SIDE - 1],
  ];
  const rows: (string | number)[][] = [];
  const ratios: number[][] = [];
  for (const share of [0.01, 0.05, 0.1, 0.2]) {
    const map = solvableBoard(share, end);
    const text = Buffer.from(`${drawnRows(map, '-').join('\n')}\n`);
    const textbook = await timed(() => textbookRoll(map, start, end));
    const core = await timed(() => ours(map, start, end));
    const whole = await timed(() => perform('solveRoll', text, `start=${start}&end=${end}&format=json`));
    mustAgree(map.name, [core.result, JSON.parse(whole.result).distance], [textbook.result, textbook.result]);
    ratios.push([textbook.ms / core.ms, textbook.ms / whole.ms]);
    rows.push([map.name, textbook.ms, ...[core, whole].flatMap(({ ms }) => [ms, `${figure(textbook.ms / ms)}×`])]);
  }
  const means = [0, 1].flatMap((i) => ['', `**${figure(geometricMean(ratios.map((row) => row[i])))}×**`]);
  const header = ['board', 'textbook Dijkstra', 'Mazeway', 'ratio', 'with reading and drawing', 'ratio'];
  printTable('The ball on a drawn 1000 × 1000 board, corner to corner (ms)', header, [
    ...rows,
    ['geometric mean', '', ...means],
  ]);
}

/** A staircase, down which the ball must stop at every wall. */
function staircase(count: number): object {
  const stride = Math.floor(1e9 / (count + 2));
  const walls = Array.from({ length: count }, (_, i) => {
    const [row, col] = [Math.ceil(i / 2) * stride, (Math.floor(i / 2) + 1) * stride];
    return i % 2 === 0 ? [row, col + 1] : [row + 1, col];
  });
  return { walls, end: [(count / 2) * stride, (count / 2) * stride], edge: 'drop' };
}

function scattered(count: number, areas: boolean): object {
  const random = seededRandom('walls');
  const corner = (): Point => [1 + random.below(9e8), 1 + random.below(9e8)];
  const area = ([row, col]: Point): object => ({
    from: [row, col],
    to: [row + random.below(1e6), col + random.below(1e6)],
  });
  return { walls: Array.from({ length: count }, () => (areas ? area(corner()) : corner())), end: [1e9 - 1, 1e9 - 1] };
}

/** A zigzag with a hole at each turn, so that every fourth cell of the corridor below it is a stop. */
function corridor(cols: number): Buffer {
  const isWall = (row: number, col: number): boolean => [col % 4 === 3, col % 4 === 1, col % 4 !== 0, false][row];
  const grid = drawnRows(mapOf('', { rows: 4, cols }, isWall), '-');
  return Buffer.from(JSON.stringify({ grid, start: [0, 0], end: [0, cols - 2], drawing: false }));
}

export function benchListedRoll(): Promise<void> {
  return withService(timeListedRoll, { env: { MAX_BODY_MB: '64' } });
}

async function timeListedRoll({ post }: Service): Promise<void> {
  const huge = (fields: object): Buffer =>
    Buffer.from(JSON.stringify({ rows: 1e9, cols: 1e9, start: [0, 0], ...fields }));
  const kinds: [string, (count: number) => Buffer, string][] = [
    ['scattered points on 10⁹ × 10⁹', (count) => huge(scattered(count, false)), '/roll'],
    ['overlapping areas on 10⁹ × 10⁹', (count) => huge(scattered(count, true)), '/roll'],
    ['a staircase with a stop at every wall', (count) => huge(staircase(count)), '/roll'],
    ['a drawn corridor that long, with a stop every 4 cells, analysed', corridor, '/roll/analyze'],
  ];
  const rows: (string | number)[][] = [];
  for (const [name, make, path] of kinds) {
    const times: number[] = [];
    for (const body of [make(100_000), make(1_000_000)]) times.push((await timed(() => post(path, body))).ms);
    rows.push([name, ...times, `${figure(times[1] / times[0])}×`]);
  }
  printTable('The ball among many walls, over HTTP (ms)', ['board', '100,000 walls', '1,000,000', 'ratio'], rows);
}
