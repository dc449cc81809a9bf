// What a game asks of one map: prepared queries, ticks with edits, and fields.
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import type { Ends, Point } from '../src/core/grid/grid.ts';
import { seededRandom } from '../src/core/grid/random.ts';
import { MazeMap } from '../src/index.ts';
import { type ByteMap, gameMap, mapOf, randomTrips, standardMaps } from './maps.ts';
import { mustAgree, printTable, timed, times } from './measure.ts';

const UNITS = 200;
const EDITS = 10;
const TICKS = 10;

const allMaps = (): ByteMap[] => [...standardMaps(), gameMap()];
const made = ({ rows, cols, bytes }: ByteMap, diagonal = false): MazeMap =>
  new MazeMap({ rows, cols, cells: bytes, diagonal });

function costsOn(map: MazeMap, trips: Ends[], path: boolean): number[] {
  return trips.map(({ start, end }) => map.find(start, end, { path }).cost ?? -1);
}

/** Two collections, since the first only starts to free the arrays. */
function bytesKept(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  return process.memoryUsage().arrayBuffers;
}

export async function benchPrepared(): Promise<void> {
  const [slanted, straight]: (string | number)[][][] = [[], []];
  for (const bytes of allMaps()) {
    const trips = randomTrips(bytes, 1000);
    for (const diagonal of [true, false]) {
      const map = made(bytes, diagonal);
      const [before, began] = [bytesKept(), performance.now()];
      map.prepare();
      const preparation = [performance.now() - began, Math.max(bytesKept() - before, 0) / bytes.bytes.length];
      const ours = await timed(() => costsOn(map, trips, !diagonal));
      const [unprepared, planner] = diagonal
        ? [made(bytes, true)]
        : [undefined, createPlanner(ndarray(bytes.bytes, [bytes.rows, bytes.cols]))];
      const theirs = await timed(() =>
        unprepared
          ? costsOn(unprepared, trips, false)
          : trips.map(({ start, end }) => planner.search(...start, ...end, [])),
      );
      mustAgree(bytes.name, ours.result, theirs.result);
      const row = [bytes.name, ...preparation, theirs.ms, ours.ms, times(theirs.ms / ours.ms)];
      if (!diagonal) {
        const corners = await timed(() =>
          trips.map(({ start, end }) => map.find(start, end, { path: false, corners: true })),
        );
        row.push(corners.ms, times(theirs.ms / corners.ms));
      }
      (diagonal ? slanted : straight).push(row);
    }
  }
  const header = ['map', 'prepare(), ms', 'bytes a cell'];
  printTable(
    'Prepared, with diagonals, costs only (µs a query)',
    [...header, 'unprepared, warmed', 'prepared', 'as fast'],
    slanted,
  );
  printTable(
    'Prepared, four directions (µs a query)',
    [...header, 'l1-path-finder', 'with path', 'as fast', 'with corners', 'as fast'],
    straight,
  );
}

export async function benchTicks(): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const bytes of allMaps()) {
    const trips = randomTrips(bytes, UNITS);
    for (const diagonal of [false, true]) {
      const [still, edited] = [made(bytes, diagonal), made(bytes, diagonal).prepare()];
      // Each tick undoes the five edits of the one before, and makes five anywhere. Every run has the same ones.
      const random = seededRandom('edits');
      const somewhere = (): Point => [random.below(bytes.rows), random.below(bytes.cols)];
      const edits = Array.from({ length: TICKS }, () => Array.from({ length: EDITS / 2 }, somewhere));
      const toggle = (map: MazeMap, tick: number): void => {
        for (const point of edits.at(tick) ?? []) map.set(point, map.get(point) === 1 ? Infinity : 1);
      };
      toggle(edited, -1);
      const without = await timed(() => edits.map(() => costsOn(still, trips, true)));
      const within = await timed(() =>
        edits.map((_, tick) => {
          toggle(edited, tick - 1);
          toggle(edited, tick);
          return costsOn(edited, trips, true);
        }),
      );
      toggle(still, -1);
      mustAgree(bytes.name, within.result[TICKS - 1], costsOn(still, trips, false));
      rows.push([
        bytes.name,
        diagonal ? '8' : '4',
        without.ms / TICKS,
        within.ms / TICKS,
        times(within.ms / without.ms),
      ]);
    }
  }
  printTable(
    'A tick of 10 edits and 200 queries with paths (ms)',
    ['map', 'directions', 'no edits, unprepared', 'tick', 'as long'],
    rows,
  );
}

function plainField({ rows, cols, bytes }: ByteMap, [row, col]: Point): Int32Array {
  const costs = new Int32Array(rows * cols).fill(-1);
  const queue = new Int32Array(rows * cols);
  queue[0] = row * cols + col;
  costs[queue[0]] = 0;
  for (let head = 0, tail = 1; head < tail; head++) {
    const at = queue[head];
    const [across, cost] = [at % cols, costs[at] + 1];
    if (across > 0 && bytes[at - 1] === 0 && costs[at - 1] < 0) {
      costs[at - 1] = cost;
      queue[tail++] = at - 1;
    }
    if (across < cols - 1 && bytes[at + 1] === 0 && costs[at + 1] < 0) {
      costs[at + 1] = cost;
      queue[tail++] = at + 1;
    }
    if (at >= cols && bytes[at - cols] === 0 && costs[at - cols] < 0) {
      costs[at - cols] = cost;
      queue[tail++] = at - cols;
    }
    if (at < bytes.length - cols && bytes[at + cols] === 0 && costs[at + cols] < 0) {
      costs[at + cols] = cost;
      queue[tail++] = at + cols;
    }
  }
  return costs;
}

export async function benchFields(): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const bytes of allMaps()) {
    const map = made(bytes);
    const [{ end }] = randomTrips(bytes, 1);
    const trips = randomTrips(bytes, UNITS).map(({ start }) => ({ start, end }));
    const plain = await timed(() => plainField(bytes, end));
    const field = await timed(() => map.field({ to: end }));
    const shared = await timed(() => costsOn(made(bytes), trips, false));
    const plainCosts = trips.map(({ start }) => plain.result[start[0] * bytes.cols + start[1]]);
    mustAgree(
      bytes.name,
      trips.map(({ start }) => field.result.costAt(start)).map((cost) => (cost === Infinity ? -1 : cost)),
      plainCosts,
    );
    mustAgree(bytes.name, shared.result, plainCosts);
    rows.push([bytes.name, plain.ms, field.ms, times(field.ms / plain.ms), shared.ms, times(shared.ms / field.ms)]);
  }
  printTable(
    'Fields in four directions (ms)',
    ['map', 'a plain loop', 'field', 'as long', '200 costs to one end', 'fields'],
    rows,
  );

  const ranges: (string | number)[][] = [];
  for (const side of [255, 1023, 4095]) {
    const map = made(mapOf('open', { rows: side, cols: side }, () => false));
    const range = async (maxCost: number): Promise<number> =>
      1000 * (await timed(() => map.field({ from: [127, 127], maxCost }))).ms;
    ranges.push([`${side} × ${side}`, await range(10), await range(100)]);
  }
  printTable('A field with maxCost (µs)', ['map', '221 cells', '20,201 cells'], ranges);
}
