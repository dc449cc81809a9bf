// Every option that makes a request cost more must announce its work. This looks for one that doesn't: it sends small
// requests for much work, and times how long each runs on the event loop before it is answered or moves to a worker.
import type { OperationId } from '../routes/operations.ts';
import { DEFAULT_LIMITS, unmetered } from '../src/core/limits.ts';
import { mapCreating } from '../src/services/maps/keep.ts';
import { type OpenMap, tablesOf } from '../src/services/maps/stored-map.ts';
import { performTask } from '../src/wire/perform.ts';
import { audienceOf } from '../src/wire/terms.ts';
import { inlineBudget } from '../src/workers/pool.ts';
import { type ByteMap, drawnRows, mapOf } from './maps.ts';
import { printTable } from './measure.ts';

type Fields = Record<string, unknown>;

const QUERY_COUNTS = [1, 8, 200];

const shapesOf = (side: number): ByteMap[] => {
  const size = { rows: side, cols: side };
  const last = side - 1;
  const isRim = (row: number, col: number): boolean => row === 0 || col === last;
  return [
    mapOf('a diagonal corridor', size, (row, col) => Math.abs(row - col) > 2),
    mapOf('open ground', size, () => false),
    mapOf('a winding corridor', size, (row, col) => row % 2 === 1 && col !== (row % 4 === 1 ? last : 0)),
    mapOf('pillars', size, (row, col) => row % 3 === 1 && col % 3 === 1 && !isRim(row, col)),
  ];
};

const WALKERS: Fields[] = [{}, { diagonal: true }, { diagonal: true, cutCorners: true }, { agentSize: 2 }];

function optionsOf(side: number): Record<string, Fields> {
  const diagonal = Array.from({ length: Math.min(300, side - 4) }, (_, i) => [side - 2 - i, side - 2 - i]);
  return {
    none: { path: false },
    path: { path: true },
    corners: { path: false, corners: true },
    waypoints: { path: false, waypoints: true },
    fewestTurns: { path: false, fewestTurns: true },
    closest: { path: false, closest: true, block: [[side - 1, side - 1]] },
    block: { path: false, block: [[side - 1, 0]] },
    'block on the way': { path: false, block: diagonal },
    open: { path: false, open: [[1, side >> 1]] },
    drawing: { path: false, drawing: true },
    text: { format: 'text', waypoints: true },
    svg: { format: 'svg' },
    'thin walls': { format: 'svg', style: 'thin' },
    png: { format: 'png' },
    booklet: { format: 'html' },
    trace: { trace: true },
    'a trace as SVG': { trace: true, format: 'svg' },
  };
}

/** The least of a few tries, since the first is not yet compiled. */
async function heldMs(operation: OperationId, fields: Fields, map?: OpenMap): Promise<number> {
  const body = Buffer.from(JSON.stringify(fields));
  let least = Infinity;
  for (let round = 0; round < 3; round++) {
    const from = performance.now();
    await performTask('solve', { operation, body, query: '', map }, inlineBudget(DEFAULT_LIMITS)).catch(() => {});
    least = Math.min(least, performance.now() - from);
  }
  return least;
}

function preparedMap(fields: Fields): OpenMap {
  const budget = unmetered(DEFAULT_LIMITS);
  const { map } = mapCreating.draft(fields as never, { budget, terms: audienceOf(undefined) });
  return { ...map, tables: tablesOf(map, budget) };
}

export async function benchOptions(): Promise<void> {
  const worst = new Map<string, [ms: number, where: string]>();
  function note(option: string, ms: number, where: string): void {
    if (ms > (worst.get(option)?.[0] ?? 0)) worst.set(option, [ms, where]);
  }
  for (const side of [41, 131, 401, 1001]) {
    const [start, end] = [
      [0, 0],
      [side - 1, side - 1],
    ];
    const targets = Array.from({ length: Math.min(300, side) }, (_, i) => [side - 1 - (i % 2), side - 1 - i]);
    for (const shape of shapesOf(side)) {
      for (const walker of WALKERS) {
        const grid = drawnRows(shape);
        const map = preparedMap({ grid, ...walker });
        const where = `${shape.name} of ${side}, ${Object.keys(walker).at(-1) ?? 'plain'}`;
        for (const [name, options] of Object.entries(optionsOf(side))) {
          for (const count of QUERY_COUNTS) {
            const queries = Array.from({ length: count }, (_, i) => ({ start: [0, i % 2], end }));
            const trips = count === 1 ? { start, end } : { queries };
            note(name, await heldMs('solveOnMap', { ...trips, ...options }, map), `${where}, stored, ${count}`);
            const sent = { grid, ...walker, ...trips, ...options, block: undefined, open: undefined };
            if (side < 500) note(name, await heldMs('solveMaze', sent), `${where}, sent, ${count}`);
          }
        }
        note('targets', await heldMs('solveOnMap', { start, targets, path: false }, map), where);
        for (const format of ['json', 'text', 'svg'])
          for (const maxCost of [20, 60, undefined])
            note(`a field as ${format}`, await heldMs('fieldOnMap', { to: [start], maxCost, format }, map), where);
      }
    }
  }
  const rows = [...worst].map(([option, [ms, where]]) => [option, ms, where]);
  printTable('The longest that an option holds the event loop', ['option', 'ms', 'map, walker, queries'], rows);
}
