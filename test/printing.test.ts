// Booklets as Chromium prints them. A page is laid out anew for paper, so only the PDF shows what a reader gets.
import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';
import { afterAll, describe, expect, it } from 'vitest';
import { generateMaze, generatePack } from '../src/index.ts';
import { findProgram } from './support/programs.ts';

const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');
const pdftotext = findProgram('pdftotext');
/** In points. A printer leaves about 5 mm blank. */
const MARGIN = 28;

/** For each page, its size and the box of each word. The letters of the ends are words too. */
function pagesIn(pdf) {
  const xml = String(execFileSync(pdftotext, ['-bbox', '-', '-'], { input: pdf }));
  return xml
    .split('<page ')
    .slice(1)
    .map((page) => {
      const [width, height] = page.match(/[\d.]+/g).map(Number);
      const words = [...page.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)].map(
        ([, left, top, right, bottom, text]) => ({ left: +left, top: +top, right: +right, bottom: +bottom, text }),
      );
      return { width, height, words };
    });
}

describe.skipIf(!executablePath || !pdftotext)('a printed booklet', () => {
  const launched = executablePath && pdftotext && chromium.launch({ executablePath });
  afterAll(async () => (await launched).close());

  async function printed(html, format) {
    const page = await (await launched).newPage();
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.setContent(html);
    const pages = pagesIn(await page.pdf({ format }));
    await page.close();
    expect([pages.length, requests]).toEqual([html.split('<section').length - 1, []]);
    pages.forEach(({ width, height, words }, i) => {
      const isInside = ({ left, top, right, bottom }) => Math.min(left, top, width - right, height - bottom) > MARGIN;
      expect(words.filter((word) => !isInside(word))).toEqual([]);
      expect(words.toSorted((a, b) => a.top - b.top).at(-1).text).toBe(String(i + 1));
    });
    return pages;
  }

  describe.each(['A4', 'Letter'])('on %s', (paper) => {
    it.each([
      { perPage: 1 },
      { perPage: 2, rows: 61, cols: 21 },
      { perPage: 4, rows: 9, cols: 61 },
      { perPage: 6, title: 'W'.repeat(64) },
      { perPage: 12 },
    ])('has every maze whole, between its number and the next: %j', async (settings) => {
      const pages = await printed(generateMaze({ ...settings, count: 13, seed: 1, format: 'html' }), paper);
      const wordsOn = ({ words }, text) => words.filter((word) => word.text === text);
      for (const page of pages) {
        // S and E are in opposite corners, so from the top down each row has its numbers, its starts and its ends.
        // The first S may be in the rules.
        const marks = ['No.', 'S', 'E'].flatMap((text) => wordsOn(page, text)).sort((a, b) => a.top - b.top);
        expect(
          marks
            .map(({ text }) => text[0])
            .join('')
            .replace(/^S/, ''),
        ).toMatch(/^(NSE|N{2}S{2}E{2}|N{3}S{3}E{3}|N{4}S{4}E{4})+$/);
      }
      expect(pages.flatMap((page) => wordsOn(page, 'E'))).toHaveLength(26);
    });

    it('has captions of 10 points or more in the key of a pack', async () => {
      const pages = await printed(generatePack({ count: 13, perPage: 12, seed: 1, format: 'html' }), paper);
      const moves = pages.slice(2).flatMap(({ words }) => words.filter(({ text }) => /^[RDLU]+$/.test(text)));
      expect(moves.length).toBeGreaterThanOrEqual(13);
      expect(Math.min(...moves.map(({ top, bottom }) => bottom - top))).toBeGreaterThanOrEqual(10);
    });
  });
});
