// The requests that take the most memory that the default limits allow, and those just past a limit.
import { deflateSync, gzipSync } from 'node:zlib';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { seededRandom } from '../src/core/grid/random.ts';
import { generateMaze, solveMaze } from '../src/index.ts';
import { fileOfChunks } from '../src/services/image/png-chunks.ts';
import { corridorPng, mazePng, photographPng } from './pictures.ts';

/** The status expected, the path, and what makes the body. For a path with `:id`, the body is stored as a map first. */
export type HeavyRequest = [status: number, path: string, body?: () => string | Buffer];

export const list = (item: string, count: number): string => `[${`${item},`.repeat(count - 1)}${item}]`;
const lines = (row: string, count: number): string => `${row}\n`.repeat(count);
export const cases = (count: number): string => lines('1 2 1 1 1 2\n..', count);
export const judged = (input: string, output: string): string => JSON.stringify({ input, output });

/** Open ground whose last cell is walled in, so that a search visits all the rest. */
export function walledIn(rows: number, cols: number, floor = '.'): string {
  const open = floor.repeat(cols).slice(0, cols);
  return `S${open.slice(1)}\n${lines(open, rows - 3)}${open.slice(1)}#\n${open.slice(2)}#E\n`;
}

function scattered(share: number): Buffer {
  const random = seededRandom('board');
  const board = Buffer.alloc(5000 * 5001, '-');
  for (let at = 0; at < board.length; at++) {
    if (at % 5001 === 5000) board[at] = 10;
    else if (random.fraction() < share && at > 10 * 5001 && at < 4990 * 5001 + 4990) board[at] = 35;
  }
  for (let row = 0; row < 10; row++) board[row * 5001 + 100 + 7 * row] = 35;
  return board.fill('A', 0, 1).fill('B', board.length - 2, board.length - 1);
}

/** The ball must stop at nearly every cell of it. */
export const zigzag = (count: number): string => `A#${'\n--\n#-\n--\n-#'.repeat(count)}\nB#\n`;

function twoLongRows(): string {
  const [top, bottom] = ['---#', '-#--'].map((tile) => tile.repeat(3.12e6));
  return `A${top.slice(1)}B\n${bottom}-\n`;
}

function withQueries(file: string, count: number, rooms = 2499): string {
  const random = seededRandom('queries');
  const point = (): number[] => [2 * random.below(rooms), 2 * random.below(rooms)];
  const queries = Array.from({ length: count }, () => ({ start: point(), end: point() }));
  return JSON.stringify({ file, queries, path: false });
}

function perfectMaze(): string {
  const [{ grid }] = generateMaze({ rows: 5000, cols: 5000, algorithm: 'prim', seed: 1 }).mazes;
  return grid.join('\n');
}

function backtracked(side: number): string {
  const input = `${side} ${side}\n1 1 1 ${side}\n${lines('.'.repeat(side), side)}`;
  return judged(input, solveMaze({ file: input, format: 'text' }));
}

export function everyReading(side: number): string {
  const letters = 'abcdefghijklmnopqrstuvwxyz'.repeat(side);
  const rows = Array.from({ length: side }, (_, row) => letters.slice(row, row + side));
  return judged(`${side} ${side}\n1 1 ${side} ${side}\n${lines('.'.repeat(side), side)}`, rows.join('\n'));
}

const ENDS = 'start=0,0&end=0,0';
const HUGE = '"rows":1000000000,"cols":1000000000,"start":[0,0],"end":[5,5]';

/** A header that declares a size, over data that inflates to so many bytes. */
function pngOfZeros(side: number, bytes: number): Buffer {
  const header = Buffer.from([0, 0, side >> 8, side & 255, 0, 0, side >> 8, side & 255, 16, 6, 0, 0, 0]);
  const chunks = { IHDR: header, IDAT: deflateSync(Buffer.alloc(bytes)), IEND: Buffer.alloc(0) };
  return Buffer.from(fileOfChunks(Object.entries(chunks).map(([name, data]) => ({ name, data }))));
}

const asJpeg = (png: Buffer): Buffer => jpeg.encode(PNG.sync.read(png), 60).data;
const framed = (side: number): string =>
  `%P${'%'.repeat(side - 2)}\n${lines(`%${' '.repeat(side - 2)}%`, side - 3)}%$$${' '.repeat(side - 4)}%\n${'%'.repeat(side - 2)}.%\n`;

