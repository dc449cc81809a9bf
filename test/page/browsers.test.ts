// Other browsers than Chromium. The page's other tests run there without what Safari 16 lacks; these run in Safari's engine.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createGame } from '../../src/index.ts';
import { pixelsOf } from '../support/page.ts';
import { eventually, freePort, launch } from '../support/processes.ts';
import { findProgram } from '../support/programs.ts';
import { useService } from '../support/service.ts';

const service = useService();
const [driver, xvfb] = [findProgram('WebKitWebDriver'), findProgram('xvfb-run')];
const ARROWS = { N: '\ue013', S: '\ue015', E: '\ue014', W: '\ue012' };

it('the script has no lookbehind in its patterns, which Safari before 16.4 fails to load', () => {
  expect(readFileSync('dist/web/main.js', 'utf8').match(/.{0,20}\(\?<[=!].{0,20}/g)).toBe(null);
});

describe.skipIf(!driver || !xvfb)('in WebKit', () => {
  let [running, session] = [];

  /** One command of the WebDriver protocol. */
  async function command(path, body, method = 'POST') {
    const { value } = await (await fetch(session + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const run = (script, ...args) => command('/execute/sync', { script: `return (${script})(...arguments)`, args });
  const shows = (selector) => eventually(() => run((each) => document.querySelector(each)?.textContent, selector));
  const pixels = (colour) => run(`(name) => (${pixelsOf})(document.querySelector('canvas'), name)`, colour);
  const find = async (xpath) => Object.values(await command('/element', { using: 'xpath', value: xpath }))[0];
  const click = async (text) => command(`/element/${await find(`//button[.="${text}"]`)}/click`, {});
  const type = async (xpath, text) => command(`/element/${await find(xpath)}/value`, { text });
  const open = (path) => command('/url', { url: service.origin + path });

  beforeAll(async () => {
    const port = await freePort();
    running = launch(xvfb, ['--auto-servernum', driver, `--port=${port}`], { detached: true });
    session = `http://127.0.0.1:${port}`;
    await eventually(async () => (await command('/status', undefined, 'GET')).ready).toBe(true);
    session += `/session/${(await command('/session', { capabilities: {} })).sessionId}`;
  });
  afterAll(async () => {
    await command('', undefined, 'DELETE').finally(() => process.kill(-running.child.pid));
  });

  it('a maze is drawn, typed in and edited', async () => {
    await open('/#maze');
    await shows('#maze-status').toBe('66 steps');
    expect(await pixels('path')).toBeGreaterThan(0);
    await type('//*[@id="maze-box"]', 'S.E');
    await shows('#maze-status').toBe('2 steps');
    await type('//canvas', `${ARROWS.E} `);
    await shows('#maze-status').toBe('No path exists');
    expect(await pixels('path')).toBe(0);
  });

  it('the ball is rolled', async () => {
    await open('/#ball');
    await shows('#ball-status').toBe('8 rolls, distance 36');
    await click('Try it yourself');
    await type('//canvas', ARROWS.S);
    await shows('#ball-status').toContain('1 roll, and stuck');
    expect(await pixels('path')).toBeGreaterThan(0);
  });

  it('a dungeon is won, and one is watched live', async () => {
    const { directions } = createGame({ seed: 7 }).hint();
    const [played, watched] = await Promise.all(
      [1, 2].map(async () => (await service.post('/sessions', { seed: 7 })).json),
    );
    await run((id) => localStorage.setItem('mazeway-game', id), played.id);
    await open('/#dungeon');
    await shows('#dungeon-status').toContain('Turn 0');
    await type('//canvas', directions.map((heading) => ARROWS[heading]).join(''));
    await shows('#dungeon-status').toContain(`Won in ${directions.length} moves`);

    await open(`/#watch/${watched.watchKey}`);
    await shows('#watch-link').toContain('live');
    await service.post(`/sessions/${watched.id}/move`, directions[0]);
    await shows('#watch-status').toContain('Turn 1');
    expect(await pixels('cave')).toBeGreaterThan(0);
  });
});
