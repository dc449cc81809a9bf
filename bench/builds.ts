// This build of the library beside another, on the same maps and the same queries.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Ends } from '../src/core/grid/grid.ts';
import { MazeMap, type MazeMapOptions } from '../src/index.ts';
import { type ByteMap, gameMap, mazeMap, randomTrips, roomsMap, standardMaps } from './maps.ts';
import { geometricMean, mustAgree, printTable, raced, times } from './measure.ts';
import { movingAiMaps } from './movingai.ts';
import { COSTS, withCostlyCells, withPatches, withRoads, withSwamps } from './terrains.ts';

type Moves = Pick<MazeMapOptions, 'diagonal' | 'cutCorners'>;
type Row = (string | number)[];

const MOVES: Record<string, Moves> = { '4': {}, '8': { diagonal: true } };
const CUTTING = { '8, cutCorners': { diagonal: true, cutCorners: true } };
const TERRAINS: [name: string, lay: (map: ByteMap) => ByteMap, moves: Record<string, Moves>][] = [
  ['plain', (map) => map, { ...MOVES, ...CUTTING }],
  ['20 costly cells', (map) => withCostlyCells(map, 20), MOVES],
  ['swamps', withSwamps, MOVES],
  ['roads', withRoads, MOVES],
  ['patches', (map) => withPatches(map, 16), MOVES],
];

/** This build's class, and then the other's, if there is one. */
async function buildsFor(against?: string): Promise<(typeof MazeMap)[]> {
  return against
    ? [MazeMap, (await import(pathToFileURL(resolve(against, 'dist/src/index.js')).href)).MazeMap]
    : [MazeMap];
}

/** By `cost`, which every release takes. */
function priced({ rows, cols, bytes }: ByteMap): MazeMapOptions {
  return { rows, cols, cost: (row, col) => COSTS[bytes[row * cols + col]] };
}

/** Microseconds a query on each side, and their ratio. */
function race(what: string, sides: (() => number[])[]): { row: Row; ratio: number } {
  const [ours, theirs] = raced(sides);
  const each = 1000 / ours.result.length;
  if (!theirs) return { row: [ours.ms * each], ratio: 1 };
  mustAgree(what, ours.result, theirs.result);
  return { row: [ours.ms * each, theirs.ms * each, times(theirs.ms / ours.ms)], ratio: theirs.ms / ours.ms };
}

const headerFor = (against?: string): string[] => (against ? ['µs', 'the other build', 'as fast'] : ['µs']);

export async function benchTerrains({ against, movingai }: { against?: string; movingai?: string }): Promise<void> {
  const builds = await buildsFor(against);
  const maps = movingai
    ? movingAiMaps(movingai)
    : [mazeMap(5), roomsMap(), gameMap()].map((map) => ({ ...map, trips: randomTrips(map, 1000) }));
  for (const [terrain, lay, allMoves] of TERRAINS) {
    for (const [directions, moves] of Object.entries(allMoves)) {
      const [rows, ratios]: [Row[], number[]] = [[], []];
      for (const map of maps) {
        // Where the other build may take milliseconds, there are fewer queries.
        const every = Math.ceil(map.trips.length / (terrain === 'plain' && !moves.cutCorners ? 1000 : 100));
        const trips = map.trips.filter((_, i) => i % every === 0);
        const [ours, ...others] = builds.map((Build) => new Build({ ...priced(lay(map)), ...moves }));
        const [bytesBefore, began] = [ours.save().length, performance.now()];
        ours.prepare();
        const preparation = [performance.now() - began, (ours.save().length - bytesBefore) / map.bytes.length];
        const sides = [ours, ...others.map((other) => other.prepare())].map((each) => () => cornerCosts(each, trips));
        const { row, ratio } = race(map.name, sides);
        rows.push([map.name, ...preparation, ...row]);
        ratios.push(ratio);
      }
      if (against) rows.push(['geometric mean', '', '', '', '', times(geometricMean(ratios))]);
      const header = ['map', 'prepare(), ms', 'bytes a cell', ...headerFor(against)];
      printTable(`Prepared, with corners: ${terrain}, directions: ${directions}`, header, rows);
    }
  }
}

export function cornerCosts(map: MazeMap, trips: Ends[]): number[] {
  return trips.map(({ start, end }) => map.find(start, end, { path: false, corners: true }).cost ?? -1);
}

export async function benchUnprepared(against?: string): Promise<void> {
  const builds = await buildsFor(against);
  const byCells = ({ rows, cols, bytes }: ByteMap): MazeMapOptions => ({ rows, cols, cells: bytes });
  const works: [name: string, maps: number, queries: number, options: (map: ByteMap) => MazeMapOptions][] = [
    ['one query', 10, 1, byCells],
    ['one query, with diagonals', 10, 1, (map) => ({ ...byCells(map), diagonal: true })],
    ['one query, with terrain by cost', 10, 1, (map) => priced(withPatches(map, 8))],
    ['1,000 queries', 1, 1000, byCells],
    ['1,000 queries, with diagonals', 1, 1000, (map) => ({ ...byCells(map), diagonal: true })],
  ];
  for (const [name, maps, queries, optionsOf] of works) {
    const rows = [...standardMaps(), gameMap()].map((map) => {
      const [options, trips] = [optionsOf(map), randomTrips(map, maps * queries)];
      const batches = Array.from({ length: maps }, (_, i) => trips.slice(i * queries, (i + 1) * queries));
      const costsOn = (made: MazeMap, batch: Ends[]): number[] =>
        batch.map(({ start, end }) => made.find(start, end, { path: queries === 1 }).cost ?? -1);
      const sides = builds.map((Build) => () => batches.flatMap((batch) => costsOn(new Build(options), batch)));
      return [map.name, ...race(map.name, sides).row];
    });
    printTable(`On a new map, with its set-up: ${name}`, ['map', ...headerFor(against)], rows);
  }
}
