import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { eventually } from '../support/processes.ts';
import { useService } from '../support/service.ts';
import { rawPost } from '../support/sockets.ts';

const MB = 1024 * 1024;
const AS_JSON = { accept: 'application/json' };
const board = { rows: 4, cols: 5, start: [0, 0], end: [3, 2] };

describe('with the usual limits', () => {
  const service = useService();
  const huge = { rows: 1e9, cols: 1e9, start: [0, 0], end: [0, 1e9 - 1] };

  it.each([
    ['a header that claims 10^18 cells', '/maze/solve', '1\n\n1000000000 1000000000\n1 1 2 2\n..\n', 'MAX_CELLS'],
    ['a count of a billion', '/maze/solve', '1000000000\n\n2 2\n1 1 2 2\n..\n..\n', 'MAX_ITEMS'],
    [
      'short rows that stand for a huge floor',
      '/maze/solve',
      `S${' '.repeat(9998)}E\n${'#\n'.repeat(9999)}`,
      'MAX_CELLS',
    ],
    ['gzip that unpacks past the limit', '/maze/solve', gzipSync(Buffer.alloc(100 * MB, '.')), 'MAX_BODY_MB'],
    ['gzip on a route for settings', '/sessions', gzipSync(`name=${'a'.repeat(MB)}`), '16 KiB'],
    ['a large body on a route for settings', '/maze/generate', `seed=${'a'.repeat(20_000)}`, '16 KiB'],
    ['a huge maze to generate', '/maze/generate', { rows: 5000, cols: 5000, count: 2 }, 'MAX_CELLS'],
    ['a path of a billion cells', '/roll?path=true', huge, 'path=false and drawing=false'],
    ['a drawing of 10^18 cells', '/roll?drawing=true', huge, 'MAX_CELLS'],
    ['gzip of too many lines', '/maze/solve', gzipSync(`S.E${'\r'.repeat(6e6)}`), 'MAX_ITEMS'],
    ['a form of too many walls', '/roll', 'walls=1,1&'.repeat(1.1e6), 'MAX_ITEMS'],
    ['too many mazes with no count', '/maze/solve', '1 1 1 1 1 1\n.\n'.repeat(1_000_001), 'MAX_ITEMS'],
    ['millions of empty lists', '/roll', `{"walls":[${'[],'.repeat(5e6)}[]]}`, 'MAX_ITEMS'],
  ])('refuses %s, and names the limit', async (_, path, body, words) => {
    expect((await service.post(path, body, AS_JSON)).json).toMatchObject({
      status: 413,
      code: 'too_large',
      detail: expect.stringContaining(words),
    });
  });

  it('refuses deep JSON', async () => {
    expect((await service.post('/roll', `{"walls":${'['.repeat(1e6)}`)).json).toMatchObject({
      status: 400,
      detail: expect.stringContaining('nested'),
    });
  });

  it('answers a million invalid walls with one short message', async () => {
    const { json, text } = await service.post('/roll', {
      ...board,
      walls: [...Array(2000).fill([0, 3]), ...Array(998_000).fill([-1, 'x'])],
    });
    expect([json.status, json.pointer.slice(0, 11), text.length < 400]).toEqual([400, '/walls/2000', true]);
  });
});

