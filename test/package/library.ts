// A program that uses the installed package. .ci/check-package compiles it under strict settings, and runs it.
import assert from 'node:assert/strict';
import {
  createGame,
  generateMaze,
  generateRoll,
  MazeMap,
  type Point,
  Problem,
  readMap,
  solveMaze,
  solveRoll,
  verifyMaze,
} from 'mazeway';

const steps: number | undefined = solveMaze({ grid: ['S.#', '..E'] }).results[0].steps;
assert.equal(steps, 3);
const rolled = solveRoll({ grid: ['A-B'] });
assert.equal(rolled.found ? rolled.moves.length : rolled.reason.length, 1);
const input: string = generateMaze({ seed: 7, format: 'text' });
const output: string = solveMaze({ file: new TextEncoder().encode(input), format: 'text' });
assert.ok(verifyMaze({ input, output }).valid);
assert.ok(solveMaze(generateMaze()).results[0].found);
assert.ok(solveRoll(generateRoll({ minRolls: 4 })).found);

const map = new MazeMap({ rows: 2, cols: 2, cost: () => 2, diagonal: true });
map.set({ row: 0, col: 1 }, Infinity);
const way = map.find([0, 0], [1, 1]);
const path: Point[] = way.found ? way.path : [];
assert.equal(path.length, 3);
const turns = readMap({ grid: ['.#', '..'] }).find([0, 0], [1, 1], { corners: true });
assert.equal(turns.found && turns.corners.length + turns.path.length, 6);

const game = createGame({ seed: 7 });
assert.equal(game.move(game.hint().directions).status, 'won');
assert.match(game.state({ format: 'text' }), /You win/);

// @ts-expect-error: a verdict has no picture
assert.throws(() => verifyMaze({ input, output, format: 'svg' }), Problem);
// @ts-expect-error: a point is a pair
assert.throws(() => solveMaze({ grid: ['..'], start: [0], end: [0, 1] }), Problem);
// @ts-expect-error: there is no such field
assert.throws(() => createGame({ size: 4 }), Problem);
// @ts-expect-error: there is no such value
assert.throws(() => generateMaze({ algorithm: 'best' }), Problem);
