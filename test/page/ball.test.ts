import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { generatePack, generateRoll, solveRoll } from '../../src/index.ts';
import { executablePath, useBrowser } from '../support/page.ts';
import { eventually } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService();
const keysOf = (puzzle) =>
  solveRoll(puzzle).moves.map(({ direction }) => `Arrow${direction.replace(/./, (c) => c.toUpperCase())}`);
const WELCOME = '8 rolls, distance 36';

describe.skipIf(!executablePath)('the Ball view', () => {
  const world = useBrowser(service);

  it('is resized, cleared and drawn on, with sand and holes, under each rule', async () => {
    const tab = await world.open('/#ball');
    await tab.headline().toBe(WELCOME);
    await tab.button('Clear the board').click();
    await tab.fill({ rows: 3, cols: 5 });
    await tab.button('Resize the board').click();
    await tab.headline().toBe('1 roll, distance 4');
    await tab.drag([2, 4], [0, 2]);
    await tab.headline().toBe("The ball can cross B, but can't stop on it");
    await tab.page.getByLabel('Tool').selectOption('Sand');
    await tab.click([2, 2]);
    await tab.headline().toBe('2 rolls, distance 4');
    await tab.page.getByLabel('Tool').selectOption('Holes');
    await tab.click([1, 2]);
    await tab.page.selectOption('[name=arrival]', 'pass');
    await tab.headline().toBe('2 rolls, distance 4');
    expect(await tab.curl()).toMatch(/^\*\*B--\n\*-O--\nA-~--\n\nFrom \[2, 0\]: 2 rolls/);
    await tab.page.selectOption('[name=edge]', 'drop');
    await tab.headline().toBe('No path exists');
  });

  it.each(['/#ball', '/#maze', '/#dungeon'])('takes a board that is dropped on %s', async (path) => {
    const tab = await world.open(path);
    await tab.drop('board.txt', readFileSync('examples/board.txt'));
    await tab.shows('#ball-status').toBe('2 rolls, distance 5');
  });

  it('shows the rules that a file brings, and answers for a board too large to draw', async () => {
    const tab = await world.open('/#ball');
    await tab.choose('ice.txt', readFileSync('examples/ice.txt'));
    await eventually(() => tab.page.inputValue('[name=arrival]')).toBe('pass');
    await tab.choose('vast.json', '{"rows":1e9,"cols":1e9,"start":[0,0],"end":[0,499],"walls":[[0,500]]}');
    await tab.shows('#ball-text').toContain('1. right to [0, 499]');
  });

  it('steps past the hundredth of 120 paths', async () => {
    const tab = await world.open('/#ball');
    const board = { rows: 4, cols: 8, start: [0, 0], end: [3, 7], sand: [{ from: [0, 0], to: [3, 7] }] };
    const { solutions } = solveRoll({ ...board, all: true, maxSolutions: 120 });
    await tab.paste(JSON.stringify(board));
    await tab.detail().toContain('of 120');
    await tab.button('Previous shortest path').click();
    await eventually(() => tab.page.inputValue('.pager input')).toBe('120');
    await tab.headline().toBe('10 rolls, distance 10');
    expect((await tab.curl()).match(/right|down/g)).toEqual(solutions[119].moves.map(({ direction }) => direction));
  });

  it('makes a puzzle that its command makes too, and that the arrow keys solve after any stray click', async () => {
    const tab = await world.open('/#ball');
    const made = tab.page.waitForResponse('**/roll/generate');
    await tab.page.press('[name=minRolls]', 'Enter');
    const puzzle = await (await made).json();
    await tab.headline().toContain('It can be done');
    expect(await tab.curl()).toBe(
      generateRoll({ rows: 10, cols: 14, minRolls: 8, fair: true, seed: puzzle.seed, format: 'text' }),
    );
    const [first, second, ...rest] = keysOf(puzzle);
    await tab.press(first);
    await tab.page.click('h1');
    await tab.press(second);
    await tab.page.uncheck('[name=stuck]');
    await tab.headline().toBe('2 rolls');
    await tab.page.reload();
    await tab.headline().toBe('2 rolls');
    await tab.press(...rest);
    await tab.headline().toContain('the fewest possible');
  });

  it('marks a trap only once the player is in it', async () => {
    const tab = await world.open('/#ball');
    await tab.headline().toBe(WELCOME);
    await tab.button('Try it yourself').click();
    await tab.headline().toBe('It can be done in 8 rolls');
    const atFirst = await tab.pixels('end');
    await tab.page.uncheck('[name=stuck]');
    expect(await tab.pixels('end')).toBe(atFirst);
    await tab.page.check('[name=stuck]');
    await tab.press('ArrowDown');
    await tab.headline().toBe('1 roll, and stuck: take back, or start over');
    await tab.press('ArrowUp');
    await tab.headline().toContain('2 rolls');
    expect(await tab.pixels('end')).toBeGreaterThan(atFirst);
    await tab.page.selectOption('[name=metric]', 'distance');
    await tab.button('Take back').click();
    await tab.button('Show the solution').click();
    await tab.button('Undo').click();
    await eventually(() => tab.page.inputValue('[name=metric]')).toBe('rolls');
    await tab.headline().toContain('1 roll,');
    await tab.press('Control+z', 'Control+z');
    await tab.headline().toBe('It can be done in 8 rolls');
  });

  it('makes a pack, keeps the rolls of each puzzle, and opens a saved one', async () => {
    const tab = await world.open('/#ball');
    const settings = { count: 4, minRolls: 3, maxRolls: 6, sandCount: 3, holeCount: 2, seed: 7 };
    const pack = generatePack({ ...settings, rows: 10, cols: 14, fair: true });
    await tab.unfold('Sand');
    await tab.fill(settings);
    await tab.button('Generate and try').click();
    await tab.headline().toBe('It can be done in 3 rolls');
    await tab.press(...keysOf(pack.puzzles[0]));
    await tab.button('Previous puzzle').click();
    await tab.headline().toBe('It can be done in 6 rolls');
    await tab.button('Next puzzle').click();
    await tab.headline().toContain('Solved in 3 rolls');
    await tab.choose('pack.json', JSON.stringify(pack));
    await tab.headline().toMatch(/^3 rolls, distance/);
    expect(await tab.curl()).toContain(': 3 rolls');
  });

  it('says that the server is down, and claims nothing', async () => {
    const tab = await world.open('/#ball');
    await tab.paste('A--#\n--B-');
    const fault = world.proxy.spoil(/POST/, 'refuse');
    await tab.click([1, 3]);
    await tab.headline().toBe('No answer');
    await tab.detail().toContain("The server can't be reached");
    await tab.button('Try it yourself').click();
    await tab.press('ArrowDown', 'ArrowRight');
    await tab.headline().toBe('Solved in 2 rolls, distance 3');
    fault.lift();
    await tab.button('Try again').click();
    await tab.headline().toBe('Solved in 2 rolls, distance 3, the shortest possible!');
  });

  it("never shows the last puzzle's result for a new one on a slow link", async () => {
    const tab = await world.open('/#ball');
    await tab.headline().toBe(WELCOME);
    await tab.unfold('Sand');
    await tab.fill({ minRolls: 5, maxRolls: 5 });
    const [making, solving] = [/generate/, /POST \/roll(\/analyze)?\?/].map((pattern) =>
      world.proxy.spoil(pattern, 'hold'),
    );
    await tab.button('Generate and try').click();
    await tab.detail().toContain('Waiting');
    expect(await tab.page.textContent('#ball-status')).toBe('Making a puzzle…');
    making.lift();
    await tab.shows('#ball-status').toBe('It can be done in 5 rolls');
    await tab.detail().toContain('Waiting');
    solving.lift();
    await tab.headline().toBe('It can be done in 5 rolls');
  });
});
