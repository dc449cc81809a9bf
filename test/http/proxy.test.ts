import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { clientOf } from '../support/client.ts';
import { eventually, freePort, launch, scratchFolder } from '../support/processes.ts';
import { findProgram } from '../support/programs.ts';
import { useService } from '../support/service.ts';

const nginx = findProgram('nginx');
const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');

describe('behind a proxy', () => {
  const service = useService({ RATE_LIMIT: '2', TRUST_PROXY: '1', CORS_ORIGIN: 'https://example.com' });
  const from = (address) => ({ 'x-forwarded-for': address });

  it('limits each client apart, and never the probes', async () => {
    const answers = [];
    for (const address of ['192.0.2.1', '192.0.2.1', '192.0.2.9, 192.0.2.1', '192.0.2.2'])
      answers.push(await service.post('/roll', 'A-B\n', from(address)));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 429, 200]);
    expect([answers[2].type, Number(answers[2].headers['retry-after']) > 0]).toEqual([
      'text/plain; charset=utf-8',
      true,
    ]);
    for (const path of ['/health', '/ready', '/metrics'])
      expect((await service.get(path, from('192.0.2.1'))).status).toBe(200);
  });

  it('counts an address once, whatever its port', async () => {
    for (const addresses of [
      ['192.0.2.7:1', '192.0.2.7:2', '192.0.2.7'],
      ['[2001:db8::1]:1', '[2001:db8::1]', '2001:db8::1'],
    ]) {
      const statuses = [];
      for (const address of addresses) statuses.push((await service.post('/roll', 'A-B\n', from(address))).status);
      expect(statuses).toEqual([200, 200, 429]);
    }
  });

  it.each([
    ['/a/b/', '/a/b', 11],
    ['//example.org', '', 12],
    ['/$(id)', '', 13],
    ['/../x', '', 14],
  ])('takes the prefix %j as %j', async (given, prefix, client) => {
    const sent = { ...from(`192.0.2.${client}`), 'x-forwarded-prefix': given, origin: 'https://example.com' };
    const { headers, text } = await service.post('/sessions', 'name=Ada', sent);
    expect(headers.location.replace(/\w+$/, '')).toBe(`${prefix}/sessions/`);
    expect(text).toContain(`curl ${service.origin}${headers.location}/move`);
    expect(parse((await service.get('/openapi.yaml', sent)).text).servers).toEqual([{ url: prefix || '/' }]);
  });

  it('allows the named origin only', async () => {
    const preflight = (origin) =>
      service.send('OPTIONS', '/sessions/abc', undefined, { origin, 'access-control-request-method': 'DELETE' });
    expect(await preflight('https://example.com')).toMatchObject({
      status: 204,
      headers: { 'access-control-allow-origin': 'https://example.com' },
    });
    expect((await preflight('https://example.org')).headers['access-control-allow-origin']).toBeUndefined();
    expect((await service.get('/nowhere', { origin: 'https://example.com', ...from('192.0.2.3') })).json.code).toBe(
      'not_found',
    );
  });
});

describe.skipIf(!nginx || !executablePath)("behind nginx, with the manual's recipe,", () => {
  const service = useService({ TRUST_PROXY: 'loopback' });
  let [base, running, browser] = [];
  const proxied = clientOf(() => base);

  beforeAll(async () => {
    const [folder, port] = [scratchFolder(), await freePort()];
    const recipe = /```nginx\n([^`]*)```/
      .exec(readFileSync('docs/running.md', 'utf8'))[1]
      .replace(':3000', `:${service.port}`);
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
      .map((name) => `${name}_temp_path ${folder};`)
      .join(' ');
    const server = `server { listen 127.0.0.1:${port}; ${recipe} }`;
    writeFileSync(
      join(folder, 'nginx.conf'),
      `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${temporary} ${server} }`,
    );
    running = launch(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
    base = `http://127.0.0.1:${port}/mazeway`;
    await eventually(async () => (await proxied.get('/health')).status).toBe(200);
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  });
  afterAll(async () => {
    await browser.close();
    running.child.kill();
  });

  it('gives addresses that work, and takes a large maze', async () => {
    const { headers, text } = await proxied.post('/sessions', 'name=Ada');
    const [, url, move] = /curl (\S+) -d (.)\n$/.exec(text);
    expect(url).toBe(`${new URL(headers.location, base)}/move`);
    expect((await proxied.post(url.slice(base.length), move)).text).toContain('Turn 1');
    expect((await proxied.post('/maze/solve?format=json', `S${'.'.repeat(2e6)}E\n`)).json.results[0].steps).toBe(
      2e6 + 1,
    );
  });

  it("lets a page follow a game from the link in its first answer, and says when it's gone", async () => {
    const { text } = await proxied.post('/sessions', 'name=<b>Ada&monsters=3&seed=4');
    const [id, link] = [/^id: (.*)/, /watch at (.*)/].map((pattern) => pattern.exec(text)[1]);
    const page = await browser.newPage();
    await page.goto(link);
    await eventually(() => page.textContent('#watch-news')).toContain('Turn 0: <b>Ada');
    await proxied.post(`/sessions/${id}/shoot`, 'S');
    await eventually(() => page.textContent('#watch-news')).toContain('shot south');
    await proxied.send('DELETE', `/sessions/${id}`);
    await eventually(() => page.textContent('#watch-link')).toContain('no game to watch');
  });

  it('serves the playground', async () => {
    const page = await browser.newPage();
    await page.goto(base);
    await eventually(() => page.textContent('#maze-status')).toContain('steps');
    expect(await page.textContent('#maze-curl')).toContain(`${base}/maze/solve`);
  });

  it.each(['/docs', '/docs/'])(
    'serves the reference at %s, where Execute works on the examples and on an upload',
    async (path) => {
      const page = await browser.newPage();
      await page.goto(base + path);
      async function execute(operation, fill = async () => {}) {
        const block = page.locator(`[id$="-${operation}"].opblock`);
        await block.locator('.opblock-summary-control').click();
        await block.getByRole('button', { name: 'Try it out' }).click();
        await fill(block);
        const [response] = await Promise.all([
          page.waitForResponse((each) => each.request().method() === 'POST'),
          block.getByRole('button', { name: 'Execute' }).click(),
        ]);
        expect([response.url().startsWith(`${base}/`), response.ok()]).toEqual([true, true]);
        // With many of them open, the page grows slow.
        await block.locator('.opblock-summary-control').click();
        return response.text();
      }
      const solved = await execute('solveMaze', async (block) => {
        await block.locator('.opblock-section-request-body select').first().selectOption('multipart/form-data');
        await block.locator('input[type=file]').first().setInputFiles('examples/test1.dat');
      });
      expect(solved).toBe(readFileSync('examples/test1.out', 'utf8'));
      if (path === '/docs/') return;
      for (const operation of ['verifyMaze', 'generateMaze', 'solveRoll', 'analyzeRoll', 'generateRoll'])
        await execute(operation);
      const { id } = JSON.parse(await execute('createSession'));
      expect(await execute('movePlayer', (block) => block.getByPlaceholder('id', { exact: true }).fill(id))).toContain(
        '"turn":1,',
      );
    },
  );
});
