import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyzeRoll, solveRoll, verifyRoll } from '../../src/index.ts';
import { randomOf, seeds } from '../support/boards.ts';
import { job } from '../support/jobs.ts';
import { allShortest, reachable, rollsFrom, stuckStops } from '../support/roll-oracle.ts';

const LAST = 1e9 - 1;
const KINDS = { sand: '~', holes: 'O', walls: 1 };
const rules = fc.record({
  metric: fc.constantFrom('distance', 'rolls'),
  arrival: fc.constantFrom('stop', 'pass'),
  edge: fc.constantFrom('wall', 'drop'),
});

/** Overlapping points and areas, with the grid that they make. */
function puzzles(longest) {
  const side = fc.noBias(fc.integer({ min: 1, max: longest }));
  return fc.tuple(side, side, rules, seeds).map(([rows, cols, chosen, seed]) => {
    const random = randomOf(seed);
    const point = () => [Math.floor(random() * rows), Math.floor(random() * cols)];
    const grid = Array.from({ length: rows }, () => Array(cols).fill(0));
    const request = { rows, cols, start: point(), end: point(), ...chosen };
    for (const [name, cell] of Object.entries(KINDS)) {
      request[name] = Array.from(
        { length: Math.floor(random() ** 2 * rows * cols * (name === 'holes' ? 0.08 : 0.2)) },
        () => {
          const from = point();
          const to = from.map((at) => Math.max(at - Math.floor(random() ** 4 * 3), 0));
          for (let row = to[0]; row <= from[0]; row++) grid[row].fill(cell, to[1], from[1] + 1);
          return String(from) === String(to) ? from : { from, to };
        },
      );
    }
    if (seed % 2) request.end = reachable({ ...request, grid, end: [-1, -1] }, request.start).at(-1);
    const buried = ['start', 'end'].find((name) => [1, 'O'].includes(grid[request[name][0]][request[name][1]]));
    return { request, puzzle: { ...request, grid }, buried };
  });
}

/** The same puzzle in the far corner of the largest board, fenced in by walls or by holes. */
function farAway(request) {
  const [down, across] = [1e9 - request.rows, 1e9 - request.cols];
  const moved = (at) => (at.from ? { from: moved(at.from), to: moved(at.to) } : [at[0] + down, at[1] + across]);
  const far = { ...request, rows: 1e9, cols: 1e9, start: moved(request.start), end: moved(request.end), path: false };
  for (const name in KINDS) far[name] = request[name].map(moved);
  far[request.edge === 'drop' ? 'holes' : 'walls'].push(
    { from: [0, 0], to: [down - 1, LAST] },
    { from: [0, 0], to: [LAST, across - 1] },
  );
  return { far, moved };
}

