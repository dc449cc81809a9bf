import { cellAt, type Grid, openGrid, WALL } from '../src/core/grid/grid.ts';
import { findpath } from '../src/core/maze/findpath.ts';
import { Pathfinder } from '../src/core/path/pathfinder.ts';
import { tileMapOf } from '../src/core/path/tile-map.ts';
import { figure, printTable, timed } from './measure.ts';

type Search = (grid: Grid, start: number, end: number) => unknown;

function shortest(diagonal: boolean): Search {
  return (grid, start, end) => new Pathfinder(tileMapOf(grid, { diagonal }), { queries: 1 }).trip(start, end, {}).route;
}

const SEARCHES: Record<string, Search> = {
  shortest: shortest(false),
  'shortest, diagonal': shortest(true),
  dfs: findpath,
};

/** Open ground whose end is walled in, so that the search visits every other cell. */
async function exhaust(search: Search, side: number): Promise<{ ms: number; megabytes: number }> {
  const grid = openGrid({ rows: side, cols: side });
  const end = cellAt(grid, side - 1, side - 1);
  grid.cells[end - 1] = grid.cells[end - grid.width] = WALL;
  const run = (): unknown => search(grid, cellAt(grid, 0, 0), end);
  const { ms, result } = await timed(run);
  if (result !== undefined) throw new Error('found a path to a walled-in end');
  return { ms, megabytes: allocatedBy(run) / 2 ** 20 };
}

/** Searches keep everything in typed arrays, so this adds up those that one makes. */
function allocatedBy(run: () => unknown): number {
  const originals = { Int32Array, Float64Array, Uint8Array };
  let bytes = 0;
  const counted = <Made extends ArrayBufferView>(made: Made): Made => {
    bytes += made.byteLength;
    return made;
  };
  for (const [name, type] of Object.entries(originals)) {
    Reflect.set(
      globalThis,
      name,
      new Proxy(type, { construct: (target, args) => counted(Reflect.construct(target, args)) }),
    );
  }
  run();
  Object.assign(globalThis, originals);
  return bytes;
}

export async function benchScaling(): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const [name, search] of Object.entries(SEARCHES)) {
    // Both are too large for working memory to be kept between searches, which would hide it.
    const [small, large] = [await exhaust(search, 1100), await exhaust(search, 3479)];
    const ratio = (key: 'ms' | 'megabytes'): (string | number)[] => [
      small[key],
      large[key],
      `${figure(large[key] / small[key])}×`,
    ];
    rows.push([name, ...ratio('ms'), ...ratio('megabytes')]);
  }
  printTable(
    'A search that visits every cell',
    ['search', 'ms, 1.2M cells', '12M', 'ratio', 'MB allocated, 1.2M cells', '12M', 'ratio'],
    rows,
  );
}
