import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Ends } from '../src/core/grid/grid.ts';
import { type ByteMap, mapOf } from './maps.ts';
import { mustAgree, printTable, timed } from './measure.ts';
import { withService } from './service.ts';

function filesIn(folder: string): { name: string; file: string; scenario: string; queries: number[][] }[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.map.scen'))
    .map((name) => {
      const scenario = readFileSync(join(folder, name), 'utf8');
      const lines = scenario.trim().split('\n').slice(1);
      const file = readFileSync(join(folder, name.replace(/\.scen$/, '')), 'utf8');
      // Each ends in the start's x and y, the goal's, and the cost.
      return { name, file, scenario, queries: lines.map((line) => line.trim().split(/\s+/).slice(-5).map(Number)) };
    });
}

/** Each with its scenario's queries. */
export function movingAiMaps(folder: string): (ByteMap & { trips: Ends[] })[] {
  return filesIn(folder).map(({ name, file, queries }) => {
    const rows = file.trim().split(/\r?\n/).slice(4);
    const size = { rows: rows.length, cols: rows[0].length };
    const map = mapOf(name.replace('.map.scen', ''), size, (row, col) => !'.GS'.includes(rows[row][col]));
    return {
      ...map,
      trips: queries.map(([left, top, right, bottom]) => ({ start: [top, left], end: [bottom, right] })),
    };
  });
}

/** Each NAME.map with its NAME.map.scen, over HTTP, checked against the published costs. */
export function benchMovingAi(folder: string): Promise<void> {
  return withService(async ({ post }) => {
    const rows: (string | number)[][] = [];
    for (const { name, file, scenario, queries } of filesIn(folder)) {
      const published = queries.map((query) => query[4]);
      const { ms, result } = await timed(() => post('/maze/solve?format=text', JSON.stringify({ file, scenario })));
      mustAgree(name, String(result).trim().split('\n').map(Number), published);
      const { id } = JSON.parse(String(await post('/maps', JSON.stringify({ file }))));
      const solve = (): Promise<Buffer> => post(`/maps/${id}/solve?format=text`, JSON.stringify({ scenario }));
      // The first answer may come while the map is still being prepared.
      await solve();
      const stored = await timed(solve);
      mustAgree(name, String(stored.result).trim().split('\n').map(Number), published);
      rows.push([name, published.length.toLocaleString('en-US'), ms / 1000, stored.ms / 1000]);
    }
    printTable(
      'MovingAI scenarios over HTTP, every published cost met',
      ['file', 'queries', 'seconds', 'on a stored map'],
      rows,
    );
  });
}
