import { describe, expect, it } from 'vitest';
import { generateMaze, generatePack, solveMaze } from '../../src/index.ts';
import { executablePath, useBrowser } from '../support/page.ts';
import { eventually } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService();

describe.skipIf(!executablePath)('Print', () => {
  const world = useBrowser(service);

  /** The page in the frame, once the browser has been asked to print it. */
  async function printed(tab) {
    await tab.page.evaluate(() => {
      window.printed = undefined;
      const spy = ({ target }) =>
        target.contentWindow &&
        Object.assign(target.contentWindow, {
          print() {
            const { display } = getComputedStyle(target.contentDocument.querySelector('.figures'));
            window.printed = { html: target.srcdoc, display };
          },
        });
      document.addEventListener('load', spy, { capture: true, once: true });
    });
    await tab.button('Print').click();
    // Without its style sheet, which the page's policy must admit, this would be a block.
    await eventually(() => tab.page.evaluate(() => window.printed?.display)).toBe('grid');
    return tab.page.evaluate(() => window.printed.html);
  }

  it.each([
    ['maze', 'Style', { rows: 9, cols: 9 }, 'Generate', generateMaze, { loopPercent: 5 }],
    [
      'ball',
      'Sand',
      { sandCount: 2 },
      'Generate and try',
      generatePack,
      { rows: 10, cols: 14, minRolls: 8, fair: true },
    ],
  ])('gives the booklet that the API gives: %s', async (view, fold, own, make, generate, usual) => {
    const settings = { ...own, count: 5, seed: '3', title: '<i>Дождь</i>' };
    const tab = await world.open(`/#${view}`);
    await tab.unfold(fold);
    await tab.fill(settings);
    expect(await tab.page.inputValue('[name=perPage]')).toBe('');
    await tab.page.locator('[name=perPage]').selectOption('2');
    await tab.button(make).click();
    await tab.shows('.footer').toContain('of 5');
    expect(await printed(tab)).toBe(generate({ ...usual, ...settings, perPage: 2, format: 'html' }));
  });

  it('has an edited maze in its place, in the style of the others', async () => {
    const tab = await world.open('/#maze');
    await tab.paste(JSON.stringify({ mazes: [{ grid: ['S..', '.#.', '..E'] }, { grid: ['S.#', '#.E'] }] }));
    await tab.shows('.footer').toContain('of 2');
    await tab.click([1, 0]);
    const mazes = [{ grid: ['S..', '##.', '..E'] }, { grid: ['S.#', '#.E'] }];
    expect(await printed(tab)).toBe(solveMaze({ mazes, format: 'html' }));
  });

  it('says why a title is refused', async () => {
    const tab = await world.open('/#maze');
    await tab.unfold('Style');
    await tab.fill({ title: 'x'.repeat(65) });
    await tab.button('Print').click();
    await tab.shows('#maze-view').toContain("This can't be printed: title must have at most 64 characters");
    await tab.fill({ title: 'x' });
    await printed(tab);
    expect(await tab.page.textContent('#maze-view')).not.toContain("can't be printed");
  });

  it('is preceded by a warning where the mazes of a set repeat', async () => {
    const tab = await world.open('/#maze');
    await tab.unfold('Style');
    await tab.fill({ count: 5, loopPercent: 100 });
    await tab.button('Generate').click();
    await tab.detail().toContain('the set has 4 repeats');
  });
});
