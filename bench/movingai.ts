import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mustAgree, printTable, timed } from './measure.ts';
import { withService } from './service.ts';

/** Each NAME.map with its NAME.map.scen, over HTTP, checked against the published costs. */
export function benchMovingAi(folder: string): Promise<void> {
  return withService(async ({ post }) => {
    const rows: (string | number)[][] = [];
    for (const name of readdirSync(folder).filter((file) => file.endsWith('.map.scen'))) {
      const scenario = readFileSync(join(folder, name), 'utf8');
      const file = readFileSync(join(folder, name.replace(/\.scen$/, '')), 'utf8');
      const published = scenario
        .trim()
        .split('\n')
        .slice(1)
        .map((line) => Number(line.trim().split(/\s+/).at(-1)));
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
