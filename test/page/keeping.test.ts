import { readFileSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { generateMaze } from '../../src/index.ts';
import { executablePath, useBrowser } from '../support/page.ts';
import { eventually } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService();

describe.skipIf(!executablePath)('work', () => {
  const world = useBrowser(service);
  async function share(tab) {
    await tab.button('Share').click();
    await tab.detail().toContain('Link copied');
    return tab.page.evaluate(() => navigator.clipboard.readText());
  }

  it.each([
    ['maze', [0, 1], '66 steps'],
    ['ball', [2, 1], '8 rolls, distance 36'],
  ])('on a %s outlives a reload, with its undoing, whatever another tab does', async (view, cell, before) => {
    const tab = await world.open(`/#${view}`);
    await tab.click(cell);
    await tab.page.reload();
    await tab.headline().toBe('No path exists');
    const second = await world.open(`/#${view}`, { beside: tab });
    await second.headline().toBe('No path exists');
    await second.paste('A.B');
    await second.page.reload();
    await second.headline().toMatch(/^[12] /);
    await tab.page.reload();
    await tab.headline().toBe('No path exists');
    await tab.button('Undo').click();
    await tab.headline().toBe(before);
  });

  it("of a tab that was closed is within Undo's reach in a new one", async () => {
    const tab = await world.open('/');
    const closed = await world.open('/', { beside: tab });
    await closed.paste('S...E');
    await eventually(() => tab.page.evaluate(() => localStorage['mazeway-maze'] ?? '')).toContain('S...E');
    await closed.page.close();
    await tab.paste('S.E');
    await tab.page.reload();
    const third = await world.open('/', { beside: tab });
    await third.headline().toBe('2 steps');
    await third.button('Undo').click();
    await third.headline().toBe('4 steps');
  });

  it('is not crowded out by the output of a program that loops', async () => {
    const tab = await world.open('/');
    tab.page.on('dialog', (dialog) => dialog.accept());
    await tab.paste('S...E');
    await tab.unfold('Check');
    const buffer = Buffer.from(`${'still looking '.repeat(100)}\n`.repeat(1600));
    await tab.page.setInputFiles('#maze-output', { name: 'out.txt', mimeType: 'text/plain', buffer });
    await tab.detail().toContain("can't keep");
    await tab.page.reload();
    await tab.headline().toBe('4 steps');
    await tab.detail().toContain("the program's output");
  });

  it('keeps a picture through a reload, and says when a file is too large to keep', async () => {
    const tab = await world.open('/');
    await tab.choose('round.png', readFileSync('examples/round.png'));
    await tab.headline().toContain('A route');
    await tab.choose('vast.dat', generateMaze({ rows: 1301, cols: 1301, seed: 1, format: 'text' }));
    await tab.detail().toContain("can't keep all this through a reload");
    await tab.page.reload();
    await tab.detail().toContain('Too large to keep through a reload: vast.dat');
    await tab.headline().toContain('A route');
  });

  it('goes on where the browser forbids storage, or holds rubbish', async () => {
    const tab = await world.open('/health');
    await tab.page.evaluate(() =>
      Object.assign(localStorage, { 'mazeway-maze': '{"works":[7]}', 'mazeway-ball': '{' }),
    );
    await tab.page.goto(world.proxy.origin);
    await tab.headline().toBe('66 steps');
    await tab.page.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, name, {
          get() {
            throw new Error('forbidden');
          },
        });
    });
    await tab.page.reload();
    await tab.click([0, 1]);
    await tab.detail().toContain("can't keep");
    await tab.page.click('nav >> text=Dungeon');
    await tab.headline().toContain('Turn 0');
  });

  it('is shared by a link, which holds no game and replaces nothing for good', async () => {
    const tab = await world.open('/#dungeon');
    await tab.headline().toContain('Turn 0');
    await tab.drop('test1.dat', readFileSync('examples/test1.dat'));
    await tab.button('Next maze').click();
    const link = await share(tab);

    const held = String(inflateRawSync(Buffer.from(link.split('/').at(-1), 'base64url')));
    expect(held).toContain('test1.dat');
    expect(held).not.toContain(await tab.page.evaluate(() => sessionStorage['mazeway-game']));

    const other = await world.open('/');
    await other.paste('S.E');
    await other.page.goto(link);
    await other.headline().toBe('Maze 2: 16 steps');
    expect(await other.curl()).toBe(readFileSync('examples/test1.out', 'utf8'));
    await other.button('Undo').click();
    await other.page.reload();
    await other.headline().toBe('2 steps');
    await other.paste('S<');
    await other.page.goto(link.slice(0, -9));
    await other.headline().toContain("can't be solved");
    await other.detail().toContain('damaged or cut short');
  });

  it('that version 1 saved or shared opens as it was', async () => {
    const { storage, links, shown } = JSON.parse(readFileSync('test/fixtures/playground-format-1.json', 'utf8'));
    const tab = await world.open('/health');
    await tab.page.evaluate((saved) => Object.assign(localStorage, saved), storage);
    await tab.page.goto(world.proxy.origin);
    await tab.headline().toBe(shown.maze);
    await tab.button('Undo').click();
    await tab.headline().toBe('Maze 2: 5 steps');
    await tab.page.click('nav >> text=Ball');
    await tab.headline().toBe(shown.ball);
    await (await world.open(links.maze)).headline().toBe(shown.maze);
    await (await world.open(links.ball)).headline().toBe('It can be done in 4 rolls');
  });

  it('shares a puzzle from its start, with its solution hidden', async () => {
    const tab = await world.open('/#ball');
    await tab.button('Try it yourself').click();
    await tab.press('ArrowRight');
    await (await world.open(await share(tab))).headline().toBe('It can be done in 8 rolls');
  });
});
