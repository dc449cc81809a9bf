// What a player needs is on the page, and nothing covers it.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createGame } from '../../src/index.ts';
import { executablePath, PHONE, useBrowser } from '../support/page.ts';
import { eventually } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService();
const example = (name) => readFileSync(`examples/${name}`, 'utf8');
const newGame = async (settings) => (await service.post('/sessions', settings)).json;

describe.skipIf(!executablePath)('the page', () => {
  const world = useBrowser(service);

  it.each(['maze', 'ball', 'dungeon'])('shows the whole command of the %s, scrolled to its end', async (view) => {
    const tab = await world.open(`/#${view}`, { viewport: { width: 1280, height: 800 } });
    await tab.shows(`#${view}-curl`).toContain('curl');
    await tab.page.evaluate(() => scrollTo(0, 9999));
    const [stage, box] = await Promise.all(
      ['.stage', '.curl >> nth=0'].map((part) => tab.page.locator(part).boundingBox()),
    );
    expect(stage.y + stage.height).toBeLessThan(box.y);
    expect(await tab.isOnScreen(`#${view}-status`)).toBe(true);
  });

  it('says how a game is won and scored, and why fog has no hint', async () => {
    const tab = await world.open('/#dungeon', PHONE);
    await tab.headline().toContain('Turn 0');
    await tab.fill({ monsters: 2, rows: 200 });
    await tab.page.check('[name=fog]');
    await tab.button('Start').tap();
    await tab.shows('#dungeon-help').toMatch(/Find the end cave to win.*press “Shoot” and then an arrow/);
    await tab.page.getByText('a kill 25 and a win 100').waitFor();
    await tab.press('h');
    await tab.detail().toContain('no hints under fog');
    await tab.unfold('Seed');
    await tab.page.selectOption('[name=mode]', 'explore');
    await tab.button('Start').tap();
    await tab.shows('#dungeon-help').toContain('until you press “Quit…”');
  });

  it('tells a watcher who won, in each form', async () => {
    const { id, watchKey } = await newGame({ name: 'Ada', seed: 7 });
    const tab = await world.open(`/#watch/${watchKey}`);
    await service.post(`/sessions/${id}/move`, createGame({ seed: 7 }).hint().directions.join());
    await tab.shows('#watch-news').toMatch(/Ada reached the end cave .*, and won!/);
    for (const path of ['?format=text', '?format=svg', '/map?format=svg', '/events?format=text'])
      expect((await service.get(`/watch/${watchKey}${path}`)).text).toContain(', and won!');
  });

  it.each([0, 1])('draws treasure that shares its cave, with %i monsters', async (monsters) => {
    const { id, watchKey, end } = await newGame({
      rows: 4,
      cols: 5,
      wrapping: true,
      interconnectivity: 4,
      seed: 7,
      monsters,
    });
    expect(Object.values((await service.get(`/sessions/${id}/map`)).json.cells[end[0]][end[1]].treasure)).toContain(1);
    const tab = await world.open(`/#watch/${watchKey}`);
    const cell = ([row, col]) => ({ top: row / 4, left: col / 5, height: 1 / 4, width: 1 / 5 });
    await eventually(async () => (await tab.pixels('gold', cell(end))) > 0).toBe(true);
  });

  it('is live in each of eight pages at once', async () => {
    const { id, watchKey, location } = await newGame({});
    const tabs = [];
    for (let i = 0; i < 8; i++) {
      tabs.push(await world.open(`/#watch/${watchKey}`, { beside: tabs[0] }));
      await tabs[i].shows('#watch-link').toContain('live');
    }
    await service.post(`/sessions/${id}/move`, location.exits[0]);
    for (const tab of tabs) await tab.headline().toContain('Turn 1');
  });

  it('draws the path that a program missed, and names its stray line', async () => {
    const tab = await world.open('/');
    await tab.paste('1\n2 3\n1 1 2 3\n...\n...');
    await tab.unfold('Check');
    await tab.page.fill('#maze-check textarea', 'NO PATH EXISTS');
    await tab.detail().toContain('there is a path of 3 steps. It is the dashed line.');
    expect(await tab.pixels('path')).toBeGreaterThan(0);
    await tab.page.fill('#maze-check textarea', 'abc\r\n..d\r\n\r\nDEBUG: 4 calls\r\n');
    await tab.headline().toBe('Fail: 1 of 1 right, with extra output');
    await tab.detail().toContain('Line 4 of the output is no part of an answer: "DEBUG: 4 calls"');
  });

  it('puts a refused file in the box, and leads to its line', async () => {
    const tab = await world.open('/', PHONE);
    const lines = example('test1.dat').split('\n');
    await tab.choose('mine.dat', lines.with(16, `${lines[16]}.`).join('\r\n'));
    await tab.button('Mend line 17').tap();
    expect(await tab.isOnScreen('#maze-box')).toBe(true);
    await tab.page.keyboard.insertText(lines[16]);
    await tab.detail().toContain('2 of 3 have a path');
    expect(await tab.curl()).toBe(example('test1.out'));
  });

  it('stays on the board of a phone when its news grows, though a field far below has the focus', async () => {
    const tab = await world.open('/#dungeon', PHONE);
    await tab.headline().toContain('Turn 0');
    await tab.page.focus('[name=cols]');
    await tab.page.evaluate(() => scrollTo(0, 0));
    world.proxy.spoil(/watch/, 'refuse');
    await tab.button('Hint').dispatchEvent('click');
    await tab.detail().toMatch(/Not live.*The end is/);
    await tab.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    expect(await tab.page.evaluate(() => scrollY)).toBe(0);
  });

  it.each([
    ['dungeon', { rows: 201 }, 'Start', 'rows'],
    ['ball', { minRolls: 2.5 }, 'Generate and try', 'minRolls'],
    ['maze', { costs: '~:' }, undefined, 'costs'],
  ])('keeps a refused field of the %s clear of the refusal, on a phone', async (view, fields, button, name) => {
    const tab = await world.open(`/#${view}`, PHONE);
    await tab.headline().toMatch(/\d/);
    if (!button) await tab.unfold('Terrain');
    await tab.page.locator(`[name=${name}]`).evaluate((field) => {
      field.focus();
      scrollBy(0, field.getBoundingClientRect().top - document.querySelector('.status').offsetHeight - 4);
    });
    await tab.page.keyboard.press('Control+a');
    await tab.page.keyboard.insertText(String(fields[name]));
    if (button) await tab.button(button).tap();
    await tab.page.locator('.status [role=alert]').waitFor();
    await eventually(() => tab.isOnScreen(`[name=${name}][aria-invalid=true]`)).toBe(true);
  });
});