describe('sand and holes', () => {
  it('give all the shortest paths of the brute-force roller, on small boards and on the largest', () => {
    fc.assert(
      fc.property(fc.oneof(puzzles(6), puzzles(13)), ({ request, puzzle, buried }) => {
        const solutions = buried ? [] : allShortest(puzzle, request.metric);
        const passes = !buried && allShortest({ ...puzzle, arrival: 'pass' }, 'rolls').length > 0;
        const reason =
          solutions.length > 0 ? undefined : buried ? `${buried}_on_wall` : passes ? 'cannot_stop' : 'unreachable';
        const { far, moved } = farAway(request);
        const farSolutions = solutions.map((each) => ({
          ...each,
          moves: each.moves.map((move) => ({ ...move, to: moved(move.to) })),
        }));
        for (const [asked, expected] of [
          [request, solutions],
          [far, farSolutions],
        ]) {
          const answer = solveRoll({ ...asked, all: true, maxSolutions: 10_000 });
          expect([answer.solutions, answer.solutionCount, answer.reason]).toEqual([expected, expected.length, reason]);
        }
      }),
      { numRuns: 1500 },
    );
  });

  it('agree with the roller where rolls are long', () => {
    fc.assert(
      fc.property(seeds, rules, (seed, chosen) => {
        const random = randomOf(seed);
        const grid = Array.from({ length: 12 }, () =>
          Array.from({ length: 150 }, () => (random() < 0.02 ? [1, 1, '~', '~', 'O'][Math.floor(random() * 5)] : 0)),
        );
        grid[0][0] = 0;
        const puzzle = { grid, start: [0, 0], ...chosen };
        puzzle.end = reachable({ ...puzzle, end: [-1, -1] }, puzzle.start).at(-1);
        const rows = grid.map((row) => row.map((cell) => ({ 0: '-', 1: '#' })[cell] ?? cell).join(''));
        expect(solveRoll({ ...puzzle, grid: rows })).toMatchObject(allShortest(puzzle, chosen.metric)[0]);
      }),
      { numRuns: 40 },
    );
  });

  it('are analysed as the roller does it', () => {
    fc.assert(
      fc.property(puzzles(9), ({ request, puzzle, buried }) => {
        fc.pre(!buried);
        const stuck = stuckStops(puzzle);
        const stops = reachable(puzzle, puzzle.start).length;
        expect(analyzeRoll(request)).toMatchObject({ stops, stuck: { cells: stuck } });
        expect(analyzeRoll(farAway(request).far)).toMatchObject({ stops, stuck: { count: stuck.length } });
      }),
    );
  });

  it('are drawn so that the answer can be read back, in any characters', () => {
    fc.assert(
      fc.property(puzzles(9), ({ request, puzzle: { grid, start, end } }) => {
        const answer = solveRoll(request);
        fc.pre(answer.found && answer.rolls > 0 && [start, end].every(([row, col]) => grid[row][col] === 0));
        const { metric, arrival, edge } = request;
        const sandOf = (rows) => rows.flatMap((row) => [...row].map((cell) => cell === '~'));
        expect(sandOf(answer.drawing)).toEqual(sandOf(grid));
        // A trail with no floor beside it could be walls.
        // So could a first or last row of sand or holes be a rule.
        const hasRule = [answer.drawing[0], answer.drawing.at(-1)].some((row) => /^(~{3,}|O{3,})$/.test(row));
        if (answer.drawing.join().includes('-') && !hasRule)
          expect(solveRoll({ file: `${answer.drawing.join('\n')}\n`, metric, arrival, edge })).toEqual(answer);
        const own = answer.drawing.map((row) =>
          row.replace(/[-*#~O]/g, (cell) => ({ '#': '█', '~': 's', O: '0' })[cell] ?? '.'),
        );
        expect(
          solveRoll({ grid: own, wallChars: '█', sandChars: 's', holeChars: '0', metric, arrival, edge }).moves,
        ).toEqual(answer.moves);
      }),
    );
  });

  it.each([
    [{ grid: ['A-~-B'] }, 2],
    [{ grid: ['A.~.B', '#####'] }, 2],
    [{ file: 'A,-,~,-,B\n#,-,-,O,-\n' }, 2],
    [{ file: 'My level\nA-#\n~~~\n~~B\n', metric: 'rolls' }, 4],
    [{ file: '~~~\nA#B\n' }, 4],
    [{ file: '#######\n#A ~ B#\n#######\n' }, 2],
    [{ grid: ['A-~OB', '#----'], wallChars: '#' }, 1],
    [{ grid: ['A-~OB', '#----'], wallChars: '#', sandChars: '~' }, 2],
    [{ grid: ['S.~.F', '0....'], sandChars: '~' }, 2],
    [{ grid: ['A-x-B'], sandChars: 'x', holeChars: 'x' }, undefined],
    [{ grid: ['A-~-B'], holes: [[0, 2]] }, undefined],
    [{ grid: ['A-BO'], arrival: 'pass' }, 1],
    [{ grid: ['A-BO'] }, undefined],
    [{ grid: ['O--X', '#---'], marks: 'OX' }, 1],
    [{ grid: ['#####', '#O..#', '#####'], start: [1, 1], end: [1, 3] }, 1],
    [{ grid: ['As~-B'], sandChars: 's' }, 3],
    [{ file: 'Level One\n~~~\nA#B\n', lines: '2-3' }, 4],
    [{ file: 'Over ice\nS.F\n0..\n' }, 1],
  ])('are read from %j', (request, rolls) => expect(solveRoll(request).rolls).toBe(rolls));

  it.each([
    [{ grid: ['S.~.F', '0....'] }, 'sandChars'],
    [{ grid: ['~~~~~', '~A.B~', '~~~~~'] }, 'wallChars'],
    [{ file: 'Level One\n~~~\nA#B\n-#-\n' }, 'a rule or a title'],
    [{ seed: '1', puzzles: [] }, 'one of its'],
    [{ file: 'OAOOO\nO..BO\nO...O\nO...O\nOO.OO\nOOOOO\n' }, 'wallChars'],
    [{ grid: ['A*~.O', '..*..', '..B.#'] }, 'sandChars'],
    [{ file: '#######\n#S.O.E#\n#.....#\n#######\n' }, 'holeChars'],
    [{ grid: ['A-~-O', '--o--', '--B-#'] }, 'holeChars'],
    [{ grid: ['OOOOO', 'OS.FO', 'OOOOO'] }, 'wallChars'],
    [{ grid: ['XXXXX', 'XA~BX', 'X~~~X', 'XXXXX'] }, 'sandChars'],
    [{ rows: 2, cols: 2, start: [0, 0], end: [1, 1], sandChars: 's' }, 'only for a drawn board'],
    [{ rows: 2, cols: 2, start: [0, 0], end: [1, 1], holes: [[2, 0]] }, 'the hole'],
  ])('are refused in %j', async (request, words) => {
    expect(await job('solveRoll', request)).toMatchObject({ status: 400, detail: expect.stringContaining(words) });
  });

  it('count each cell of sand against the limit, and an area of holes once', async () => {
    const board = { rows: 1e9, cols: 1e9, start: [0, 0], end: [0, LAST], path: false };
    const area = [{ from: [1, 0], to: [LAST, LAST] }];
    expect(await job('solveRoll', { ...board, sand: area })).toMatchObject({ status: 413, pointer: '/sand' });
    expect(await job('solveRoll', { ...board, holes: area })).toMatchObject({ rolls: 1 });
  });
});

describe("a player's moves", () => {
  it('are judged as the brute-force roller would play them', () => {
    const seen = new Set();
    fc.assert(
      fc.property(puzzles(7), seeds, ({ request, puzzle, buried }, seed) => {
        fc.pre(!buried);
        const random = randomOf(seed);
        const moves = [];
        let [at, distance, expected] = [puzzle.start, 0, undefined];
        const isAtEnd = () => String(at) === String(puzzle.end);
        while (!expected && random() < (isAtEnd() ? 0.2 : 0.97)) {
          const rolls = rollsFrom(puzzle, at);
          const direction =
            (random() < 0.9 && rolls[Math.floor(random() * rolls.length)]?.direction) ||
            ['down', 'left', 'right', 'up'][Math.floor(random() * 4)];
          const roll = rolls.find((each) => each.direction === direction);
          const [down, across] = { down: [1, 0], left: [0, -1], right: [0, 1], up: [-1, 0] }[direction];
          const isBlocked = (puzzle.grid[at[0] + down]?.[at[1] + across] ?? (puzzle.edge === 'wall' ? 1 : 'O')) === 1;
          if (roll) [at, distance] = [roll.to, distance + roll.length];
          else
            expected = {
              valid: false,
              fault: isAtEnd() ? 'after_end' : isBlocked ? 'blocked' : 'fell',
              index: moves.length,
              at,
            };
          moves.push(direction);
        }
        const made = { rolls: moves.length, distance };
        expected ??= isAtEnd()
          ? {
              valid: true,
              ...made,
              optimal: allShortest(puzzle, request.metric)[0][request.metric] === made[request.metric],
            }
          : { valid: false, fault: 'not_at_end', index: moves.length, at };
        expect(verifyRoll({ ...request, moves })).toEqual(expected);
        seen.add(expected.fault ?? expected.optimal);
      }),
      { numRuns: 1000 },
    );
    expect(seen.size).toBe(6);
  });

  const board = { grid: ['A--#-', '-----', '#----', '#B---'] };
  const answer = (format, all = false) => solveRoll({ ...board, format, all });
  it.each(
    [
      'RDL',
      'rdl',
      'r, d; l',
      'ESW',
      'e s w\r\n',
      '→↓←',
      '➡️ ⬇️ ⬅️',
      '>v<',
      'right down left',
      'RightDownLeft',
      'east,south,west',
      '1. right\n2. down\n3. left\n',
      ['R', 'D', 'L'],
      '["right", "down", "left"]',
      answer().moves,
      JSON.stringify(answer()),
      answer('text'),
      answer('text', true),
      answer('text').split('\n').slice(-4).join('\n'),
    ].map((moves) => [moves]),
  )('can be %j', (moves) => {
    expect(verifyRoll({ ...board, moves })).toEqual({ valid: true, rolls: 3, distance: 6, optimal: true });
  });

  it.each([
    ['RS', 'keep to one'],
    ['right D', 'keep to one'],
    ['right, dwon', '"dwon" is not a move'],
    ['R2D', 'character 2'],
    ['1. right\n3. left', 'line 2'],
    ['NO PATH EXISTS', 'is not a move'],
    ['{"found": false}', 'no list of moves'],
    [['R', 3], 'must be text'],
    [undefined, 'moves is missing'],
  ])('are refused as %j', async (moves, words) => {
    expect(await job('verifyRoll', { ...board, moves })).toMatchObject({
      status: 400,
      detail: expect.stringContaining(words),
    });
  });
});
