import { describe, expect, it } from 'vitest';
import { executablePath, PHONE, useBrowser } from '../support/page.ts';
import { useService } from '../support/service.ts';

const service = useService();
const FRAMELESS = '2 1 1 0 1 0\n0 0 1 1 1 0\n0 1 1 0 0 0\n0 1 0 1 1 3\n0 1 1 1 0 0';

describe.skipIf(!executablePath)('choices', () => {
  const world = useBrowser(service);

  it.each([undefined, PHONE])('are pictures of their readings, and one press picks one', async (screen) => {
    const tab = await world.open('/', screen);
    await tab.paste(FRAMELESS);
    await tab.headline().toBe("This can't be solved as it is");
    const pictures = await tab.page
      .locator('.choices image')
      .evaluateAll((all) => all.map((each) => each.href.baseVal));
    expect(new Set(pictures).size).toBe(2);
    await tab.button('walls "0", from [0, 0] to [3, 5]').click();
    await tab.headline().toBe('12 steps');
    expect(await tab.curl()).toMatch(/^abc/);
    await tab.button('Undo').click();
    await tab.button('walls "1", from [0, 0] to [3, 5]').click();
    await tab.headline().toBe('No path exists');
  });

  it('lead to the other view', async () => {
    const tab = await world.open('/#ball');
    await tab.paste('S...#\n..G..\n#....');
    await tab.button(/as a maze$/).click();
    await tab.headline().toBe('3 steps');
    expect(tab.page.url()).toMatch(/#maze$/);
  });

  it('give a maze of rooms its ends, and its path runs through the rooms', async () => {
    const tab = await world.open('/');
    await tab.paste(' _ _ _\n|_ _  |\n|_ _ _|');
    await tab.button(/from room \[0, 0\] to \[1, 2\]/).click();
    await tab.headline().toBe('3 steps from room to room');
    const isPath = await tab.page.locator('canvas').evaluate((canvas) => {
      const [red, , blue] = canvas
        .getContext('2d')
        .getImageData((canvas.width * 5.5) / 7, canvas.height / 2, 1, 1).data;
      return blue > red + 100;
    });
    expect(isPath).toBe(true);
  });
});
