import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { useService } from '../support/service.ts';

const service = useService();
const example = (name) => readFileSync(`examples/${name}`);
const [sample, expected] = [example('test1.dat'), String(example('test1.out'))];

describe('/maze/solve', () => {
  it.each([
    'application/x-www-form-urlencoded',
    'application/json',
    'text/plain; charset=utf-16',
    'multipart/form-data',
    'nonsense',
    '',
    undefined,
  ])('gives the sample byte for byte under the content type %j', async (type) => {
    expect(await service.post('/maze/solve', sample, { 'content-type': type })).toMatchObject({
      text: expected,
      type: 'text/plain; charset=utf-8',
    });
  });

  it('takes an upload, gzip, or both', async () => {
    expect((await service.upload('/maze/solve', { file: sample, coords: 'RowCol' })).text).toBe(expected);
    expect((await service.upload('/maze/solve', { maze: gzipSync(sample) })).text).toBe(expected);
    expect((await service.post('/maze/solve', gzipSync(sample), { 'content-encoding': 'gzip' })).text).toBe(expected);
    expect((await service.post('/maze/solve', sample, { 'content-encoding': 'br' })).status).toBe(415);
    expect((await service.upload('/maze/solve', { file: 'test1.dat' })).text).toContain('-F file=@FILE');
  });

  it("passes over a form's untouched fields, but not an empty file", async () => {
    expect((await service.upload('/maze/solve', { file: sample, scenario: '', start: '', path: '' })).text).toBe(
      expected,
    );
    expect((await service.post('/maze/generate', 'rows=&cols=3&seed=')).text).toMatch(/^1\n\n21 3\n/);
    expect((await service.upload('/maze/solve', { file: sample, scenario: Buffer.alloc(0) })).text).toContain(
      'scenario is empty',
    );
    expect((await service.upload('/maze/solve', { file: sample, scenery: '' })).status).toBe(400);
  });

  it('compares the options beside an uploaded JSON file with those inside it', async () => {
    const file = (fields) => Buffer.from(JSON.stringify({ grid: ['SE'], ...fields }));
    expect((await service.upload('/maze/solve', { file: file({ algorithm: 'dfs' }), algorithm: 'DFS' })).text).toBe(
      'ab\n',
    );
    expect((await service.upload('/maze/solve', { file: file({ path: true }), path: 'false' })).text).toContain(
      'beside the file',
    );
    expect((await service.upload('/maze/solve', { file: file({ start: { toString: 1 } }), start: '0,0' })).status).toBe(
      400,
    );
  });

  it('refuses an upload whose boundary is too long to be one', async () => {
    const boundary = 'b'.repeat(300);
    expect(
      (
        await service.post('/maze/solve', `--${boundary}\r\n`, {
          'content-type': `multipart/form-data; boundary=${boundary}`,
        })
      ).status,
    ).toBe(400);
  });

  it('answers JSON with JSON, one result for each maze', async () => {
    const mazes = [
      { grid: ['...', '.*.', '*..'], start: { row: 0, col: 0 }, end: [2, 2] },
      { grid: ['S#E'] },
      { grid: [[0]], start: [0, 0], end: [0, 0] },
    ];
    expect((await service.post('/maze/solve?corners=true', { mazes })).json).toEqual({
      algorithm: 'shortest',
      results: [
        {
          found: true,
          steps: 4,
          cost: 4,
          path: [
            [0, 0],
            [0, 1],
            [0, 2],
            [1, 2],
            [2, 2],
          ],
          corners: [
            [0, 0],
            [0, 2],
            [2, 2],
          ],
          drawing: ['abc', '.*d', '*.e'],
        },
        { found: false, reason: 'unreachable' },
        { found: true, steps: 0, cost: 0, path: [[0, 0]], corners: [[0, 0]], drawing: ['a'] },
      ],
    });
  });

  it('lists a long path cell by cell, and starts again at a after z', async () => {
    const [result] = (await service.post('/maze/solve', { grid: [`S${'.'.repeat(119)}E`] })).json.results;
    expect(result.path).toEqual(Array.from({ length: 121 }, (_, col) => [0, col]));
    expect(result.drawing[0].slice(24, 29)).toBe('yzabc');
  });

  it('follows a path of over a million cells, and lists it only when asked', async () => {
    const snake = `1\n\n1002 1002\n1 1 1 2\n${`${'.'.repeat(1002)}\n`.repeat(1002)}`;
    const unasked = (await service.post('/maze/solve?format=json', snake)).json;
    const asked = (await service.post('/maze/solve?format=json&path=true&drawing=false', snake)).json;
    expect(unasked).toMatchObject({ algorithm: 'dfs', omitted: ['path', 'drawing'] });
    expect(unasked.results[0].steps).toBeGreaterThan(1_000_000);
    expect([asked.omitted, asked.results[0].path.length, asked.results[0].path.at(-1)]).toEqual([
      undefined,
      unasked.results[0].steps + 1,
      [0, 1],
    ]);
    expect((await service.post('/maze/solve', snake)).text.replace(/[^a-z]/g, '')).toHaveLength(
      unasked.results[0].steps + 1,
    );
  });

  it('answers a MovingAI scenario with one cost a line', async () => {
    const { text } = await service.upload('/maze/solve', {
      file: example('arena.map'),
      scenario: example('arena.map.scen'),
    });
    expect(text).toBe('9\n1.41421356237\n6\n');
  });

  it('reads costs from the query, and opens a wall that has one', async () => {
    const { json } = await service.post('/maze/solve?costs=~:5,%23:0.5', { grid: ['S~E', '###'] });
    expect(json.results[0]).toMatchObject({ steps: 4, cost: 2.5 });
  });

  it('shows the closest way as text', async () => {
    expect((await service.post('/maze/solve?closest=true', 'S.#E\n..#.\n')).text).toBe(
      'NO PATH EXISTS\nThe closest reachable cell is [0, 1], in 1 step:\nab#E\n..#.\n',
    );
  });
});

