import { PNG } from 'pngjs';
import { DEFAULT_LIMITS, unmetered } from '../src/core/limits.ts';
import { generateMaze, solveMaze } from '../src/index.ts';
import { readImage } from '../src/services/image/read-image.ts';
import { writePng } from '../src/services/image/write-png.ts';
import { figure, printTable, timed } from './measure.ts';

/** A perfect maze in a frame with two gaps, each cell a square of `scale` pixels. */
export function mazePng(cells: number, scale: number): Buffer {
  const [{ grid }] = generateMaze({ rows: cells - 2, cols: cells - 2, algorithm: 'kruskal', seed: 1 }).mazes;
  const isOpen = (row: number, col: number): boolean =>
    grid[row - 1]?.[col - 1] === '.' || (row === 0 && col === 1) || (row === cells - 1 && col === cells - 2);
  const side = cells * scale;
  const png = new PNG({ width: side, height: side });
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++)
      png.data.writeUInt32BE(
        isOpen(Math.floor(y / scale), Math.floor(x / scale)) ? 0xffffffff : 0xff,
        4 * (y * side + x),
      );
  return PNG.sync.write(png, { colorType: 2 });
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
