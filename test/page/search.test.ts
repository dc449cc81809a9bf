import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { executablePath, useBrowser } from '../support/page.ts';
import { useService } from '../support/service.ts';

const service = useService();

describe.skipIf(!executablePath)('Watch the search', () => {
  const world = useBrowser(service);

  it('is folded away until asked for, and then steps through the recursion', async () => {
    const tab = await world.open('/');
    const caption = tab.shows('#maze-search');
    await tab.paste('S..\n.#.\n.#E');
    await tab.headline().toBe('4 steps');
    expect([await tab.button('Play').count(), await tab.pixels('tried')]).toEqual([0, 0]);
    await tab.button('Watch the search').click();
    await caption.toBe('Depth 1, step 0 of 8: start');
    for (let i = 0; i < 3; i++) await tab.button('Step').click();
    await caption.toBe('Depth 2, step 3 of 8: back');
    expect(await tab.pixels('tried')).toBeGreaterThan(0);
    await tab.button('Step back').click();
    await caption.toBe('Depth 3, step 2 of 8: forward');
    expect(await tab.pixels('tried')).toBe(0);
    await tab.button('Play').click();
    await caption.toBe('Found a path. Greatest depth 5');
    await tab.curl();
    expect(readFileSync(join(tab.cwd, 'search.svg'), 'utf8')).toContain('Depth 2, step 3 of 8: back');

    await tab.button('Step back').click();
    await tab.button("Watch Dijkstra's algorithm").click();
    await caption.toBe('Settled 1 of 7');
    await tab.button('Stop watching').click();
    await tab.headline().toBe('4 steps');
    expect(await tab.page.evaluate(() => document.activeElement.textContent)).toBe('Watch the search');
  });

  it('plays by itself, pauses, and goes faster when told', async () => {
    const tab = await world.open('/', { reducedMotion: 'no-preference' });
    await tab.paste(`S${'.'.repeat(298)}E`);
    await tab.headline().toBe('299 steps');
    await tab.button('Watch the search').click();
    await tab.page.getByLabel('Speed').selectOption('2');
    await tab.shows('#maze-search').toMatch(/forward/);
    await tab.button('Pause').click();
    const paused = await tab.page.textContent('#maze-search');
    await tab.page.getByLabel('Speed').selectOption('2000');
    expect(await tab.page.textContent('#maze-search')).toBe(paused);
    await tab.button('Play').click();
    await tab.shows('#maze-search').toBe('Found a path. Greatest depth 300');
  });

  it('follows the maze on show and its rules, and says when it is too large', async () => {
    const tab = await world.open('/');
    await tab.choose('test1.dat', readFileSync('examples/test1.dat'));
    await tab.button('Watch the search').click();
    await tab.shows('#maze-search').toContain('of 4');
    await tab.page.getByLabel('Speed').selectOption('2');
    await tab.button(/^Next/).press('Enter');
    await tab.shows('#maze-search').toContain('of 20');
    expect([await tab.page.getByLabel('Speed').inputValue(), await tab.page.locator('.pager :focus').count()]).toEqual([
      '2',
      1,
    ]);
    await tab.page.getByLabel('Diagonals').check();
    await tab.headline().toBe("Dijkstra's algorithm");
    await tab.paste(JSON.stringify({ grid: Array(201).fill('.'.repeat(200)), start: [0, 0], end: [1, 1] }));
    await tab.detail().toContain('40,000');
    await tab.button('Stop watching').click();
    await tab.headline().toContain('step');
  });
});