describe('with small limits', () => {
  const service = useService({ MAX_BODY_MB: '1', MAX_ITEMS: '3', MAX_ANSWER_MB: '0.01' });

  it('gets the 413 to a client that sends everything before it reads', async () => {
    const exchange = rawPost(service.port, '/maze/solve', 20 * MB, Buffer.alloc(20 * MB, '.'), 'Connection: close\r\n');
    expect((await exchange.sent) ?? undefined).toBeUndefined();
    await eventually(() => exchange.received).toMatch(/^HTTP\/1.1 413.*text\/plain.*MAX_BODY_MB/s);
    expect(exchange.error).toBeUndefined();
  });

  it('sends the 413 without waiting for the body', async () => {
    const exchange = rawPost(service.port, '/roll', 1e12);
    await eventually(() => exchange.received).toContain('"code":"too_large"');
    exchange.socket.destroy();
  });

  it('says 100 Continue only to a body that it may take', async () => {
    const [large, small] = [2 * MB, 4].map((length) =>
      rawPost(service.port, '/roll', length, '', 'Expect: 100-continue\r\n'),
    );
    await eventually(() => large.received).toContain('MAX_BODY_MB');
    expect(large.received).toMatch(/^HTTP\/1.1 413/);
    await eventually(() => small.received).toBe('HTTP/1.1 100 Continue\r\n\r\n');
    small.socket.write('A-B\n');
    await eventually(() => small.received).toContain('HTTP/1.1 200');
    for (const { socket } of [large, small]) socket.destroy();
  });

  it('counts a body that declares no length', async () => {
    const chunks = (count) => Readable.from(['{"grid":["A-B"]', ...Array(count).fill(' '.repeat(50_000)), '}']);
    expect((await service.post('/roll', chunks(20))).json.found).toBe(true);
    expect((await service.post('/roll', chunks(200))).json.code).toBe('too_large');
  });

  it('limits walls and the size of the answer', async () => {
    expect((await service.post('/roll', { ...board, walls: Array(4).fill([0, 3]) })).json.detail).toContain(
      'MAX_ITEMS',
    );
    expect((await service.post('/maze/generate', { rows: 200, cols: 200 })).json.detail).toContain('MAX_ANSWER_MB');
  });

  it('holds no room for bodies that are only declared', async () => {
    const uploads = Array.from({ length: 20 }, () => rawPost(service.port, '/roll', MB, '{'));
    await Promise.all(uploads.map(({ sent }) => sent));
    expect((await service.post('/roll', `{"grid":["A-B"]${' '.repeat(MB / 2)}}`)).status).toBe(200);
    expect(uploads.map(({ received }) => received).join('')).toBe('');
    for (const { socket } of uploads) socket.destroy();
  });

  it('bounds the bytes of all large uploads together, while games go on', async () => {
    const large = `{"grid":["A-B"]${' '.repeat(MB / 2)}}`;
    const uploads = Array.from({ length: 12 }, () => rawPost(service.port, '/roll', MB, '{'.padEnd(MB - 1)));
    await eventually(() => uploads.map(({ received }) => received).join()).toMatch(/503.*"code":"busy"/s);
    expect((await service.post('/sessions', 'name=Ada')).status).toBe(201);
    for (const { socket } of uploads) socket.destroy();
    for (let i = 0; i < 20; i++) await eventually(async () => (await service.post('/roll', large)).status).toBe(200);
  });
});

describe('with a short timeout', () => {
  const service = useService({ TIMEOUT_MS: '200' });

  it('answers a stalled upload with 408, and hangs up', async () => {
    const exchange = rawPost(service.port, '/maze/solve', 100, '3\n\n3 3');
    await eventually(() => exchange.socket.closed).toBe(true);
    expect(exchange.received).toMatch(/^HTTP\/1.1 408.*stalled/s);
  });
});

describe.each([
  ['refuses a large answer while others lie unread, until their callers leave', '600000'],
  ['hangs up on callers who have stopped reading, to make room', '3000'],
])('the account for answers', (name, TIMEOUT_MS) => {
  const service = useService({ MAX_ANSWER_MB: '26', TIMEOUT_MS });
  const path = '/roll?rows=5000&cols=5000&start=0,0&end=0,0&drawing=true';

  it(name, async () => {
    const callers = [];
    while (callers.length < 2) {
      const exchange = rawPost(service.port, path, 0);
      exchange.socket.once('data', () => exchange.socket.pause());
      await eventually(() => exchange.received.slice(0, 12)).toBe('HTTP/1.1 200');
      callers.push(exchange.socket);
    }
    if (TIMEOUT_MS === '600000') {
      expect(await service.post(path)).toMatchObject({
        status: 503,
        json: { code: 'busy' },
        headers: { 'retry-after': '1' },
      });
      expect((await service.post('/sessions')).status).toBe(201);
      callers[0].destroy();
    }
    await eventually(async () => (await service.post(path)).json.drawing?.length).toBe(5000);
    for (const socket of callers) socket.destroy();
  });
});
