import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generateMaze, solveMaze } from '../../src/index.ts';
import { asAssignment, boards, drawn, randomOf } from '../support/boards.ts';
import { job } from '../support/jobs.ts';
import { lettered, SOUTH_EAST_NORTH_WEST } from '../support/maze-oracle.ts';
import { fieldOf, isNear } from '../support/walker-oracle.ts';

const example = (name) => readFileSync(`examples/${name}`, 'utf8');
const resultOf = (request) => solveMaze({ ...request, trace: true }).results[0];
const isOnWall = ({ grid, start, end }) => [start, end].some(([row, col]) => grid[row][col] === 1);

/** A student's recursion, which notes where it stands. */
function standings({ grid, start, end }) {
  const [seen, stood] = [new Set(), []];
  function visit([row, col]) {
    if (grid[row]?.[col] !== 0 || seen.has(String([row, col]))) return undefined;
    seen.add(String([row, col]));
    stood.push([row, col]);
    if (row === end[0] && col === end[1]) return true;
    for (const [down, across] of SOUTH_EAST_NORTH_WEST) {
      const isFound = visit([row + down, col + across]);
      if (isFound) return true;
      if (isFound === false) stood.push([row, col]);
    }
    return false;
  }
  visit(start);
  return stood;
}

function stackAfter(trace) {
  const stack = [];
  for (const point of trace) String(point) === String(stack.at(-2)) ? stack.pop() : stack.push(point);
  return stack;
}

describe('the trace of backtracking', () => {
  it("is where a student's recursion stands, and as a stack it leaves the path", () => {
    fc.assert(
      fc.property(boards(14), (board) => {
        const file = asAssignment(board);
        const { trace, ...rest } = resultOf({ file });
        expect(rest).toEqual(solveMaze({ file }).results[0]);
        expect(trace).toEqual(isOnWall(board) ? [] : standings(board));
        expect(stackAfter(trace)).toEqual(rest.path ?? trace.slice(0, 1));
      }),
      { numRuns: 300 },
    );
  });

  it('leaves the path in a maze too large for recursion', () => {
    const made = generateMaze({ rows: 200, cols: 200, algorithm: 'kruskal', loopPercent: 2, seed: 1 });
    const { trace, path } = resultOf({ ...made, algorithm: 'dfs' });
    expect(trace.length).toBeGreaterThan(path.length);
    expect(stackAfter(trace)).toEqual(path);
  });

  it('counts rooms where the points do', () => {
    // The four rooms at the top left have no wall between them, so the search looks into one that it has visited.
    const { trace, path } = resultOf({ file: '93B\n86A\nC56\n', start: [0, 1], end: [0, 0], algorithm: 'dfs' });
    expect(String(stackAfter(trace))).toBe(String(path));
    expect(trace.join(' ')).toBe('0,1 1,1 1,0 2,0 2,1 2,2 1,2 0,2 1,2 2,2 2,1 2,0 1,0 0,0');
  });
});

it("the trace of a shortest path is Dijkstra's order, under any rules", () => {
  const rules = fc.record({
    diagonal: fc.boolean(),
    cuts: fc.boolean(),
    agentSize: fc.constantFrom(1, 1, 2),
    mud: fc.constantFrom(1, 0.5, 3),
    hasTargets: fc.boolean(),
  });
  fc.assert(
    fc.property(boards(10, 2), rules, (board, { diagonal, cuts, agentSize, mud, hasTargets }) => {
      const [random, { start, end }] = [randomOf(board.seed + 1), board];
      const grid = drawn(board).map((row) => row.replace(/\./g, () => (random() < 0.3 ? '~' : '.')));
      const walker = { diagonal, cutCorners: diagonal && cuts, agentSize };
      const ends = hasTargets ? { targets: [end, [0, 0]] } : { end };
      const result = resultOf({ grid, wallChars: '#', start, ...ends, costs: { '~': mud }, ...walker });
      if (result.reason?.endsWith('on_wall')) return void expect(result.trace).toEqual([]);

      const costs = grid.map((row) => [...row].map((char) => ({ '#': Infinity, '~': mud, '.': 1 })[char]));
      const least = fieldOf({ costs, ...walker }, [start]);
      const settled = result.trace.map(([row, col]) => least[row][col]);
      const isBelow = (cost, bound) => cost < bound && !isNear(cost, bound);
      const [reached, bound] = [new Set(result.trace.map(String)), result.cost ?? Infinity];
      expect([result.trace[0], reached.size]).toEqual([start, settled.length]);
      expect(settled.filter((cost, i) => cost === Infinity || isBelow(cost, settled[i - 1]))).toEqual([]);
      const missed = least.flatMap((line, row) =>
        line.filter(
          (cost, col) => (result.found ? isBelow(cost, bound) : cost < bound) && !reached.has(`${row},${col}`),
        ),
      );
      expect(missed).toEqual([]);
      if (result.found) expect(result.trace.at(-1)).toEqual(result.path.at(-1));
    }),
    { numRuns: 400 },
  );
});

it('as text, marks just the cells that were tried and are not on the path', () => {
  fc.assert(
    fc.property(boards(10), fc.constantFrom('dfs', 'shortest'), (board, algorithm) => {
      fc.pre(!isOnWall(board));
      const request = { file: asAssignment(board), algorithm };
      const { trace, path = [] } = resultOf(request);
      const cells = drawn(board, { wall: '*' }).map((row) => [...row]);
      for (const [row, col] of trace) cells[row][col] = '-';
      cells[board.start[0]][board.start[1]] = 'S';
      const drawing = lettered(cells, path).join('\n');
      const key = `Tried and given up (-): ${drawing.split('-').length - 1} cell`;
      const expected = `${path.length > 0 ? '' : 'NO PATH EXISTS\n'}${drawing}\n\n${key}`;
      expect(solveMaze({ ...request, trace: true, format: 'text' }).slice(0, expected.length)).toBe(expected);
    }),
  );
});

it('marks with a character that the drawing does not use', () => {
  const text = solveMaze({ file: 'S-~\n-#-\n-#E', wallChars: '#', costs: { '~': 2 }, trace: true, format: 'text' });
  expect(text).toBe('abc\n:#d\n:#e\n\nTried and given up (:): 2 cells.\n');
});

it.each([
  ['several mazes', example('test1.dat'), '', 400, '3 mazes'],
  ['several queries', 'S.\n.E', '&queries=0,0:1,1&queries=0,0:0,1', 400, '2 queries'],
  ['a picture', readFileSync('examples/round.png'), '', 400, 'a picture'],
  ['a PNG as its answer', 'S.\n.E', '&format=png', 406, 'format=svg'],
  ['one cell too many', { grid: ['.'.repeat(40_001)], start: [0, 0], end: [0, 1] }, '', 413, '40,000'],
])('a trace is refused with %s', async (_, body, query, status, words) => {
  expect(await job('solveMaze', body, `trace=true${query}`)).toMatchObject({
    status,
    detail: expect.stringContaining(words),
  });
});
