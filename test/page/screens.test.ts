import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { describe, expect, it } from 'vitest';
import { executablePath, LAPTOP, PHONE, useBrowser } from '../support/page.ts';
import { eventually } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService();
const FIELD = Array.from({ length: 21 }, (_, row) =>
  row === 10 ? `${'.'.repeat(10)}S....E${'.'.repeat(15)}` : '.'.repeat(31),
).join('\n');

describe.skipIf(!executablePath)('on screen', () => {
  const world = useBrowser(service);

  it.each([
    ['laptop', 'light', LAPTOP],
    ['phone', 'dark', PHONE],
  ])(
    'of a %s, in %s colours, each view is accessible, fits, and keeps its news in sight',
    async (_, colorScheme, device) => {
      const tab = await world.open('/', { ...device, colorScheme });
      const { page } = tab;
      async function inspect(view) {
        await page.locator('details').evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute('open', true)));
        await page.locator('.side > :last-child').scrollIntoViewIfNeeded();
        expect([await tab.isOnScreen(`#${view}-status`), await tab.isOnScreen(`#${view}-detail`)]).toEqual([
          true,
          true,
        ]);
        await page.evaluate(() => scrollTo(0, 0));
        expect(await tab.isOnScreen('.footer')).toBe(true);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width);
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      }
      await tab.choose(`${'long '.repeat(40)}.dat`, readFileSync('examples/test1.dat'));
      await tab.headline().toContain('Maze 1');
      await inspect('maze');
      await tab.button('Watch the search').click();
      await tab.button('Step').click();
      await inspect('maze');
      await tab.button('Stop watching').click();
      await tab.paste('2 4\n1 1 4 2\n....\n....');
      await tab.detail().toContain('Line 2');
      await inspect('maze');
      await page.click('nav >> text=Ball');
      await tab.button('Try it yourself').click();
      await inspect('ball');
      await page.click('nav >> text=Dungeon');
      await tab.headline().toContain('Turn 0');
      await tab.fill({ monsters: 2, name: 'W'.repeat(64) });
      await tab.button('Start').click();
      await tab.button('Shoot').click();
      await inspect('dungeon');
      await page.goto(await page.getByLabel('The link for watching').inputValue());
      await tab.headline().toContain('Turn 0');
      await inspect('watch');
    },
  );

  it('a swipe scrolls, unless it is meant to draw or begins on an end, and a tap beside an end grabs nothing', async () => {
    const tab = await world.open('/', PHONE);
    const toTop = () => tab.page.evaluate(() => scrollTo(0, 0));
    await tab.paste(FIELD);
    await toTop();
    await tab.tap([10, 11]);
    await tab.headline().toBe('7 steps');
    await tab.button('Undo').tap();
    await tab.swipe([10, 15], [10, 20]);
    await tab.headline().toBe('10 steps');
    await tab.button('Draw by swiping').tap();
    await tab.swipe([20, 13], [0, 13]);
    await tab.headline().toBe('No path exists');
    await tab.button('Undo').tap();
    await tab.button('Draw by swiping').tap();
    await tab.swipe([20, 13], [0, 13]);
    await eventually(() => tab.page.evaluate(() => scrollY > 50)).toBe(true);
    expect(await tab.page.textContent('#maze-status')).toBe('10 steps');
  });

  it('a large maze is zoomed, and drawn on where it is scrolled to', async () => {
    const tab = await world.open('/');
    const rows = Array(200).fill('.'.repeat(200));
    await tab.paste(JSON.stringify({ grid: rows, start: [100, 98], end: [100, 102] }));
    await tab.headline().toBe('4 steps');
    for (let i = 0; i < 4; i++) await tab.button('Zoom in').click();
    expect((await tab.page.locator('canvas').locator('..').boundingBox()).width / 200).toBeGreaterThan(26);
    expect(await tab.pixels('path')).toBeGreaterThan(500);
    await tab.click([100, 100]);
    await tab.headline().toBe('6 steps');
  });
});
