// A stored map against sending the map with each request, over HTTP.
import { drawnRows, gameMap, randomTrips, standardMaps } from './maps.ts';
import { figure, mustAgree, printTable, timed } from './measure.ts';
import { withService } from './service.ts';

const SINGLES = 20;

const costsIn = (answer: Buffer): number[] =>
  JSON.parse(String(answer)).results.map(({ cost }: { cost: number }) => cost);

export function benchStored(): Promise<void> {
  return withService(async ({ post }) => {
    const rows: (string | number)[][] = [];
    for (const map of [...standardMaps(), gameMap()]) {
      const grid = drawnRows(map);
      const { id } = JSON.parse(String(await post('/maps', JSON.stringify({ grid }))));
      const queries = randomTrips(map, 200);
      const row: (string | number)[] = [map.name];
      for (const requests of [queries.slice(0, SINGLES), [{ queries, corners: true, path: false }]]) {
        async function side(path: string, more: object): Promise<{ ms: number; result: number[] }> {
          const bodies = requests.map((request) => JSON.stringify({ ...request, ...more }));
          const { ms, result } = await timed(async () => {
            const answers: Buffer[] = [];
            for (const body of bodies) answers.push(await post(path, body));
            return answers;
          });
          return { ms: ms / requests.length, result: result.flatMap(costsIn) };
        }
        const sent = await side('/maze/solve', { grid, drawing: false });
        const stored = await side(`/maps/${id}/solve`, {});
        mustAgree(map.name, stored.result, sent.result);
        row.push(sent.ms, stored.ms, `${figure(sent.ms / stored.ms)}×`);
      }
      rows.push(row);
    }
    printTable(
      'Round trips (ms)',
      ['map', 'one path: sent', 'stored', 'as fast', '200 with corners: sent', 'stored', 'as fast'],
      rows,
    );
  });
}
