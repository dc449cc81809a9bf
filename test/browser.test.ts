import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { startGame } from './support/games.ts';
import { executablePath, useBrowser } from './support/page.ts';
import { useService } from './support/service.ts';

const service = useService();

describe.skipIf(!executablePath)('in Chromium', () => {
  const { open } = useBrowser(service);

  it('the reference lists the operations', async () => {
    const { shows } = await open('/docs');
    await shows('#operations-mazes-solveMaze').toContain('Find a path');
  });

  it.each(['text/plain', 'multipart/form-data'])("the reference's example of a verdict works as %s", async (type) => {
    const { page, button, shows } = await open('/docs');
    await page.click('#operations-ball-verifyRoll .opblock-summary-control');
    await button('Try it out').click();
    await page.getByLabel('Request content type').selectOption(type);
    if (type !== 'text/plain') await page.setInputFiles('.opblock input[type=file]', 'examples/board.txt');
    await button('Execute').click();
    await shows('.live-responses-table tbody .response-col_status').toBe('200');
  });

  it("every picture is well-formed, and a player's name stays text", async () => {
    const name = '</text><script>alert(1)</script>&"';
    const games = await Promise.all(
      [{ name, wrapping: true }, { fog: true }, { monsters: 3 }].map((settings) => startGame(service, settings)),
    );
    const board = readFileSync('examples/ice.txt');
    const posts = [
      ['/maze/solve', readFileSync('examples/test1.dat')],
      ['/maze/solve', { grid: ['S~#E'], costs: { '~': 3 }, closest: true }],
      ['/maze/generate'],
      ['/roll', board],
      ['/roll', { rows: 1e9, cols: 1e9, start: [0, 0], end: [0, 4], walls: [[0, 5]] }],
      ['/roll/analyze', board],
      ['/roll/generate'],
      ['/roll/pack', { sandCount: 2, holeCount: 2, solved: true, seed: name }],
      ['/roll', { rows: 1e9, cols: 1e9, start: [0, 0], end: [0, 4], sand: [[0, 4]], holes: [[5, 5]] }],
      ['/maze/generate', { suite: true, style: 'thin' }],
    ];
    const pictures = await Promise.all([
      ...games.map((game) => game.get('?format=svg')),
      ...posts.map(([path, body]) => service.post(`${path}?format=svg`, body)),
    ]);
    const { page } = await open('/health');
    const parsed = await page.evaluate(
      (texts) =>
        texts
          .map((text) => new DOMParser().parseFromString(text, 'image/svg+xml'))
          .map((svg) => [svg.querySelectorAll('parsererror, script').length, svg.documentElement.textContent]),
      pictures.map(({ text }) => text),
    );
    expect(parsed.map(([strays]) => strays)).toEqual(pictures.map(() => 0));
    expect(parsed[0][1]).toContain(name);
    expect(pictures.map(({ text }) => text).join()).not.toMatch(/NaN|undefined|Infinity/);
  });

  it.each([20, 30])('the captions of an answer key of %i puzzles keep apart', async (count) => {
    const pack = { count, rows: 12, cols: 12, minRolls: 3, maxRolls: 22, solved: true, seed: 9 };
    const { text } = await service.post('/roll/pack?format=svg', pack);
    const { page } = await open('/health');
    await page.setContent(text);
    const boxes = await page
      .locator('g[text-anchor] > text')
      .evaluateAll((texts) => texts.map((each) => each.getBoundingClientRect().toJSON()));
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom - 2;
    expect(boxes.length).toBeGreaterThan(count);
    expect(boxes.filter((box, i) => boxes.slice(0, i).some((other) => meet(box, other)))).toEqual([]);
  });
});
