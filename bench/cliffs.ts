// Changes one thing at a time on a prepared map. A change that makes queries over ten times as slow is a cliff.
import type { Ends, Point } from '../src/core/grid/grid.ts';
import { MazeMap, type MazeMapOptions } from '../src/index.ts';
import { cornerCosts } from './builds.ts';
import { type ByteMap, gameMap, randomTrips, roomsMap } from './maps.ts';
import { printTable, raced, times } from './measure.ts';
import { COSTS, withCostlyCells } from './terrains.ts';

const CLIFF = 10;
const QUERIES = 300;

interface Scene {
  /** The same kind of map, of any side. */
  ofSide(side: number): ByteMap;
  plain: ByteMap;
  trips: Ends[];
  prepared(map?: ByteMap, options?: Partial<MazeMapOptions>): MazeMap;
  /** The cell that the most paths pass through, and walls to open. */
  busiest: Point;
  doors: Point[];
}

/** Each gives the work to time. */
const CHANGES: Record<string, (scene: Scene) => () => unknown> = {
  'one costly cell': (scene) => asking(scene.prepared(withCostlyCells(scene.plain, 1)), scene.trips),
  'a costly cell, set afterwards on the busiest spot': (scene) => edited(scene, [scene.busiest], 5),
  'a wall, set afterwards on the busiest spot': (scene) => edited(scene, [scene.busiest], Infinity),
  'block on the busiest spot': ({ prepared, trips, busiest }) => {
    const map = prepared();
    return () => trips.map(({ start, end }) => map.find(start, end, { path: false, corners: true, block: [busiest] }));
  },
  'an opened door': (scene) => edited(scene, scene.doors.slice(0, 1), 1),
  '4 opened doors': (scene) => edited(scene, scene.doors.slice(0, 4), 1),
  '40 opened doors': (scene) => edited(scene, scene.doors, 1),
  'agentSize 2': ({ prepared, plain, trips }) => {
    const map = prepared(plain, { agentSize: 2 });
    const fitting = trips.filter(({ start, end }) => map.find(start, end, { path: false }).found);
    return asking(
      map,
      trips.map((_, i) => fitting[i % fitting.length]),
    );
  },
  cutCorners: ({ prepared, plain, trips }) => asking(prepared(plain, { diagonal: true, cutCorners: true }), trips),
  'saved and loaded': ({ prepared, trips }) => asking(MazeMap.load(prepared().save()), trips),
  '1023 × 1023': (scene) => larger(scene, 1023),
  '2047 × 2047': (scene) => larger(scene, 2047),
  '2559 × 2559': (scene) => larger(scene, 2559),
};

const asking =
  (map: MazeMap, trips: Ends[]): (() => unknown) =>
  () =>
    cornerCosts(map, trips);

function edited({ prepared, trips }: Scene, points: Point[], cost: number): () => unknown {
  const map = prepared();
  for (const point of points) map.set(point, cost);
  return asking(map, trips);
}

function larger({ prepared, ofSide }: Scene, side: number): () => unknown {
  const map = ofSide(side);
  return asking(prepared(map), randomTrips(map, QUERIES));
}

function sceneOf(ofSide: Scene['ofSide'], diagonal: boolean): Scene {
  const plain = ofSide(511);
  const trips = randomTrips(plain, QUERIES);
  const prepared: Scene['prepared'] = ({ rows, cols, bytes } = plain, options = {}) =>
    new MazeMap({ rows, cols, cells: bytes, costs: COSTS, diagonal, ...options }).prepare();
  const [map, visits] = [prepared(), new Int32Array(plain.bytes.length)];
  for (const { start, end } of trips)
    for (const [row, col] of map.find(start, end).path ?? []) visits[row * plain.cols + col]++;
  const pointAt = (at: number): Point => [Math.floor(at / plain.cols), at % plain.cols];
  const busiest = visits.indexOf(visits.reduce((most, count) => Math.max(most, count)));
  // Walls that some path brushes past, from all over the map.
  const walls = [...plain.bytes.keys()].filter((at) => plain.bytes[at] === 1 && visits[at - 1] + visits[at + 1] > 0);
  const doors = Array.from({ length: 40 }, (_, i) =>
    pointAt(walls[Math.floor((((i + 1) * 0.618) % 1) * walls.length)]),
  );
  return { ofSide, plain, trips, prepared, busiest: pointAt(busiest), doors };
}

export async function benchCliffs(): Promise<void> {
  const kinds = [(side: number): ByteMap => roomsMap(side, 3), gameMap];
  const scenes = kinds.flatMap((ofSide) => [false, true].map((diagonal) => sceneOf(ofSide, diagonal)));
  const usual = scenes.map(({ prepared, trips }) => asking(prepared(), trips));
  const rows = Object.entries(CHANGES).map(([name, change]) => [
    name,
    ...scenes.map((scene, i) => {
      const [before, after] = raced([usual[i], change(scene)]);
      return times(after.ms / before.ms) + (after.ms > CLIFF * before.ms ? ' CLIFF' : '');
    }),
  ]);
  const header = ['change', ...scenes.map(({ plain }, i) => `${plain.name}, ${i % 2 === 0 ? 4 : 8} directions`)];
  const microseconds = usual.map((work) => (raced([work])[0].ms * 1000) / QUERIES);
  printTable('A prepared map after one change: times as slow', header, [
    ['none, µs a query', ...microseconds],
    ...rows,
  ]);
}
