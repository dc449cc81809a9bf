import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json';
import { readConfig } from '../../src/config.ts';
import { clientOf } from '../support/client.ts';
import { startGame } from '../support/games.ts';
import { eventually, freePort, launch, startInstance } from '../support/processes.ts';
import { metric, useService } from '../support/service.ts';
import { rawPost } from '../support/sockets.ts';

describe('the service', () => {
  const service = useService();

  it('answers its probes', async () => {
    expect((await service.get('/health')).json).toEqual({ status: 'ok' });
    expect((await service.get('/ready')).json).toMatchObject({ status: 'ready', store: 'up' });
  });

  it('names its release and its store in /ready, its first log line and its metrics', async () => {
    const build = { version: manifest.version, storeKind: 'memory' };
    const misspelt = await startInstance({ REDIS_URI: 'redis://localhost' });
    const [firstLine] = misspelt.stdout.split('\n');
    expect([(await misspelt.get('/ready')).json, JSON.parse(firstLine)]).toMatchObject([build, build]);
    expect((await misspelt.get('/metrics')).text).toContain(
      `\nmazeway_build_info{version="${manifest.version}",storeKind="memory"} 1\n`,
    );
    expect(/^## (\S+)/m.exec(readFileSync('CHANGELOG.md', 'utf8'))[1]).toBe(manifest.version);
  });

  it.each([
    ['GET', '/nowhere', 404, 'not_found'],
    ['GET', '/maze/solve', 405, 'method_not_allowed'],
    ['PUT', '/sessions/abc', 405, 'method_not_allowed'],
    ['POST', '/sessions//move?direction=N', 404, 'not_found'],
    ['GET', `/sessions/${'a'.repeat(500)}`, 404, 'not_found'],
    ['GET', '/sessions/%zz', 400, 'invalid_input'],
    ['GET', '/sessions/abc?fromat=text', 400, 'invalid_input'],
    ['GET', '/sessions/abc/hint?format=svg', 406, 'not_acceptable'],
    ['GET', '/docs/static/none.js', 404, 'not_found'],
    ['POST', `/roll?seed=${'a'.repeat(20_000)}`, 413, 'too_large'],
  ])('answers bad request %# as a problem', async (method, path, status, code) => {
    const answer = await service.send(method, path);
    expect([answer.status, answer.json.code]).toEqual([status, code]);
    if (status === 405) expect(answer.headers.allow).toMatch(/POST|GET, HEAD, DELETE/);
  });

  it('counts requests and games, and keeps the id of a game out of logs and metrics', async () => {
    const game = await startGame(service);
    await Promise.all([
      game.move('Q'),
      game.move('nonsense'),
      game.get('/mop'),
      game.get('/%zz'),
      service.send('PUT', game.path),
    ]);
    const { text } = await service.get('/metrics');
    expect(text).toContain('mazeway_requests_total{method="POST",route="/sessions/:id/move",status="200"} 1');
    expect(text).toContain('mazeway_request_duration_seconds_count{method="POST",route="/sessions/:id/move"} 3');
    expect(await metric(service, 'mazeway_live_games')).toBe(1);
    expect(await metric(service, 'mazeway_event_loop_delay_seconds')).toBeGreaterThanOrEqual(0);
    expect(service.logs.join()).toContain('"route":"/sessions/:id/move"');
    expect(text + service.logs.join()).not.toContain(game.first.id);
  });

  it("logs each request under its id, which is the caller's if that is a plain one", async () => {
    expect((await service.get('/health', { 'x-request-id': 'trace-1' })).headers['x-request-id']).toBe('trace-1');
    expect((await service.get('/health', { 'x-request-id': '<b>' })).headers['x-request-id']).toMatch(
      /^[\da-f]{8}-\d+$/,
    );
    expect(service.logs.join()).toContain('"reqId":"trace-1"');
  });

  it('sends no CORS headers, and trusts no proxy, unless told to', async () => {
    const { headers, text } = await service.post('/sessions', 'name=Ada', {
      origin: 'https://example.com',
      'x-forwarded-host': 'example.com',
      'x-forwarded-prefix': '/maze',
    });
    expect(headers['access-control-allow-origin']).toBeUndefined();
    expect(text).toContain(`curl ${service.origin}/sessions/`);
  });

  it('tells caches that answers depend on Accept, and that games are not to be kept', async () => {
    const game = await startGame(service);
    const ofGames = await Promise.all([game.get(), game.get('/map'), game.move('up'), service.get('/sessions/none')]);
    for (const { headers } of [...ofGames, await service.post('/roll', 'A-B\n'), await service.get('/nowhere')])
      expect(headers.vary).toMatch(/\baccept\b/);
    expect(ofGames.map(({ headers }) => headers['cache-control'])).toEqual(Array(4).fill('no-store'));
  });
});

describe('with CORS open to all', () => {
  const service = useService({ CORS_ORIGIN: '*' });

  it('lets a page read errors too', async () => {
    expect(
      (await service.get('/nowhere', { origin: 'https://example.org' })).headers['access-control-allow-origin'],
    ).toBe('*');
  });
});

describe('the process', () => {
  it('finishes a request in flight on SIGTERM, says that it is not ready, and exits 0', async () => {
    const instance = await startInstance();
    const exchange = rawPost(new URL(instance.origin).port, '/maze/generate', 17, 'rows=501');
    await exchange.sent;
    await instance.get('/health');
    instance.child.kill('SIGTERM');
    await eventually(async () => (await instance.get('/ready')).status).toBe(503);
    exchange.socket.write('&cols=501');
    expect(await instance.exit).toBe(0);
    await eventually(() => exchange.socket.closed).toBe(true);
    expect(exchange.received).toMatch(/^HTTP\/1.1 200/);
    expect(exchange.received.match(/^[.*]{501}$/gm)).toHaveLength(501);
  });

  it('exits 0 after a connection with pipelined requests has broken', async () => {
    const instance = await startInstance({ TIMEOUT_MS: '10000' });
    const { socket } = rawPost(
      new URL(instance.origin).port,
      '/maze/generate?rows=5000&cols=5000',
      0,
      'GET /health HTTP/1.1\r\nHost: a\r\n\r\n',
    );
    await eventually(() => metric(instance, 'mazeway_workers_busy')).toBe(1);
    socket.destroy();
    instance.child.kill('SIGTERM');
    expect(await instance.exit).toBe(0);
  });

  it('exits 0 although a caller has stopped reading', async () => {
    const instance = await startInstance({ TIMEOUT_MS: '600000' });
    const exchange = rawPost(
      new URL(instance.origin).port,
      '/roll?rows=5000&cols=5000&start=0,0&end=0,0&drawing=true',
      0,
    );
    exchange.socket.once('data', () => exchange.socket.pause());
    await eventually(() => exchange.received.slice(0, 12)).toBe('HTTP/1.1 200');
    instance.child.kill('SIGTERM');
    expect(await instance.exit).toBe(0);
  });

  it.skipIf(!existsSync('/dev/full'))("serves, and stops, when its log can't be written", async () => {
    const port = await freePort();
    const running = launch('sh', ['-c', 'exec "$0" dist/src/main.js >/dev/full', process.execPath], {
      env: { PORT: port },
    });
    await eventually(() => running.stderr).toContain("can't write the log");
    expect((await clientOf(() => `http://127.0.0.1:${port}`).post('/roll', 'A-B\n')).status).toBe(200);
    running.child.kill('SIGTERM');
    expect(await running.exit).toBe(0);
  });

  it('stops with one line for a busy port or a bad setting', async () => {
    const { port } = new URL((await startInstance()).origin);
    for (const [env, words] of [
      [{ PORT: port }, `port ${port} is in use`],
      [{ MAX_CELLS: 'lots' }, 'MAX_CELLS must be'],
    ]) {
      const failed = launch(process.execPath, ['dist/src/main.js'], { env });
      expect(await failed.exit).toBe(2);
      expect(failed.stdout + failed.stderr).toMatch(new RegExp(`^mazeway: ${words}.*\n$`));
    }
  });

  it.each([
    ['PORT', '70000'],
    ['LOG_LEVEL', 'loud'],
    ['WORKERS', '0'],
    ['MAX_BODY_MB', '-1'],
    ['REDIS_URL', 'localhost:6379'],
    ['REDIS_URL', 'redis://:50%off@localhost'],
    ['REDIS_URL', 'redis://localhost/games'],
    ['REDIS_URL', 'redis://localhost?db=x'],
    ['REDIS_CLUSTER', 'redis://localhost'],
    ['TRUST_PROXY', 'yes please'],
    ['CORS_ORIGIN', 'https://example.com/'],
  ])('names %s when it is %j', (name, value) => {
    expect(() => readConfig({ [name]: value })).toThrow(`${name} must `);
  });

  it('refuses a cluster with no address or with a database, and never shows a password', () => {
    expect(() => readConfig({ REDIS_CLUSTER: 'true' })).toThrow('set REDIS_URL');
    const read = () => readConfig({ REDIS_CLUSTER: 'true', REDIS_URL: 'redis://:secret@localhost/2' });
    expect(read).toThrow('only database 0');
    expect(read).not.toThrow('secret');
  });
});