describe('a generated test set', () => {
  it('goes through the solver and the judge unchanged', async () => {
    const made = await service.post('/maze/generate', 'count=4&unsolvable=1&rows=10&loopPercent=10&seed=Zo%C3%AB 1');
    const solved = await service.post('/maze/solve', made.text);
    const judged = await service.upload('/maze/verify', {
      input: Buffer.from(made.text),
      output: Buffer.from(solved.text),
    });
    expect(made.headers['mazeway-seed']).toBe('Zo%C3%AB%201');
    expect(solved.text.match(/NO PATH EXISTS/g)).toHaveLength(1);
    expect(judged.text.split('\n')[0]).toBe('PASS 4/4');
  });

  it('needs no body, and its JSON is a request for the solver', async () => {
    const made = await service.post('/maze/generate');
    expect(made.headers['mazeway-seed']).toBe(made.json.seed);
    expect((await service.post('/maze/solve', made.json)).json.results[0].found).toBe(true);
  });
});

describe('/maze/verify', () => {
  it.each([Buffer.alloc(0), Buffer.from([0x1f, 0x8b, 1]), Buffer.from([0, 0, 0, 0, 0xff]), Buffer.from('PK\x03\x04')])(
    'gives a verdict on the output %j',
    async (output) => {
      const { status, text } = await service.upload('/maze/verify', { input: sample, output });
      expect([status, text.split('\n')[0]]).toEqual([200, 'FAIL 0/3']);
    },
  );

  it('refuses only a faulty input', async () => {
    expect((await service.post('/maze/verify', { input: String(sample), output: expected })).json.valid).toBe(true);
    expect((await service.post('/maze/verify', { input: expected, output: String(sample) })).json).toMatchObject({
      status: 400,
      pointer: '/input',
    });
  });
});

it.each([
  ['image/png', 'image/png'],
  ['image/png, text/plain;q=0.5', 'image/png'],
  ['image/png;q=0.5, text/plain', 'text/plain'],
  ['image/png, */*;q=0.1', 'image/png'],
  ['image/*', 'image/svg+xml'],
  ['text/plain; charset=utf-8', 'text/plain'],
  ['application/problem+json', 'application/json'],
])('Accept: %s gets %s', async (accept, type) => {
  expect((await service.post('/maze/solve', 'S.\n.E\n', { accept })).type).toContain(type);
});
