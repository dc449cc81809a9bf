// A press does what the player meant, or the page says that it was not made.
import { describe, expect, it } from 'vitest';
import { executablePath, PHONE, useBrowser } from '../support/page.ts';
import { eventually } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService();
const FIRST = { interconnectivity: 3, treasurePercent: 30 };
const logOf = async (id) =>
  (await service.get(`/sessions/${id}/log`)).json.moves
    .map(({ direction, shot }) => direction + (shot?.distance ?? ''))
    .join();

describe.skipIf(!executablePath)('a press', () => {
  const world = useBrowser(service);

  async function playing(settings, directions, options) {
    const { id } = (await service.post('/sessions', { ...FIRST, ...settings })).json;
    if (directions) await service.post(`/sessions/${id}/move`, directions);
    const tab = await world.open('/health', options);
    await tab.page.evaluate((game) => localStorage.setItem('mazeway-game', game), id);
    await tab.page.goto(`${world.proxy.origin}/#dungeon`);
    await tab.headline().toContain('Turn');
    return [tab, id];
  }

  it.each(['with', 'without'])('waits its turn behind one that stalls, %s events', async (events) => {
    const [tab, id] = await playing({ seed: 9 });
    if (events === 'without') world.proxy.spoil(/watch/, 'refuse');
    const stall = world.proxy.spoil(/move/, 'hold');
    await tab.press('ArrowDown', 'ArrowRight');
    await (events === 'with' ? tab.shows('#dungeon-status').toContain('Turn 2') : tab.detail().toContain('Waiting'));
    await tab.press('ArrowUp');
    if (events === 'without') await tab.detail().toContain('Next: east, north.');
    stall.lift();
    await tab.detail().toContain('There is no passage north.');
    expect(await logOf(id)).toBe('S,E');
  });

  it('is named as not made, behind one that was lost', async () => {
    const [tab, id] = await playing({ seed: 9 });
    const fault = world.proxy.spoil(/move/, 'refuse');
    await tab.press('ArrowDown', 'ArrowRight');
    await tab.detail().toContain('Not made, after turn 0: east.');
    fault.lift();
    await tab.press('ArrowUp');
    await tab.detail().toContain('east, north.');
    await tab.button('Try again').click();
    await tab.headline().toContain('Turn 1');
    expect(await logOf(id)).toBe('S');
  });

  it('that was waiting when the view was left is named as not made', async () => {
    const [tab, id] = await playing({ seed: 9 });
    world.proxy.spoil(/watch/, 'refuse');
    world.proxy.spoil(/move/, 'hold');
    await tab.press('ArrowDown', 'ArrowRight');
    await tab.detail().toContain('Next: east');
    await tab.page.click('nav >> text=Ball');
    await tab.page.goBack();
    await tab.detail().toContain('Not made, after turn 0: east.');
    expect(await logOf(id)).toBe('S');
  });

  describe('that is meant as a shot', () => {
    const besideAMonster = (options) => playing({ monsters: 3, fog: true, seed: 4 }, 'S,E,N,E,E,E', options);
    async function act(tab, what) {
      if (what.includes('cave')) await tab.page.getByLabel('Distance').selectOption(what);
      else if (/^(Shoot|Walk)$/.test(what)) await tab.button(what).click();
      else if (what === 'reload') await tab.page.reload();
      else await tab.press(what);
      await tab.headline().toMatch(/Turn|Won/);
    }

    it.each([
      ['2 caves,Shoot,ArrowUp', 'N2'],
      ['Shoot,ArrowUp,Shoot,ArrowUp', 'N1,N1'],
      ['1,ArrowRight,ArrowUp', 'N1'],
      [`2 caves${',ArrowUp'.repeat(7)}`, 'N2,N2,N2,N2,N2'],
      ['Shift+N', 'N1'],
      ['Shift+Digit2,ArrowUp', 'N2'],
      ['6,ArrowUp', 'N5'],
      ['Shift+ArrowRight,ArrowUp', 'N1'],
      ['Shoot,reload,ArrowUp', 'N1'],
      ['1,ArrowUp,reload,ArrowUp', 'N1'],
      ['1,ArrowUp,ArrowUp,ArrowUp', 'N1'],
      ['Shift+ArrowUp,ArrowUp', 'N1'],
      ['Shoot,ArrowUp,ArrowUp,ArrowUp', 'N1,N1'],
    ])('is no step: %s', async (presses, shots) => {
      const [tab, id] = await besideAMonster();
      for (const what of presses.split(',')) await act(tab, what);
      await act(tab, 'Walk');
      await act(tab, 'ArrowLeft');
      await eventually(() => logOf(id)).toBe(`S,E,N,E,E,E,${shots},W`);
    });

    it('leaves a step with no Shift free to follow a kill, and the map its room on a phone', async () => {
      const [tab, id] = await besideAMonster({ ...PHONE, viewport: { width: 360, height: 640 } });
      const room = async () => (await tab.page.locator('.room').boundingBox()).height;
      const before = await room();
      await tab.button('Shoot').tap();
      await tab.page.getByText('Shoot which way').waitFor();
      expect([await room(), before > 230]).toEqual([before, true]);
      for (const what of ['Walk', 'Shift+ArrowUp', 'Shift+ArrowUp', 'ArrowUp']) await act(tab, what);
      await eventually(() => logOf(id)).toBe('S,E,N,E,E,E,N1,N1,N');
    });
  });

  it.each([
    ['mouse', {}],
    ['finger', PHONE],
  ])('that is doubled by a %s stays on its button, and a pack that is left can be had again', async (by, device) => {
    const tab = await world.open('/#ball', device);
    async function twice(name, across = 0.5) {
      await tab.button(name).scrollIntoViewIfNeeded();
      const { x, y, width, height } = await tab.button(name).boundingBox();
      const at = [x + across * width, y + height / 2];
      if (by === 'mouse') await tab.page.mouse.dblclick(...at);
      else for (const _ of [1, 2]) await tab.page.touchscreen.tap(...at);
    }
    await tab.unfold('Sand');
    await tab.fill({ count: 3, minRolls: 3, seed: 7 });
    await tab.button('Generate and try').click();
    await tab.headline().toBe('It can be done in 3 rolls');
    await tab.press('ArrowDown', 'ArrowRight', 'ArrowUp');
    await twice('Start over');
    await tab.headline().toBe('It can be done in 3 rolls');
    await tab.button('Back to the last board').click();
    await tab.page.reload();
    await tab.headline().toBe('8 rolls, distance 36');
    await tab.button('Redo').click();
    await tab.shows('.footer .pager').toContain('of 3');
    await tab.button('Back to the last board').click();
    await tab.button('Clear the board').click();
    await tab.press('Control+z', 'Control+z');
    await tab.shows('.footer .pager').toContain('of 3');

    // Redo appears where the right end of Undo was.
    await tab.paste('A-B');
    await tab.button('Clear the board').click();
    await tab.fill({ cols: 5 });
    await tab.button('Resize the board').click();
    await twice('Undo', 0.95);
    await tab.headline().toBe('It can be done in 3 rolls');
  });

  it('goes to the board only while that has the focus', async () => {
    const tab = await world.open('/');
    await tab.paste('S...E');
    await tab.page.press('canvas', 'ArrowRight');
    await tab.button('Generate').press('e');
    await tab.page.press('canvas', 'ArrowRight');
    await tab.headline().toBe('4 steps');
    await tab.press('e');
    await tab.headline().toBe('2 steps');
  });

  it('rolls the ball from the number of a puzzle, and resizes from Rows', async () => {
    const tab = await world.open('/#ball');
    await tab.paste(JSON.stringify({ puzzles: [{ grid: ['B', 'A'] }, { grid: ['B', '-', 'A'] }, { grid: ['A-B'] }] }));
    await tab.button('Try it yourself').click();
    await tab.page.fill('.footer .pager input', '2');
    await tab.press('ArrowUp');
    await tab.headline().toContain('Solved in 1 roll, distance 2');
    await tab.fill({ cols: 4 });
    await tab.press('Enter');
    await eventually(() => tab.page.getAttribute('canvas', 'aria-label')).toBe('A board of 3 rows and 4 columns');
    expect(world.proxy.requests.join()).not.toContain('generate');
  });

  it('drags an end from beside it, by a finger', async () => {
    const tab = await world.open('/', PHONE);
    await tab.paste(JSON.stringify({ grid: Array(21).fill('.'.repeat(31)), start: [10, 10], end: [10, 15] }));
    await tab.headline().toBe('5 steps');
    await tab.page.evaluate(() => scrollTo(0, 0));
    await tab.swipe([11, 16], [10, 25]);
    await tab.headline().toBe('15 steps');
  });
});