export const HEAVY_REQUESTS: Record<string, HeavyRequest> = {
  'games: fewest turns on 5000 × 5000': [
    200,
    '/maze/solve?fewestTurns=true&diagonal=true&path=false',
    () => walledIn(5000, 5000).replace('#E\n', '.E\n'),
  ],
  'games: a large walker and targets on 5000 × 5000': [
    200,
    '/maze/solve?agentSize=3&diagonal=true&targets=4999,0,4999,9,4990,4990,4990,4980',
    () => walledIn(5000, 5000),
  ],
  'games: storing 5000 × 5000': [201, '/maps?agentSize=2', () => walledIn(5000, 5000)],
  'games: a field with block on a stored 5000 × 5000': [
    200,
    '/maps/:id/field?to=0,0&block=1,1&format=text',
    () => walledIn(5000, 5000),
  ],
  'games: fewest turns on a stored 5000 × 5000': [
    200,
    '/maps/:id/solve?end=4990,4990&block=1,1&fewestTurns=true',
    () => walledIn(5000, 5000),
  ],
  'games: storing and preparing 2048 × 2048': [
    201,
    '/maps?diagonal=true',
    () => generateMaze({ rows: 2048, cols: 2048, loopPercent: 60, seed: 1, format: 'text' }),
  ],
  'picture: 4999 × 4999, corridors of 1 pixel': [200, '/maze/solve?format=png', () => mazePng(4999, 1)],
  'picture: 4991 × 4991, corridors of 23 pixels': [200, '/maze/solve?format=png', () => mazePng(217, 23)],
  'picture: the largest JPEG': [200, '/maze/solve?format=png', () => asJpeg(mazePng(155, 23))],
  'picture: 7 × 3,571,428': [200, '/maze/solve?format=png', () => corridorPng(3_571_428, 7)],
  'picture: 3 × 8,333,333': [413, '/maze/solve?format=png', () => corridorPng(8_333_333, 3)],
  'picture: 8,333,333 × 3': [400, '/maze/solve?format=png', () => corridorPng(3, 8_333_333)],
  'picture: 100 × 215,000': [200, '/maze/solve?format=png', () => corridorPng(215_000, 100)],
  'picture: a photograph of 12 megapixels': [200, '/maze/solve?format=png', () => asJpeg(photographPng(3024, 4032))],
  'picture: a photograph of 21 megapixels, as PNG': [200, '/maze/solve?format=png', () => photographPng(4680, 4680, 0)],
  'picture: a photograph of 25 megapixels, as PNG': [200, '/maze/solve?format=png', () => photographPng(5000, 5000, 0)],
  'picture: 25 megapixels with choices': [400, '/maze/solve?start=0,0&end=4990,4990', () => mazePng(217, 23)],
  'picture: 5000 × 5000, blank, 16 bits': [400, '/maze/solve', () => pngOfZeros(5000, 5000 * 40_001)],
  'picture: inflates to 1 GB': [400, '/maze/solve', () => pngOfZeros(100, 1e9)],
  'picture: 5001 × 5001': [413, '/maze/solve', () => pngOfZeros(5001, 1e6)],
  'inferred: 5000 × 5000': [200, '/maze/solve?format=text', () => framed(5000)],
  'inferred: an array of 3900 × 3900': [
    200,
    '/maze/solve?start=0,0&end=9,9',
    () => `m = ${list(list('0', 3900), 3900)}`,
  ],
  'inferred: an array of 6,000,000 rows': [413, '/maze/solve?start=0,0&end=9,0', () => `m = ${list('[0]', 6e6)}`],
  'inferred: a tile map of 3000 × 3000': [
    200,
    '/maze/solve?openValues=-1&start=0,0&end=9,9',
    () => lines('-1,'.repeat(3000), 3000),
  ],
  'a board of 12,500,000 × 2, drawn': [200, `/roll?rows=12500000&cols=2&${ENDS}&drawing=true`],
  'a board of 25,000,000 × 1 with an area, drawn': [
    200,
    `/roll?rows=25000000&cols=1&${ENDS}&walls=5,0:9,0&drawing=true`,
  ],
  'a board of 5000 × 5000 at 25% walls': [200, '/roll?metric=rolls&all=true&maxSolutions=1', () => scattered(0.25)],
  'the same with sand and a hole': [
    200,
    '/roll?metric=rolls&all=true&maxSolutions=1&sand=9,9:900,900&holes=2000,2000',
    () => scattered(0.25),
  ],
  'a board with 1,000,000 cells of sand': [
    200,
    '/roll/analyze?rows=1000000000&cols=1000000000&start=0,0&end=999,999&sand=0,0:999,999',
  ],
  'a board of 5000 × 5000 at 25% walls, analysed': [200, '/roll/analyze', () => scattered(0.25)],
  'a board with 4,000,000 rolls': [200, '/roll', () => zigzag(1_000_000)],
  'a board with 12,000,000 rolls, analysed': [200, '/roll/analyze', twoLongRows],
  'the same with a cell of sand': [200, '/roll/analyze?sand=0,1', twoLongRows],
  'a board of 5000 × 5000 at 33% walls, analysed': [200, '/roll/analyze?maxStuck=99999999', () => scattered(0.33)],
  'a staircase of 1,000,000 walls, analysed': [
    200,
    '/roll/analyze',
    () => {
      const walls = Array.from({ length: 1e6 }, (_, i) => (i % 2 ? [i + 2, i + 1] : [i, i + 3]));
      return `{${HUGE},"walls":${JSON.stringify(walls)}}`;
    },
  ],
  '1,000,000 areas as text': [200, '/roll', () => `{${HUGE},"walls":${list('"7,7:9,9"', 1e6)}}`],
  'generating 8,000,000 × 3': [200, '/maze/generate?rows=8000000&cols=3'],
  'generating 25,000,000 × 1 of caves, unsolvable': [
    200,
    '/maze/generate?rows=25000000&cols=1&algorithm=caves&unsolvable=1',
  ],
  'generating 5000 × 5000 with loops, as SVG': [
    200,
    '/maze/generate?rows=5000&cols=5000&algorithm=kruskal&loopPercent=50&unsolvable=1&format=svg',
  ],
  'generating a booklet of 1,000,000 mazes': [413, '/maze/generate?rows=5&cols=5&count=1000000&format=html'],
  'generating 1,000,000 mazes with their key': [413, '/maze/generate?rows=5&cols=5&count=1000000&solved=true'],
  'generating 1,000,000 mazes': [200, '/maze/generate?rows=5&cols=5&count=1000000'],
  'generating a puzzle of 2 × 12,500,000': [
    422,
    '/roll/generate?rows=2&cols=12500000&minRolls=9999999&arrival=pass&seed=1',
  ],
  'generating a puzzle of 5000 × 5000 with sand': [200, '/roll/generate?rows=5000&cols=5000&sandCount=1&seed=1'],
  'generating a puzzle of 5000 × 5000': [200, '/roll/generate?rows=5000&cols=5000&arrival=pass&fair=true&seed=1'],
  '1,000,000 mazes in JSON': [200, '/maze/solve', () => `{"mazes":${list('{"grid":["S.E"]}', 1e6)}}`],
  '1,000,000 mazes in a file': [200, '/maze/solve?format=json', () => cases(1e6)],
  '1,000,000 queries': [
    200,
    '/maze/solve',
    () => `{"grid":[".."],"queries":${list('{"start":[0,0],"end":[0,0]}', 1e6)}}`,
  ],
  'a grid of 6,600,000 rows': [200, `/maze/solve?${ENDS}`, () => `{"grid":${list('".."', 6.6e6)}}`],
  'a grid of 11,000,000 empty rows': [400, '/maze/solve', () => `{"grid":${list('""', 11e6)}}`],
  'a row of 16,000,000 numbers': [200, `/maze/solve?${ENDS}`, () => `{"grid":[${list('0', 16e6)}]}`],
  'a point of 10,000,000 numbers': [400, '/roll', () => `{"start":${list('-1', 1e7)}}`],
  '4,000,000 empty objects': [400, '/roll', () => `{"grid":${list('{}', 4e6)}}`],
  'a row of 16,000,000 cells with commas': [200, '/maze/solve', () => `S,${'0,'.repeat(16e6)}E\n`],
  'a row of 10,000,000 cells with wide spaces': [200, '/maze/solve', () => `S ${'.\xa0'.repeat(1e7)}E\n`],
  'a row of 10,000,000 blocks': [200, '/maze/solve', () => `SE.${'█'.repeat(1e7)}\n`],
  '5000 × 5000, diagonal and closest': [200, '/maze/solve?diagonal=true&closest=true', () => walledIn(5000, 5000)],
  '5000 × 5000, diagonal, with no path': [200, '/maze/solve?diagonal=true', () => walledIn(5000, 5000)],
  '5,000,000 × 5, diagonal, with no path': [200, '/maze/solve?diagonal=true', () => walledIn(5e6, 5)],
  '4,000,000 × 5 in JSON, diagonal, with no path': [
    200,
    '/maze/solve?diagonal=true',
    () => JSON.stringify(walledIn(4e6, 5).trim().split('\n')),
  ],
  '5000 × 5000 with 200,000 queries and closest': [
    200,
    '/maze/solve?closest=true&corners=true',
    () => {
      const queries = list('{"start":[0,0],"end":[4999,4999]}', 200_000);
      return `{"file":${JSON.stringify(walledIn(5000, 5000).replace('S.', '.#').replace('\n.', '\n#'))},"queries":${queries}}`;
    },
  ],
  '5000 × 5000 of terrain': [200, '/maze/solve?costs=~:3&closest=true', () => walledIn(5000, 5000, '.~~')],
  '5,000,000 × 5, diagonal and closest': [200, '/maze/solve?diagonal=true&closest=true', () => walledIn(5e6, 5)],
  '5000 × 5000, backtracking, with corners': [
    200,
    '/maze/solve?format=json&corners=true&drawing=true',
    () => `5000 5000\n1 1 1 5000\n${lines('.'.repeat(5000), 5000)}`,
  ],
  '2600 × 2600 at 5% walls, with 300 diagonal queries': [
    200,
    '/maze/solve?diagonal=true',
    () =>
      withQueries(
        String(scattered(0.05))
          .replace(/[-AB]/g, '.')
          .split('\n', 2600)
          .map((row) => row.slice(0, 2600))
          .join('\n'),
        300,
        1299,
      ),
  ],
  '5000 × 5000 with 200 queries': [200, '/maze/solve?diagonal=true', () => withQueries(perfectMaze(), 200)],
  'judging 1,000,000 mazes': [200, '/maze/verify', () => judged(cases(1e6), lines('ab\n', 1e6))],
  'judging 1,000,000 wrong answers, whose verdicts pass the limit': [
    413,
    '/maze/verify?format=text',
    () => judged(cases(1e6), lines('a#\n', 1e6)),
  ],
  'judging a path of 16,000,000 cells': [200, '/maze/verify', () => backtracked(4000)],
  'judging letters that fork everywhere': [200, '/maze/verify', () => everyReading(4000)],
  'a form of 5,000,000 unknown keys': [
    413,
    '/roll',
    () => `rows=1&${Array.from({ length: 5e6 }, (_, i) => i.toString(36)).join('&')}`,
  ],
  'gzip of 30,000,000 newlines': [413, '/maze/solve', () => gzipSync(`S.E${'\n'.repeat(3e7)}`)],
  'gzip of 30,000,000 carriage returns': [413, '/maze/solve', () => gzipSync(`S.E${'\r'.repeat(3e7)}`)],
  'a form of 3,300,000 walls': [413, '/roll', () => 'walls=1,1&'.repeat(3.3e6)],
  'JSON of 4,000,000 walls': [413, '/roll', () => `{${HUGE},"walls":${list('[1,1]', 4e6)}}`],
  '1,900,000 mazes in JSON': [413, '/maze/solve', () => `{"mazes":${list('{"grid":["S.E"]}', 1.9e6)}}`],
  '2,000,000 mazes in a file': [413, '/maze/solve', () => cases(2e6)],
  '5600 × 5600': [413, '/maze/solve', () => walledIn(5600, 5600)],
  '4,000,000 × 7': [413, '/maze/solve', () => walledIn(4e6, 7)],
  'a grid of 2,550,000 × 10 in JSON': [413, '/maze/solve', () => `{"grid":${list(`"${'.'.repeat(10)}"`, 2.55e6)}}`],
};
