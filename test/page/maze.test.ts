import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { generateMaze, solveMaze } from '../../src/index.ts';
import { executablePath, useBrowser } from '../support/page.ts';

import { eventually } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService();
const example = (name) => readFileSync(`examples/${name}`);
const OPEN = 'S....\n.....\n....E';

describe.skipIf(!executablePath)('the Maze view', () => {
  const world = useBrowser(service);

  it('edits a pasted maze by pointer and by keyboard, and undoes each stroke whole', async () => {
    const tab = await world.open('/');
    await tab.paste(`Ada's $HOME maze\n${OPEN}`);
    await tab.headline().toBe('6 steps');
    expect(await tab.curl()).toMatch(/^a.*g\n$/s);
    await tab.drag([2, 4], [0, 4]);
    await tab.headline().toBe('4 steps');
    await tab.drag([0, 2], [2, 2]);
    await tab.headline().toBe('No path exists');
    await tab.press('ArrowRight', 'ArrowRight', 'ArrowDown', 'Space');
    await tab.headline().toBe('6 steps');
    expect(await tab.curl()).toMatch(/^a.#.g\n..d..\n..#..\n$/);
    await tab.press('Control+z', 'Control+z');
    await tab.headline().toBe('4 steps');
    expect(await tab.curl()).toBe('abcde\n.....\n.....\n');
    await tab.button('Redo').click();
    await tab.headline().toBe('No path exists');
  });

  it('draws no old path after a bad paste is taken away', async () => {
    const tab = await world.open('/');
    await tab.headline().toBe('66 steps');
    expect(await tab.pixels('path')).toBeGreaterThan(0);
    await tab.paste('S#\n<E');
    await tab.detail().toContain('Line 2: "<"');
    expect([await tab.page.locator('canvas').count(), await tab.page.textContent('.blamed')]).toEqual([0, '<E']);
    await tab.paste('');
    await tab.headline().toBe('66 steps');
    await tab.click([0, 1]);
    await tab.headline().toBe('No path exists');
    expect(await tab.pixels('path')).toBe(0);
  });

  it('shows no answer beside a refused file, and takes the mended one', async () => {
    const tab = await world.open('/');
    await tab.choose('mine.txt', 'S..\n.E\n');
    await tab.headline().toBe("This can't be solved as it is");
    expect(await tab.page.inputValue('#maze-file')).toBe('');
    await tab.choose('mine.txt', 'S..\n.E.\n');
    await tab.headline().toBe('2 steps');
  });

  it("gives the API's own answer to an assignment, to see, copy and save", async () => {
    const tab = await world.open('/#dungeon');
    const answer = String(example('test1.out'));
    await tab.drop("-my 'test'.dat", example('test1.dat'));
    await tab.detail().toContain('2 of 3 have a path');
    await tab.shows('[name=algorithm] >> nth=0').toContain('Auto: backtracking');
    await tab.button('Lettered answer').click();
    await tab.shows('#maze-text').toBe(answer);
    expect(await tab.copied(tab.page.locator('.stage'))).toBe(answer);
    expect(String((await tab.saved('Save answer.txt')).bytes)).toBe(answer);
    expect(await tab.curl()).toBe(answer);
  });

  it('shows ten mazes one at a time, and keeps an edit to one beside the others', async () => {
    const tab = await world.open('/');
    const file = generateMaze({ rows: 9, cols: 9, count: 10, loopPercent: 60, seed: 3, format: 'text' });
    const steps = solveMaze({ file }).results.map((result) => result.steps);
    const detour = solveMaze({ file, algorithm: 'shortest' }).results.findIndex(
      (result, i) => i > 0 && result.steps < steps[i],
    );
    await tab.choose('ten.dat', file);
    await tab.page.fill('.pager input', String(detour + 1));
    await tab.headline().toBe(`Maze ${detour + 1}: ${steps[detour]} steps`);
    await tab.drag([1, 0], [1, 8]);
    await tab.detail().toContain('Restore');
    await tab.shows('#maze-curl').toContain('algorithm=dfs');
    await tab.button('Previous maze').click();
    await tab.headline().toBe(`Maze ${detour}: ${steps[detour - 1]} steps`);
    await tab.button('Next maze').click();
    await tab.button(/Restore/).click();
    await tab.headline().toBe(`Maze ${detour + 1}: ${steps[detour]} steps`);
  });

  it("ticks a MovingAI map's diagonals, takes its ends by clicks, and then its scenario", async () => {
    const tab = await world.open('/');
    await tab.choose('arena.map', example('arena.map'));
    await tab.headline().toBe('Where are the start and the end?');
    await tab.click([0, 0]);
    await tab.click([1, 1]);
    await tab.headline().toBe('1 step, cost 1.41');
    await tab.click([5, 9]);
    await tab.detail().toContain('Restore');
    await tab.headline().toBe('1 step, cost 1.41');
    await tab.page.uncheck('[name=diagonal]');
    await tab.headline().toBe('2 steps');
    await tab.page.check('[name=diagonal]');
    await tab.choose('arena;1.scen', example('arena.map.scen'));
    await tab.headline().toBe('Query 1: 9 steps');
    const costs = solveMaze({ file: example('arena.map'), scenario: example('arena.map.scen'), format: 'text' });
    expect(await tab.curl()).toBe(costs);
  });

  it("keeps a file's own costs through an edit, and lets a box overrule it", async () => {
    const tab = await world.open('/');
    const file = { grid: ['S^E', '#^#', '...'], costs: { '^': 7 }, diagonal: true, format: 'svg' };
    await tab.choose('hill.json.gz', gzipSync(JSON.stringify(file)));
    await tab.headline().toBe('2 steps, cost 8');
    await tab.page.uncheck('[name=diagonal]');
    await tab.click([2, 0]);
    await tab.detail().toContain('Restore');
    await tab.headline().toBe('2 steps, cost 8');
    expect(await tab.curl()).toBe('abc\n#^#\n#..\n');
  });

  it('paints terrain, counts turns, and shows the field that its command gives', async () => {
    const tab = await world.open('/');
    await tab.paste(OPEN);
    await tab.unfold('Terrain');
    await tab.page.check('[name=fewestTurns]');
    await tab.headline().toBe('6 steps, 1 turn');
    await tab.page.getByLabel('Tool').selectOption('Mud');
    await tab.drag([0, 2], [2, 2]);
    await tab.headline().toBe('6 steps, cost 10, 1 turn');
    await tab.fill({ costs: '~:2.5' });
    await tab.headline().toBe('6 steps, cost 7.5, 1 turn');
    await tab.page.check('[name=heat]');
    await tab.shows('#maze-help').toMatch(/Cost to the end: 0\s+7.5\./);
    expect(await tab.pixels('far')).toBeGreaterThan(0);
    expect(JSON.parse(await tab.curl()).costs[0]).toEqual([7.5, 6.5, 4, 3, 2]);
  });

  it.each([
    ['2 4\n1 1 4 2\n....\n....', 'Use “Points give: Column first”', '4 steps'],
    ['1 = open, 0 = wall\nS 1 1\n0 0 1\nE 1 1', 'Use “Wall characters: 0”', '6 steps'],
    ['E..S.E', 'Use “Several ends: 0,0 0,5”', '2 steps'],
    ['A--#\n--B-', 'Open it in the Ball view', '2 rolls, distance 3'],
  ])('applies the fix for %j with one click', async (text, fix, headline) => {
    const tab = await world.open('/');
    await tab.paste(text);
    await tab.button(fix).click();
    await tab.shows('.status h2').toBe(headline);
  });

  it('says how a drawing was read, and names fields as its forms do', async () => {
    const tab = await world.open('/');
    await tab.choose('gaps.txt', example('gaps.txt'));
    await tab.detail().toContain('Read as: walls "x" on lines 2-6');
    await tab.page.check('[name=diagonal]');
    await tab.page.selectOption('#maze-rules [name=algorithm]', 'dfs');
    await tab.detail().toContain("“Diagonals” doesn't go with “Search: Backtracking”");
    await tab.unfold('Style');
    await tab.fill({ unsolvable: 3 });
    await tab.button('Generate').click();
    await tab.detail().toContain('“With no path” is 3, but “How many” is only 1');
    expect(await tab.page.getAttribute('[name=unsolvable]', 'aria-invalid')).toBe('true');
  });

  it('solves a picture, between the ends that are clicked too', async () => {
    const tab = await world.open('/#ball');
    const file = example('round.png');
    const { path } = solveMaze({ file }).results[0];
    await tab.drop('round.png', file);
    await tab.detail().toContain('by the one gap and the centre');
    tab.cols = file.readUInt32BE(16);
    await tab.click([1, 1]);
    await tab.detail().toContain('is outside the maze');
    await eventually(() => tab.page.getByLabel('Tool').inputValue()).toBe('start');
    await tab.click(path[100]);
    await tab.headline().toMatch(/^A route of/);
    await tab.click(path[200]);
    await tab.detail().toContain('as given');
    const [start, end] = await Promise.all(['start', 'end'].map((name) => tab.page.inputValue(`[name=${name}]`)));
    expect(Math.hypot(...end.split(',').map((part, i) => part - path[200][i]))).toBeLessThan(3);
    await tab.headline().toBe(`A route of ${solveMaze({ file, start, end }).results[0].steps} pixels`);
    const { bytes } = await tab.saved('Save the route');
    await tab.curl();
    expect(readFileSync(join(tab.cwd, 'solved.png')).equals(bytes)).toBe(true);
  });

  it.each([21, 201, 401])(
    'has a command that gives the maze on show, of %i rows, as made and as edited',
    async (rows) => {
      const tab = await world.open('/');
      await tab.fill({ rows, cols: rows });
      await tab.button('Generate').click();
      await tab.shows('#maze-curl').toMatch(/seed=[\da-f]{16}/);
      for (const change of [
        () => {},
        () =>
          tab.page
            .locator('canvas')
            .press('ArrowDown')
            .then(() => tab.press('ArrowRight', 'Space')),
      ]) {
        await change();
        await tab.button('Lettered answer').click();
        await tab.shows('#maze-text').toMatch(/^(a|NO)/);
        expect(await tab.curl()).toBe(await tab.page.textContent('#maze-text'));
        await tab.button('Back to the picture').click();
      }
      expect(await tab.page.textContent('#maze-curl')).not.toContain('seed');
    },
  );

  it("shows the fault in a program's output on its maze", async () => {
    const tab = await world.open('/');
    const right = String(example('test1.out'));
    await tab.choose('test1.dat', example('test1.dat'));
    await tab.unfold('Check');
    await tab.page.fill('#maze-check textarea', right.replace('nop', 'nxp'));
    await tab.headline().toBe('Fail: 2 of 3 right');
    await tab.detail().toMatch(/^Maze 2, line \d+ of the output: the path breaks off/);
    expect(await tab.pixels('error')).toBeGreaterThan(0);
    expect(await tab.curl()).toMatch(/^FAIL 2\/3/);
    await tab.page.fill('#maze-check textarea', right.replace('NO PATH EXISTS', 'No way out.'));
    await tab.detail().toContain('Likely cause: the answer is right');
    await tab.page.check('[name=lenient]');
    await tab.headline().toBe('Pass: 3 of 3 right');
    expect(await tab.pixels('error')).toBe(0);
  });

  it('takes an output that is dropped after its input, and keeps it when the check is stopped', async () => {
    const tab = await world.open('/');
    await tab.drop('test1.dat', example('test1.dat'));
    await tab.headline().toContain('Maze 1');
    await tab.drop('test1.out', example('test1.out'));
    await tab.headline().toBe('Pass: 3 of 3 right');
    await tab.button('Stop checking').click();
    await tab.button('Check it').click();
    await tab.headline().toBe('Pass: 3 of 3 right');
    await tab.button('Generate').click();
    await tab.headline().toMatch(/^\d+ steps$/);
  });

  it('passes no verdict on a maze that is not an assignment, until it is written as one', async () => {
    const tab = await world.open('/');
    await tab.paste('S.E\n.#.\n...');
    await tab.unfold('Check');
    await tab.page.fill('#maze-check textarea', 'a.g\nb*f\ncde');
    await tab.headline().toBe('2 steps');
    await tab.button('Rewrite this in it').click();
    await tab.detail().toContain('The answer is right: 6 steps. Any path passes; the shortest has 2.');
  });

  it('says when a new reading sets a drawing aside, and keeps the maze while a rule is half typed', async () => {
    const tab = await world.open('/');
    await tab.paste('S.E\n...');
    await tab.click([0, 1]);
    await tab.unfold('How it');
    await tab.page.locator('[name=end]').pressSequentially('1,0');
    await tab.headline().toBe('1 step');
    await tab.detail().toContain('Undo brings that back');
    await tab.button('Undo').click();
    await tab.headline().toBe('4 steps');
    await tab.button(/Restore/).click();
    await tab.unfold('Terrain');
    await tab.fill({ costs: '~:' });
    await tab.detail().toContain('“Terrain costs” must');
    expect(await tab.page.locator('canvas').count()).toBe(1);
  });

  it('checks an output against a maze that was made here', async () => {
    const tab = await world.open('/');
    await tab.unfold('Check');
    const { bytes } = await tab.saved('Save the mazes as its input');
    const buffer = Buffer.from(solveMaze({ file: bytes, format: 'text' }).replaceAll('\n', '\r\n'));
    await tab.page.setInputFiles('#maze-output', { name: 'my, out.txt', mimeType: 'text/plain', buffer });
    await tab.headline().toBe('Pass: 1 of 1 right');
    expect(await tab.curl()).toMatch(/^PASS 1\/1/);
  });

  it.each(['refuse', 'drop', 'cut', 'gateway'])('shows no path when a proxy does %s, and asks again', async (kind) => {
    const tab = await world.open('/');
    const fault = world.proxy.spoil(/POST/, kind);
    await tab.paste(OPEN);
    await tab.headline().toBe('No answer');
    expect(await tab.pixels('path')).toBe(0);
    fault.lift();
    await tab.button('Try again').click();
    await tab.headline().toBe('6 steps');
  });

  it('says that a request hangs, goes on working, and calls it off', async () => {
    const tab = await world.open('/');
    world.proxy.spoil(/generate/, 'hold');
    await tab.button('Generate').click();
    await tab.detail().toContain('Waiting for the server');
    const calledOff = tab.page.waitForEvent('requestfailed', (request) => request.url().endsWith('generate'));
    await tab.paste(OPEN);
    await calledOff;
    await tab.headline().toBe('6 steps');
  });

  it("doesn't generate again unasked after a failure", async () => {
    const tab = await world.open('/');
    const fault = world.proxy.spoil(/generate/, 'gateway');
    await tab.button('Generate').click();
    await tab.detail().toContain('error 502');
    await tab.page.click('nav >> text=Ball');
    fault.lift();
    await tab.page.goBack();
    await tab.headline().toBe('66 steps');
  });

  it('gives a new paste no old options, and can go back to the last one', async () => {
    const tab = await world.open('/');
    await tab.paste('2 4\n1 1 4 2\n....\n....');
    await tab.button(/^Use/).click();
    await tab.paste('2 4\n1 1 3 2\n....\n....');
    await tab.headline().toBe('3 steps');
    await tab.paste(String(example('test1.dat')));
    await tab.detail().toBe('2 of 3 have a pathWatch the search');
    await tab.page.getByLabel('Tool').selectOption('Mud');
    await tab.click([1, 1]);
    await tab.button('Next maze').click();
    expect(await tab.curl()).toBe(String(example('test1.out')));
    await tab.press('Control+z', 'Control+z');
    await tab.headline().toBe('3 steps');
  });

  it('takes a cost for a character of the file after an edit', async () => {
    const tab = await world.open('/');
    await tab.paste('{"grid": ["S^^E", "....", "...."], "wallChars": "#"}');
    await tab.click([2, 3]);
    await tab.unfold('Terrain');
    await tab.fill({ costs: '^:9' });
    await tab.headline().toBe('5 steps');
  });

  it('reads every member of a gzip file, and says when there is nothing to solve', async () => {
    const tab = await world.open('/');
    await tab.choose('two.gz', Buffer.concat([gzipSync('S.E\n'), gzipSync('...\n')]));
    await tab.headline().toBe('2 steps');
    expect(await tab.page.getAttribute('canvas', 'aria-label')).toContain('2 rows');
    await tab.paste('{"grid":["S.E"],"queries":[]}');
    await tab.headline().toBe('There are no queries to answer');
  });
});
