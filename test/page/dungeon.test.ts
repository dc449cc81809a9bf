import { describe, expect, it } from 'vitest';
import { createGame } from '../../src/index.ts';
import { executablePath, PHONE, useBrowser } from '../support/page.ts';
import { eventually } from '../support/processes.ts';
import { redisProgram, startServer } from '../support/redis.ts';
import { startService, storeOf, useService } from '../support/service.ts';

const [service, restarted] = [useService(), useService()];
const ARROWS = { N: 'ArrowUp', S: 'ArrowDown', E: 'ArrowRight', W: 'ArrowLeft' };
const PLAIN = { interconnectivity: 0, treasurePercent: 20 };
const idOf = (tab) => tab.page.evaluate(() => sessionStorage['mazeway-game']);
const turnOf = async (id) => (await service.get(`/sessions/${id}`)).json.turn;

describe.skipIf(!executablePath)('the Dungeon view', () => {
  const world = useBrowser(service);

  /** Returns the tab, the game's id and the way to its end. */
  async function begin({ fog, wrapping, ...settings } = {}, options = {}) {
    const tab = await world.open('/#dungeon', options);
    await tab.headline().toContain('Turn');
    const before = await idOf(tab);
    await tab.unfold('Seed');
    await tab.fill({ ...PLAIN, seed: 7, ...settings });
    if (fog) await tab.page.check('[name=fog]');
    if (wrapping) await tab.page.check('[name=wrapping]');
    await tab.button('Start').click();
    await eventually(async () => (await idOf(tab)) === before).toBe(false);
    await tab.headline().toContain('Turn 0');
    return [tab, await idOf(tab), createGame({ ...PLAIN, seed: 7, wrapping, ...settings }).hint().directions];
  }

  it('is played by keyboard, with a hint, across a stray click and a reload', async () => {
    const [tab, , [first, ...rest]] = await begin({ name: '<b>Ada</b>' });
    await tab.press('h');
    await tab.detail().toContain(`The end is ${rest.length + 1} moves away`);
    await tab.page.click('[name=fog]');
    await tab.press(first.toLowerCase());
    await tab.detail().toContain(`The end is ${rest.length} moves away`);
    await tab.page.reload();
    await tab.headline().toContain('Turn 1');
    await tab.shows('#dungeon-tally').toContain('<b>Ada</b>');
    await tab.press(...rest.map((heading) => ARROWS[heading]));
    await tab.headline().toContain(`Won in ${rest.length + 1} moves`);
  });

  it.each(['drop', 'cut', 'gateway', 'hold'])(
    'makes one move of two presses when a proxy does %s to the first',
    async (kind) => {
      const [tab, id, way] = await begin({ rows: 1, cols: 12 });
      world.proxy.spoil(/watch/, 'refuse');
      const fault = world.proxy.spoil(/move/, kind);
      await tab.press(way[0]);
      await tab.detail().toMatch(/counts once|Waiting/);
      if (kind !== 'hold') fault.lift();
      const again = tab.page.waitForRequest('**/move');
      await tab.press(way[0]);
      await again;
      fault.lift();
      await tab.headline().toContain('Turn 1');
      expect(await turnOf(id)).toBe(1);
      await tab.press(way[0]);
      await tab.headline().toContain('Turn 2');
    },
  );

  it("takes its events' word for a move whose answer never comes", async () => {
    const [tab, id, way] = await begin({ rows: 1, cols: 12 });
    world.proxy.spoil(/move/, 'hold');
    await tab.press(way[0], way[1]);
    await tab.headline().toContain('Turn 2');
    expect(await turnOf(id)).toBe(2);
  });

  it('keeps its game when the read fails, and says so when the server has lost it', async () => {
    const [tab, id, [first]] = await begin();
    await tab.press(first);
    await tab.headline().toContain('Turn 1');
    const fault = world.proxy.spoil(/GET \/sessions/, 'refuse');
    await tab.page.reload();
    await tab.headline().toBe("Your game can't be read just now");
    fault.lift();
    await tab.button('Try again').click();
    await tab.headline().toContain('Turn 1');

    world.proxy.target = restarted.origin;
    world.proxy.spoil(/events/, 'refuse').lift();
    await tab.headline().toBe('This game is gone');
    await tab.page.reload();
    await tab.headline().toBe('This game is gone');
    expect(await idOf(tab)).toBe(id);
    world.proxy.target = service.origin;
    await tab.button('Look again').click();
    await tab.headline().toContain('Turn 1');
  });

  it.skipIf(!redisProgram).each(['with', 'without'])(
    'goes back with a Redis that restarts from a snapshot, %s its events',
    async (events) => {
      const redis = await startServer(['--appendonly', 'no']);
      const own = await startService({ REDIS_URL: redis.url });
      world.proxy.target = own.origin;
      const [tab, , way] = await begin();
      await tab.press(way[0]);
      await tab.headline().toContain('Turn 1');
      await redis.admin.save();
      await tab.press(way[1], way[2]);
      await tab.headline().toContain('Turn 3');
      if (events === 'without') world.proxy.spoil(/watch/, 'refuse');
      await redis.kill();
      await redis.restart();
      await eventually(() => storeOf(own)).toBe('up');
      if (events === 'without') await tab.press(way[3]);
      await tab.detail().toContain('gone back from turn 3 to turn 1');
      await tab.press(...way.slice(1));
      await tab.headline().toContain(`Won in ${way.length} moves`);
    },
  );

  it('forgets a new game that failed once the old one is played on', async () => {
    const [tab, , [first]] = await begin();
    world.proxy.spoil(/POST \/sessions$/, 'gateway');
    await tab.button('Start').click();
    await tab.detail().toContain('No new game');
    await tab.press(first);
    await tab.detail().toBe('');
  });

  it('follows a second tab and curl, and keeps its game when that tab begins another', async () => {
    const [tab, id, way] = await begin();
    const second = await world.open('/#dungeon', { beside: tab });
    await second.headline().toContain('Turn 0');
    await tab.press('h');
    await second.press(way[0]);
    await tab.headline().toContain('Turn 1');
    await service.post(`/sessions/${id}/move`, way[1]);
    await tab.detail().toContain(`The end is ${way.length - 2} moves away`);
    await second.button('Start').click();
    await second.headline().toContain('Turn 0');
    await tab.page.reload();
    await tab.headline().toContain('Turn 2');
    await second.unfold('Your other games');
    await second.page.locator('#dungeon-others button').first().click();
    await second.headline().toContain('Turn 2');
  });

  it.each([
    ['the same way', 'E,W,E', ': west.'],
    ['another way', 'N,S,E', ': east, west.'],
  ])('makes no blind move while it is out of touch, and the game has gone %s', async (_, directions, remark) => {
    const [tab, id] = await begin({ rows: 4, cols: 5, interconnectivity: 4, wrapping: true });
    await tab.press('w');
    await tab.headline().toContain('Turn 1');
    world.proxy.spoil(/watch/, 'refuse');
    await tab.detail().toContain('Not live');
    await service.post(`/sessions/${id}/move`, { directions });
    const slow = world.proxy.spoil(/move/, 'hold');
    await tab.press('e', 'w');
    slow.lift();
    await tab.headline().toContain('Turn 4');
    await tab.detail().toContain(remark);
    expect(await turnOf(id)).toBe(4);
  });

  it('has commands that show the game and make its dungeon again, and repeat no move', async () => {
    const tab = await world.open('/#dungeon');
    await tab.headline().toContain('Turn 0');
    const id = await idOf(tab);
    const { drawing, location } = (await service.get(`/sessions/${id}`)).json;
    await tab.press(location.exits[0]);
    await tab.headline().toContain('Turn 1');
    expect(await tab.curl()).toContain('Turn 1: Player');
    expect(await turnOf(id)).toBe(1);
    const [, other] = /^id: (.*)/.exec(await tab.curl('dungeon-anew'));
    expect((await service.get(`/sessions/${other}`)).json.drawing).toEqual(drawing);
  });

  it('takes a tap across the rim for a move that way', async () => {
    const settings = { rows: 4, cols: 5, interconnectivity: 4 };
    const [tab, id] = await begin({ ...settings, wrapping: true }, PHONE);
    await service.post(`/sessions/${id}/move`, 'W,S,S');
    await tab.headline().toContain('Turn 3');
    tab.cols = 5;
    await tab.tap([0, 3]);
    await tab.detail().toContain('Tap a place beside P');
    await tab.tap([0, 1]);
    await tab.headline().toContain('Turn 4');
    expect((await service.get(`/sessions/${id}/log`)).json.moves[3]).toMatchObject({ direction: 'S', to: [0, 1] });
  });

  it('is won by touch with the longest name, and quits only when asked twice', async () => {
    const [tab, , way] = await begin({ name: 'W'.repeat(64) }, PHONE);
    const pad = await tab.page.locator('#dungeon-pad').boundingBox();
    await tab.button('Hint').tap();
    await tab.detail().toContain('The end is');
    expect(await tab.page.locator('#dungeon-pad').boundingBox()).toEqual(pad);
    for (const heading of way) await tab.page.tap(`#dungeon-pad [value=${heading}]`);
    await tab.headline().toMatch(/^Won/);
    expect(await tab.isOnScreen('#dungeon-status')).toBe(true);

    await tab.button('New game').tap();
    await tab.headline().toContain('Turn 0');
    await tab.button('Quit…').dblclick();
    expect(await turnOf(await idOf(tab))).toBe(0);
    await tab.button('Quit…').tap();
    await tab.button('End this game').tap();
    await tab.headline().toBe('Quit on turn 1');
  });

  it('hunts by smell, shoots once for a lost answer, and is watched by a link with no id', async () => {
    const [tab, id] = await begin({ monsters: 3, seed: 4, fog: true });
    const link = await tab.copied(tab.page.locator('#dungeon-game'));
    expect(link + tab.page.url()).not.toContain(id);
    const watcher = await world.open(link);
    await tab.press('s', 'e', 'n', 'n');
    await tab.detail().toContain('Smell: STRONG');
    expect(await tab.pixels('error')).toBeGreaterThan(0);
    const fault = world.proxy.spoil(/shoot/, 'drop');
    await tab.press('Shift+ArrowUp');
    await tab.headline().toContain('Turn 5');
    fault.lift();
    await tab.press('ArrowUp');
    await tab.detail().toMatch(/counts once|or shoot again/);
    await tab.headline().toContain('Turn 5: Wounded');
    await tab.button('Shoot').click();
    await tab.button('Shoot north').click();
    await tab.headline().toContain('Turn 6: Killed');
    await tab.shows('#dungeon-tally').toMatch(/^Score 19\s*1 arrow\s*1 of 3 killed/);
    await watcher.headline().toContain('Turn 6: Killed');
    await tab.press('2', 'ArrowDown');
    await watcher.shows('#watch-news').toContain('shot south, 2 caves');
    await tab.press('Shift+ArrowUp');
    await tab.detail().toContain('no arrows left');
  });

  it('holds its aim from the first hit to the kill, when it was taken with the button', async () => {
    const [tab] = await begin({ monsters: 3, seed: 4 }, PHONE);
    await tab.press('s', 'e', 'n', 'n');
    await tab.detail().toContain('STRONG');
    await tab.button('Shoot').scrollIntoViewIfNeeded();
    const pad = await tab.page.locator('#dungeon-pad').boundingBox();
    await tab.button('Shoot').tap();
    expect(await tab.page.locator('#dungeon-pad').boundingBox()).toEqual(pad);
    for (const result of ['Wounded', 'Killed']) {
      await tab.page.tap('#dungeon-pad [value=N]');
      await tab.headline().toContain(result);
    }
    await tab.button('Go north').tap();
    await tab.detail().toContain('Walk north after your arrow, or shoot again?');
    await tab.button('Walk').tap();
    await tab.button('Go north').tap();
    await tab.headline().toContain('Turn 7');
  });

  it('never lets another tab find the list of games missing', async () => {
    const other = await world.open('/health');
    await other.page.evaluate(() => {
      window.heard = [];
      addEventListener(
        'storage',
        ({ key, newValue }) => key === 'mazeway-games' && heard.push(JSON.parse(newValue)?.length),
      );
    });
    await begin({}, { beside: other });
    await eventually(() => other.page.evaluate(() => heard.join())).toBe('1,2');
  });

  it('takes up the game that an earlier page saved', async () => {
    const { id } = (await service.post('/sessions', { name: 'Earlier' })).json;
    const tab = await world.open('/');
    await tab.page.evaluate((saved) => localStorage.setItem('mazeway-game', saved), id);
    await tab.page.click('nav >> text=Dungeon');
    await tab.shows('#dungeon-tally').toContain('Earlier');
  });
});
