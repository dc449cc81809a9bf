import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { startFaultyProxy } from './faulty-proxy.ts';
import { eventually, launch, scratchFolder } from './processes.ts';
import { findProgram } from './programs.ts';
import { NEWER_THAN_SAFARI_16, removeNames } from './safari-16.ts';

export const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');
export const LAPTOP = { viewport: { width: 1366, height: 680 } };
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** How many pixels of the board have one of the page's colours. `part` is in shares of the board. It runs in the page. */
export function pixelsOf(canvas, colour, part = { top: 0, left: 0, height: 1, width: 1 }) {
  const hex = getComputedStyle(canvas).getPropertyValue(`--${colour}`).trim();
  const rgb = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  const { width, height } = canvas;
  const box = [part.left * width, part.top * height, part.width * width, part.height * height];
  const { data } = canvas.getContext('2d').getImageData(...box);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += rgb.every((each, i) => data[at + i] === each);
  return count;
}

/** A page, with what the tests ask of it. */
function tabOf(page) {
  const view = () => /^#(ball|dungeon|watch)/.exec(new URL(page.url()).hash)?.[1] ?? 'maze';
  const shows = (selector) => eventually(() => page.locator(selector).textContent({ timeout: 1000 }));
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });

  async function pointOf([row, col]) {
    const canvas = page.locator(`#${view()}-canvas`);
    const { x, y, width } = await canvas.locator('..').boundingBox();
    const label = await canvas.getAttribute('aria-label');
    const cell = width / (tab.cols ?? /(\d+) columns/.exec(label)[1]);
    return [x + (col + 0.5) * cell, y + (row + 0.5) * cell];
  }

  async function saved(name) {
    const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  const tab = {
    page,
    /** Of a board whose label doesn't tell. */
    cols: undefined,
    shows,
    button,
    pointOf,
    saved,
    /** Once the server has answered. */
    headline: () => shows('.status h2[aria-busy=false]'),
    detail: () => shows('.status .detail'),
    unfold: (title) => page.locator('summary', { hasText: title }).click(),
    paste: (text) => page.fill(`#${view()}-load textarea`, text),
    choose: (name, text) =>
      page.setInputFiles(`#${view()}-file`, { name, mimeType: 'text/plain', buffer: Buffer.from(text) }),
    click: async (at) => page.mouse.click(...(await pointOf(at))),
    tap: async (at) => page.touchscreen.tap(...(await pointOf(at))),
    async fill(fields) {
      for (const [name, value] of Object.entries(fields)) await page.fill(`[name=${name}]`, String(value));
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async drag(from, to) {
      await page.mouse.move(...(await pointOf(from)));
      await page.mouse.down();
      await page.mouse.move(...(await pointOf(to)));
      await page.mouse.up();
    },
    async swipe(from, to) {
      const [session, a, b] = await Promise.all([page.context().newCDPSession(page), pointOf(from), pointOf(to)]);
      for (let i = 0; i <= 8; i++) {
        const touchPoints = [{ x: a[0] + ((b[0] - a[0]) * i) / 8, y: a[1] + ((b[1] - a[1]) * i) / 8 }];
        await session.send('Input.dispatchTouchEvent', { type: i === 0 ? 'touchStart' : 'touchMove', touchPoints });
      }
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    },
    drop: (name, text) =>
      page.evaluate(
        (file) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
          dispatchEvent(new DragEvent('drop', { dataTransfer }));
        },
        { name, bytes: [...Buffer.from(text)] },
      ),
    pixels: (colour, part) =>
      page.evaluate(`(${pixelsOf})(document.querySelector('canvas'), '${colour}', ${JSON.stringify(part)})`),
    isOnScreen: (selector) =>
      page.locator(selector).evaluate((element) => {
        const { top, bottom, left, width } = element.getBoundingClientRect();
        const isOnTop = element.contains(document.elementFromPoint(left + width / 2, (top + bottom) / 2));
        return top >= 0 && bottom <= innerHeight && isOnTop;
      }),
    async copied(within) {
      await within.getByRole('button', { name: /^Cop/ }).click();
      await within.getByRole('button', { name: 'Copied' }).waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
    /** Copies the command and runs it, in a folder that holds only what its box offers to save. */
    async curl(id = view()) {
      const [cwd, box] = [scratchFolder(), page.locator(`.curl:has(#${id}-curl)`)];
      for (const label of await box.getByRole('button', { name: /^Save/ }).allTextContents()) {
        const { name, bytes } = await saved(label);
        writeFileSync(join(cwd, name), bytes);
      }
      const running = launch('bash', ['--norc', '-c', `set -o pipefail; ${await tab.copied(box)}`], { cwd });
      expect(await running.exit, running.stderr).toBe(0);
      tab.cwd = cwd;
      return running.stdout;
    },
  };
  return tab;
}

/**
 * A browser for one file of tests, with nothing newer than Safari 16 has. Each test has a proxy of its own, and fails if a page
 * throws or reaches anywhere else.
 */
export function useBrowser(service) {
  let [browser, faults] = [];
  const world = {
    proxy: undefined,
    /** In a new browser profile, unless it is to be a second tab `beside` another. */
    async open(path, { beside, ...options } = {}) {
      const permissions = ['clipboard-read', 'clipboard-write'];
      const context =
        beside?.page.context() ??
        (await browser.newContext({ reducedMotion: 'reduce', permissions, ...LAPTOP, ...options }));
      const page = await context.newPage();
      await page.addInitScript(removeNames, NEWER_THAN_SAFARI_16);
      page.on('pageerror', (error) => faults.push(error.stack));
      page.on('console', (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
      page.on('request', (request) => {
        const url = request.url();
        if (!url.includes(world.proxy.origin) && !url.startsWith('data:')) faults.push(url);
      });
      await page.goto(new URL(path, world.proxy.origin).href);
      return tabOf(page);
    },
  };
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  });
  afterAll(() => browser.close());
  beforeEach(async () => {
    faults = [];
    world.proxy = await startFaultyProxy(service.origin);
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    world.proxy.close();
    expect(faults).toEqual([]);
  });
  return world;
}
