import { PNG } from 'pngjs';
import { seededRandom } from '../src/core/grid/random.ts';
import { DEFAULT_LIMITS, unmetered } from '../src/core/limits.ts';
import { generateMaze, solveMaze } from '../src/index.ts';
import { readImage } from '../src/services/image/read-image.ts';
import { writePng } from '../src/services/image/write-png.ts';
import { figure, printTable, timed } from './measure.ts';

function greyPng(height: number, width: number, levelAt: (y: number, x: number) => number): Buffer {
  const png = new PNG({ width, height });
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      png.data.writeUInt32BE(Math.round(levelAt(y, x)) * 0x1010100 + 0xff, 4 * (y * width + x));
  return PNG.sync.write(png, { colorType: 2 });
}

/** A perfect maze in a frame with two gaps. */
function mazeOf(cells: number): (row: number, col: number) => boolean {
  const [{ grid }] = generateMaze({ rows: cells - 2, cols: cells - 2, algorithm: 'kruskal', seed: 1 }).mazes;
  return (row, col) =>
    grid[row - 1]?.[col - 1] === '.' || (row === 0 && col === 1) || (row === cells - 1 && col === cells - 2);
}

/** Each cell is a square of `scale` pixels. */
export function mazePng(cells: number, scale: number): Buffer {
  const isOpen = mazeOf(cells);
  return greyPng(cells * scale, cells * scale, (y, x) =>
    isOpen(Math.floor(y / scale), Math.floor(x / scale)) ? 255 : 0,
  );
}

/** One straight corridor, between walls along the longer sides. */
export function corridorPng(height: number, width: number): Buffer {
  return greyPng(height, width, (y, x) => ((height > width ? x % (width - 1) : y % (height - 1)) > 0 ? 255 : 0));
}

/** A maze of 30 × 30 rooms on a sheet, seen at a slant on a dark table, in light that falls to a third. */
export function photographPng(height: number, width: number, noise = 16): Buffer {
  const [isOpen, random] = [mazeOf(61), seededRandom('photograph')];
  const cellOf = (place: number): number => 2 * Math.floor(place * 30.2) + ((place * 30.2) % 1 < 0.2 ? 0 : 1);
  return greyPng(height, width, (y, x) => {
    const [down, across] = [y / height - 0.5, (x - width / 2) / height];
    const place = [down + 0.1 * across, across - 0.1 * down].map((at) => 0.5 + (1.5 * at) / (1 + 0.25 * down));
    const fromMiddle = Math.max(...place.map((at) => Math.abs(at - 0.5)));
    const isInk = fromMiddle < 0.5 && !isOpen(cellOf(place[0]), cellOf(place[1]));
    const level = fromMiddle > 0.6 ? 70 : isInk ? 40 : 230;
    return level * (1 - (0.67 * x) / width) + noise * random.fraction();
  });
}

export async function benchPictures(): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const [name, file] of [
    ['corridors of 1 pixel', mazePng(2001, 1)],
    ['corridors of 23 pixels', mazePng(87, 23)],
  ] as const) {
    const solving = await timed(() => solveMaze({ file, format: 'png' }));
    const ours = await timed(() => writePng(readImage(file, unmetered(DEFAULT_LIMITS))));
    const pngjs = await timed(() => PNG.sync.write(PNG.sync.read(file), { colorType: 2 }));
    rows.push([
      name,
      solving.ms,
      pngjs.ms,
      `${figure(solving.ms / pngjs.ms)}×`,
      ours.ms,
      `${figure(solving.ms / ours.ms)}×`,
    ]);
  }
  const header = ['maze', 'file to solved file', 'pngjs: decode, encode', 'ratio', 'ours: decode, encode', 'ratio'];
  printTable('A PNG of 2001 × 2001 (ms)', header, rows);
}
