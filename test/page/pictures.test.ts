import { describe, expect, it } from 'vitest';
import { asPng, BLACK, drawSquare, squareMaze, WHITE, withCell } from '../support/bitmaps.ts';
import { executablePath, PHONE, useBrowser } from '../support/page.ts';
import { asBmp, asGif } from '../support/picture-styles.ts';
import { eventually } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService();
const { rows, way } = squareMaze(6, 9);
const closed = withCell(withCell(rows, way[0], '#'), way.at(-1), '#');
const [first, last] = [way[1], way.at(-2)];
/** In `drawSquare`'s own sizes. */
const middleOf = (room) => room.map((at) => 8 + (at >> 1) * 12 + 7);

describe.skipIf(!executablePath)('a picture in the page', () => {
  const world = useBrowser(service);

  async function opened(bitmap, { screen, as = asPng } = {}) {
    const tab = await world.open('/', screen);
    await tab.drop('maze', as(bitmap));
    tab.cols = bitmap.width;
    await tab.page.getByLabel('The picture of the maze').waitFor();
    // A refusal takes more room than an answer, and moves the board.
    await tab.headline().toMatch(/\w/);
    return tab;
  }

  it.each([undefined, PHONE])('that is refused can be clicked, and shows its choices', async (screen) => {
    const tab = await opened(drawSquare(closed), { screen });
    await tab.detail().toContain('Click or tap the start, and then the end.');
    expect(await tab.page.locator('.choices circle').count()).toBe(2);
    await tab.button(/^walls "dark", from/).click();
    await tab.headline().toMatch(/^A route of \d+ pixels/);
    expect(await tab.page.textContent('#maze-curl')).toMatch(/start=.*end=/);
  });

  it('has a switch for the tone of its walls', async () => {
    // Thick light walls could be wide corridors between thin dark ones.
    const tab = await opened(drawSquare(rows, { wall: 14, corridor: 5, colours: { '#': WHITE, '.': BLACK } }));
    await tab.detail().toContain('could be its dark parts or its light ones');
    await tab.button('Light walls').click();
    await tab.detail().toContain('Read as: walls "light"');
    expect(await tab.page.inputValue('[name=wallTone]')).toBe('light');
    expect(await tab.page.textContent('#maze-curl')).toContain('wallTone=light');
    await tab.page.selectOption('[name=wallTone]', 'dark');
    await eventually(() => tab.button('Dark walls').getAttribute('aria-pressed')).toBe('true');
  });

  it('takes the other mark for the end when the start is put on the red one', async () => {
    const tab = await opened(drawSquare(withCell(withCell(closed, first, 'S'), last, 'E')));
    await tab.headline().toContain('A route of');
    await tab.click(middleOf(last));
    await tab.detail().toContain(
      `to [${middleOf(first)
        .map((at) => at - 1)
        .join(', ')}] by the marks`,
    );
  });

  it('waits for the end when its only mark is clicked', async () => {
    const tab = await opened(drawSquare(withCell(closed, first, 'S')));
    await tab.click(middleOf(first));
    await tab.detail().toContain('shows no end');
    await tab.click(middleOf(last));
    await tab.detail().toContain('as given');
  });

  it.each([asBmp, asGif])('may be a BMP or a GIF', async (as) => {
    const tab = await opened(drawSquare(rows), { as });
    await tab.headline().toMatch(/^A route of \d+ pixels/);
    expect(await tab.page.evaluate(() => 'Buffer' in globalThis)).toBe(false);
  });
});
