import type { SolveMazeAnswer } from '../schemas/maze.ts';
import type { Ends } from '../src/core/grid/grid.ts';
import {
  easystar,
  l1PathFinder,
  mazeway,
  mazewayWithTerrain,
  pathfindingFourWays,
  pathfindingJumps,
  type Side,
} from './finders.ts';
import { type ByteMap, drawnRows, randomTrips, standardMaps } from './maps.ts';
import { figure, geometricMean, mustAgree, printTable, timed } from './measure.ts';
import { type Service, withService } from './service.ts';
import { withPatches } from './terrains.ts';

interface Contest {
  title: string;
  queries: number;
  /** Whether each query starts from nothing. Times are then for one query. */
  cold: boolean;
  ours: Side;
  /** A peer with several finders gets its fastest on each map. */
  peers: Record<string, Side[]>;
  prepare?(map: ByteMap): ByteMap;
  /** The fields beside the grid, if the same work is also sent over HTTP. */
  overHttp?(trips: Ends[]): object;
}

export const CONTESTS: Record<string, Contest> = {
  single: {
    title: 'One query, four directions (ms a query)',
    queries: 10,
    cold: true,
    ours: mazeway({ diagonal: false, paths: true }),
    peers: {
      'PathFinding.js': pathfindingFourWays,
      easystarjs: [easystar],
      'l1-path-finder': [l1PathFinder({ paths: true })],
    },
    overHttp: ([trip]) => ({ ...trip, drawing: false }),
  },
  many: {
    title: 'The costs of 1,000 queries, four directions (ms)',
    queries: 1000,
    cold: false,
    ours: mazeway({ diagonal: false, paths: false }),
    peers: { 'l1-path-finder': [l1PathFinder({ paths: false })] },
    overHttp: (queries) => ({ queries, path: false }),
  },
  diagonal: {
    title: '200 queries with diagonals (ms)',
    queries: 200,
    cold: false,
    ours: mazeway({ diagonal: true, paths: true }),
    peers: { 'PathFinding.js, jump points': [pathfindingJumps] },
  },
  terrain: {
    title: 'One query with terrain costs (ms a query)',
    queries: 10,
    cold: true,
    ours: mazewayWithTerrain,
    peers: { easystarjs: [easystar] },
    prepare: (map) => withPatches(map, 8),
  },
};

export function benchPaths(contest: Contest): Promise<void> {
  return withService(async (service) => {
    const rows: (string | number)[][] = [];
    const ratios: number[][] = [];
    for (const map of standardMaps()) {
      const { ours, peers, http } = await race(contest, map, service);
      const fastest = Math.min(...peers);
      const pairs = [ours, ...(http ? [http] : [])];
      ratios.push(pairs.map((ms) => fastest / ms));
      rows.push([map.name, ...peers, ...pairs.flatMap((ms) => [ms, `${figure(fastest / ms)}×`])]);
    }
    const names = Object.keys(contest.peers);
    const means = ratios[0].flatMap((_, i) => ['', `**${figure(geometricMean(ratios.map((row) => row[i])))}×**`]);
    const header = ['map', ...names, 'Mazeway', 'ratio', ...(contest.overHttp ? ['over HTTP', 'ratio'] : [])];
    printTable(contest.title, header, [...rows, ['geometric mean', ...names.map(() => ''), ...means]]);
  });
}

async function race(
  contest: Contest,
  plain: ByteMap,
  service: Service,
): Promise<{ ours: number; peers: number[]; http?: number }> {
  const map = contest.prepare?.(plain) ?? plain;
  const trips = randomTrips(plain, contest.queries);
  const batches = contest.cold ? trips.map((trip) => [trip]) : [trips];
  const run = (side: Side): number[] => batches.flatMap((batch) => side(map, batch));
  const ours = await timed(() => run(contest.ours));
  async function checked(name: string, work: () => number[] | Promise<number[]>): Promise<number> {
    const { ms, result } = await timed(work);
    mustAgree(`${name} on ${map.name}`, ours.result, result);
    return ms / batches.length;
  }

  const peers: number[] = [];
  for (const [name, sides] of Object.entries(contest.peers)) {
    const times: number[] = [];
    for (const side of sides) times.push(await checked(name, () => run(side)));
    peers.push(Math.min(...times));
  }

  const { overHttp } = contest;
  const grid = drawnRows(plain);
  // The round trip includes writing the request's JSON and parsing the answer's.
  async function roundTrips(): Promise<number[]> {
    const costs: number[] = [];
    for (const batch of batches) {
      const answer: SolveMazeAnswer = JSON.parse(
        String(await service.post('/maze/solve', JSON.stringify({ grid, ...overHttp?.(batch) }))),
      );
      costs.push(...answer.results.map(({ cost }) => cost ?? Number.NaN));
    }
    return costs;
  }
  return { ours: ours.ms / batches.length, peers, http: overHttp && (await checked('HTTP', roundTrips)) };
}
