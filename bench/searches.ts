// Switches each search off in turn, on the work that it is there for. One that makes no difference should be deleted.
import { cellAt, type Ends } from '../src/core/grid/grid.ts';
import type { Method } from '../src/core/path/chooser.ts';
import { buildMap } from '../src/core/path/map-building.ts';
import { METHODS } from '../src/core/path/methods.ts';
import { Pathfinder } from '../src/core/path/pathfinder.ts';
import { type ByteMap, gameMap, mazeMap, openMap, randomTrips, roomsMap, rubbleMap } from './maps.ts';
import { mustAgree, printTable, raced, times } from './measure.ts';
import { COSTS, withPatches, withSwamps } from './terrains.ts';

interface Work {
  about: string;
  map(): ByteMap;
  queries: number;
  diagonal?: boolean;
  isPrepared?: boolean;
  /** The number of queries is known beforehand, as in a request. */
  isList?: boolean;
  toOneEnd?: boolean;
  lay?(map: ByteMap): ByteMap;
}

/** By the name of the search. A* has none, since it is what is left. */
const WORKS: Record<string, Work[]> = {
  'shared field': [{ about: '200 queries to one end', map: () => rubbleMap(25), queries: 200, toOneEnd: true }],
  'subgoal graph, from prepare()': [{ about: '1,000 queries', map: roomsMap, queries: 1000, isPrepared: true }],
  'straight leg': [{ about: '1,000 queries', map: openMap, queries: 1000 }],
  'subgoal graph, for a long list': [
    { about: '10,000 queries, diagonals', map: roomsMap, queries: 10_000, isList: true, diagonal: true },
    {
      about: '500 queries, diagonals, swamps',
      map: roomsMap,
      queries: 500,
      isList: true,
      diagonal: true,
      lay: withSwamps,
    },
  ],
  'dead ends': [
    { about: '1,000 queries', map: () => mazeMap(0), queries: 1000 },
    { about: '1,000 queries', map: () => mazeMap(5), queries: 1000 },
  ],
  corridors: [{ about: '1,000 queries', map: () => mazeMap(5), queries: 1000 }],
  'jump points': [
    { about: '200 queries', map: roomsMap, queries: 200 },
    { about: '200 queries, diagonals', map: gameMap, queries: 200, diagonal: true },
  ],
  'two stacks': [{ about: '3 queries', map: roomsMap, queries: 3 }],
  buckets: [{ about: '3 queries, patches', map: roomsMap, queries: 3, lay: (map) => withPatches(map, 8) }],
};

/** The set-up counts, but for `prepare()`. */
function sideOf(work: Work, { rows, cols, bytes }: ByteMap, trips: Ends[], methods: Method[]): () => number[] {
  const options = { rows, cols, cells: bytes, costs: work.lay && COSTS, diagonal: work.diagonal };
  const kept = work.isPrepared ? buildMap(options) : undefined;
  if (kept) new Pathfinder(kept).prepare();
  return () => {
    const map = kept ?? buildMap(options);
    const pathfinder = new Pathfinder(map, work.isList ? { queries: trips.length } : {}, methods);
    return trips.map(
      ({ start, end }) => pathfinder.trip(cellAt(map.grid, ...start), cellAt(map.grid, ...end), {}).route?.cost ?? -1,
    );
  };
}

export async function benchSearches(): Promise<void> {
  const rows = METHODS.slice(0, -1).flatMap((method) =>
    WORKS[method.name].map((work) => {
      const plain = work.map();
      const trips = randomTrips(plain, work.queries).map((trip, _, [first]) =>
        work.toOneEnd ? { ...trip, end: first.end } : trip,
      );
      const map = work.lay?.(plain) ?? plain;
      const tables = [METHODS, METHODS.filter((other) => other !== method)];
      const [on, off] = raced(tables.map((methods) => sideOf(work, map, trips, methods)));
      mustAgree(method.name, on.result, off.result);
      return [method.name, `${map.name}: ${work.about}`, on.ms, off.ms, times(off.ms / on.ms)];
    }),
  );
  printTable('Each search switched off (ms)', ['search', 'work', 'with it', 'without', 'as long'], rows);
}
