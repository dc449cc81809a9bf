import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { generateMaze, solveMaze, solveRoll } from '../../src/index.ts';
import { executablePath } from '../support/page.ts';
import { eventually } from '../support/processes.ts';

const MAZE = { grid: ['S..', '.#.', '.#E'], algorithm: 'dfs', trace: true };
const BOARD = { grid: ['A--#', '----', '--B-'], trace: true };

/** With every animation stopped at that second. */
const seek = (page, seconds) =>
  page.evaluate((ms) => {
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = ms;
    }
  }, seconds * 1000);

/** The colours that are painted at the middle of each cell, from the top layer down, as the names of what they show. */
const lookOf = (page, { rows, cols }) =>
  page.evaluate(
    ([rows, cols]) => {
      const signs = {
        'rgb(0, 121, 90)': '@',
        'rgb(0, 114, 178)': 'P',
        'rgb(86, 180, 233)': 'o',
        'rgb(204, 121, 167)': '-',
      };
      const { x, y, width } = document.querySelector('g rect').getBoundingClientRect();
      const signAt = (row, col) =>
        document
          .elementsFromPoint(x + ((col + 0.5) * width) / cols, y + ((row + 0.5) * width) / cols)
          .map((element) => signs[getComputedStyle(element).stroke])
          .find(Boolean) ?? '.';
      const lineOf = (row) => Array.from({ length: cols }, (_, col) => signAt(row, col)).join('');
      const captions = [...document.querySelectorAll('text:not([font-weight])')].filter(
        (text) => getComputedStyle(text).visibility === 'visible',
      );
      return [
        ...Array.from({ length: rows }, (_, row) => lineOf(row)),
        ...captions.map((text) => text.textContent),
      ].join('/');
    },
    [rows, cols],
  );

describe.skipIf(!executablePath)('a picture that plays', () => {
  let [browser] = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  });
  afterAll(() => browser.close());
  async function open(html, options) {
    const page = await browser.newPage(options);
    await page.setContent(html);
    return page;
  }

  it('shows each step of the search, and then the path', async () => {
    const page = await open(solveMaze({ ...MAZE, format: 'svg' }));
    const looks = [];
    for (let step = 0; step < 10; step++) {
      await seek(page, 0.5 + (step + 0.5) / 8);
      looks.push(await lookOf(page, { rows: 3, cols: 3 }));
    }
    expect(looks).toEqual([
      '@../.../.../Depth 1, step 0 of 8: start',
      'o../@../.../Depth 2, step 1 of 8: forward',
      'o../o../@../Depth 3, step 2 of 8: forward',
      'o../@../-../Depth 2, step 3 of 8: back',
      '@../-../-../Depth 1, step 4 of 8: back',
      'o@./-../-../Depth 2, step 5 of 8: forward',
      'oo@/-../-../Depth 3, step 6 of 8: forward',
      'ooo/-.@/-../Depth 4, step 7 of 8: forward',
      'ooo/-.o/-.@/Depth 5, step 8 of 8: forward',
      'PPP/-.P/-.P/4 steps',
    ]);
  });

  it('with reduced motion is the last frame, even where a frame takes several steps', async () => {
    const file = generateMaze({ rows: 41, cols: 41, algorithm: 'kruskal', seed: 2, format: 'text' });
    for (const svg of [solveMaze({ file, trace: true, format: 'svg' }), solveRoll({ ...BOARD, format: 'svg' })]) {
      const [playing, still] = [await open(svg), await open(svg, { reducedMotion: 'reduce' })];
      await seek(playing, Number(/animation:([\d.]+)s/.exec(svg)[1]) - 1);
      expect(await still.evaluate(() => document.getAnimations().length)).toBe(0);
      expect((await still.screenshot()).equals(await playing.screenshot())).toBe(true);
    }
  });

  it('rolls the ball along its path, and nowhere else', async () => {
    const page = await open(solveRoll({ ...BOARD, format: 'svg' }));
    const cells = new Set();
    for (let seconds = 0; seconds < 2.2; seconds += 0.05) {
      await seek(page, seconds);
      const cell = await page.evaluate(() => {
        const { e, f } = new DOMMatrix(getComputedStyle(document.querySelector('circle[class]')).transform);
        return String([f, e].map((pixels) => Math.floor(pixels / 44)));
      });
      cells.add(cell);
    }
    expect([...cells]).toEqual(solveRoll(BOARD).path.map(String));
  });

  it('plays in an <img>, where no script runs', async () => {
    for (const svg of [solveMaze({ ...MAZE, format: 'svg' }), solveRoll({ ...BOARD, format: 'svg' })]) {
      const page = await open(`<img src="data:image/svg+xml,${encodeURIComponent(svg)}">`);
      const frames = new Set();
      await eventually(async () => frames.add(String(await page.screenshot())).size > 2).toBe(true);
    }
  });
});
