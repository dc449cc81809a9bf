import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { startGame } from './support/games.ts';
import { eventually, launch } from './support/processes.ts';
import { findProgram } from './support/programs.ts';
import { useService } from './support/service.ts';

const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');
const service = useService();
const ARROWS = { N: 'ArrowUp', S: 'ArrowDown', E: 'ArrowRight', W: 'ArrowLeft' };

describe.skipIf(!executablePath)('in Chromium', () => {
  let [browser, page] = [];
  let faults = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    await page.context().close();
    expect(faults).toEqual([]);
  });

  async function open(path, options = {}) {
    faults = [];
    page = await (await browser.newContext({ reducedMotion: 'reduce', ...options })).newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
    page.on(
      'request',
      (request) =>
        request.url().includes(service.origin) || request.url().startsWith('data:') || faults.push(request.url()),
    );
    await page.goto(service.origin + path);
  }
  const shows = (selector) => eventually(() => page.locator(selector).textContent({ timeout: 1000 }));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  async function runCurl(view) {
    const running = launch('bash', ['--norc', '-c', await page.textContent(`#${view}-curl`)]);
    await running.exit;
    return running.stdout;
  }
  async function drag(view, cols, from, to) {
    const { x, y, width } = await page.locator(`#${view}-canvas`).boundingBox();
    const at = ([row, col]) => [x + ((col + 0.5) * width) / cols, y + ((row + 0.5) * width) / cols];
    await page.mouse.move(...at(from));
    await page.mouse.down();
    await page.mouse.move(...at(to));
    await page.mouse.up();
  }

  describe('the maze', () => {
    it('is pasted, then edited by pointer and by keyboard, and its curl command works', async () => {
      await open('/');
      await shows('#maze-status').toContain('steps');
      await page.fill('#maze-load textarea', "Ada's $HOME maze\nS....\n.....\n....E");
      await shows('#maze-status').toBe('6 steps');
      expect(await runCurl('maze')).toMatch(/^a.*g\n$/s);

      await page.click('text=Edit this maze');
      await drag('maze', 5, [2, 4], [0, 4]);
      await shows('#maze-status').toBe('4 steps');
      await drag('maze', 5, [0, 2], [2, 2]);
      await shows('#maze-status').toBe('No path exists');
      await press('ArrowRight', 'ArrowRight', 'ArrowDown', 'Space');
      await shows('#maze-status').toBe('6 steps');
      expect(JSON.parse(await runCurl('maze')).results[0].steps).toBe(6);
    });

    it('edits a maze with the walls that were inferred', async () => {
      await open('/#maze');
      await page.fill('#maze-load textarea', '00000\n02030\n01110\n00000');
      await shows('#maze-status').toBe('4 steps');
      await page.click('text=Edit this maze');
      await shows('#maze-curl').toContain('"#####"');
      await shows('#maze-status').toBe('4 steps');
    });

    it('takes a dropped file, and shows an error beside its cause', async () => {
      await open('/#ball');
      await page.evaluate(
        (text) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], 'my test.dat'));
          dispatchEvent(new DragEvent('drop', { dataTransfer }));
        },
        readFileSync('examples/test1.dat', 'utf8'),
      );
      await shows('#maze-status').toBe('2 of 3 mazes solved');
      await shows('#maze-curl').toContain("--data-binary '@my test.dat'");
      await page.fill('#maze-load textarea', 'S.\n<E');
      await shows('#maze-load label:has(textarea) + .error').toContain('Line 2: "<"');
    });
  });

  describe('the ball', () => {
    it('steps through all shortest paths, and follows the rules', async () => {
      await open('/#ball');
      await shows('#ball-status').toContain('Shortest path 1');
      await page.click('#ball-clear');
      await shows('#ball-status').toBe('No path exists');
      await drag('ball', 14, [6, 9], [9, 13]);
      await shows('#ball-status').toBe('Shortest path 1 of 2: 2 rolls, distance 22');
      await page.click('#ball-next');
      await shows('#ball-status').toContain('2 of 2');
      await page.selectOption('[name=edge]', 'drop');
      await shows('#ball-status').toBe('No path exists');
    });

    it('makes a puzzle that the arrow keys solve', async () => {
      await open('/#ball');
      const made = page.waitForResponse('**/roll/generate');
      await page.click('text=Generate and try');
      const { moves } = (await service.post('/roll', await (await made).json())).json;
      await shows('#ball-status').toContain('It can be done');
      await press(...moves.map(({ direction }) => `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`));
      await shows('#ball-status').toContain('the fewest possible');
    });
  });

  describe('the dungeon', () => {
    async function begin(name) {
      await shows('#dungeon-status').toContain('Turn 0');
      await page.fill('[name=name]', name);
      await page.press('[name=name]', 'Enter');
      await shows('#dungeon-status').toContain(name);
      return (await service.get(`/sessions/${await page.evaluate(() => localStorage['mazeway-game'])}/hint`)).json
        .directions;
    }

    it('is played by keyboard, with a hint, across a reload', async () => {
      await open('/#dungeon');
      const [first, ...rest] = await begin('<b>Ada</b>');
      await press('h');
      await shows('#dungeon-status').toContain(`go ${first}`);
      await press(first.toLowerCase());
      await shows('#dungeon-status').toContain('Turn 1');
      await page.reload();
      await shows('#dungeon-status').toContain('Turn 1: <b>Ada</b>');
      await press(...rest.map((heading) => ARROWS[heading]));
      await shows('#dungeon-status').toContain('reached the end');
    });

    it('is played by touch on a dark phone, where no view is wider than the screen', async () => {
      await open('/#dungeon', {
        viewport: { width: 360, height: 700 },
        hasTouch: true,
        isMobile: true,
        colorScheme: 'dark',
      });
      for (const heading of await begin('Ada')) await page.locator(`#dungeon-pad [value=${heading}]`).tap();
      await shows('#dungeon-status').toContain('reached the end');
      await page.fill('[name=interconnectivity]', '999');
      await page.tap('#dungeon-settings button');
      await shows('label:has([name=interconnectivity]) + .error').toContain('at most');
      for (const view of ['maze', 'ball', 'dungeon']) {
        await page.tap(`nav [href="#${view}"]`);
        await shows(`#${view}-status`).toMatch(/\w/);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      }
    });
  });

  it('the reference lists the operations', async () => {
    await open('/docs');
    await shows('#operations-mazes-solveMaze').toContain('Find a path');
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
    await open('/health');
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
    await open('/health');
    await page.setContent(text);
    const boxes = await page
      .locator('g[text-anchor] > text')
      .evaluateAll((texts) => texts.map((each) => each.getBoundingClientRect().toJSON()));
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom - 2;
    expect(boxes.length).toBeGreaterThan(count);
    expect(boxes.filter((box, i) => boxes.slice(0, i).some((other) => meet(box, other)))).toEqual([]);
  });
});
