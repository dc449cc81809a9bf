import { describe, expect, it } from 'vitest';
import { useService } from '../support/service.ts';

const service = useService();
const board = { rows: 4, cols: 5, start: [0, 0], end: [3, 2], walls: [[0, 3]] };
const answer = {
  metric: 'distance',
  arrival: 'stop',
  edge: 'wall',
  found: true,
  distance: 5,
  rolls: 2,
  moves: [
    { direction: 'right', to: [0, 2] },
    { direction: 'down', to: [3, 2] },
  ],
  path: [
    [0, 0],
    [0, 1],
    [0, 2],
    [1, 2],
    [2, 2],
    [3, 2],
  ],
  drawing: ['A**#-', '--*--', '--*--', '--B--'],
};

describe('/roll', () => {
  it.each([
    ['JSON', '', board],
    ['a form', '?format=json', 'rows=4&cols=5&start=0,0&end=3,2&walls=0,3&walls=0,3:0,3'],
    ['the query alone', '?rows=4&cols=5&start=0,0&end=3,2&walls=0,3', undefined],
    ['a drawing', '?format=JSON', 'A--#-\n-----\n-----\n--B--\n'],
    ['a drawing with walls added', '?walls=0,3', '["A----","-----","-----","--B--"]'],
    ['the same value in the query and the body', '?start=0,0', board],
  ])('reads %s', async (_, query, body) => {
    expect((await service.post(`/roll${query}`, body)).json).toEqual(answer);
  });

  it('answers a form with the drawing and the numbered moves', async () => {
    const { text } = await service.post('/roll', 'rows=4&cols=5&start=0,0&end=3,2&walls=0,3');
    expect(text).toBe(
      'A**#-\n--*--\n--*--\n--B--\n\nFrom [0, 0]: 2 rolls, distance 5\n1. right to [0, 2]\n2. down to [3, 2]\n',
    );
  });

  it('mentions arrival=pass when the ball cannot stop', async () => {
    expect((await service.post('/roll', 'A-B-\n----\n')).text).toMatch(/^NO PATH EXISTS\n.*arrival=pass/);
  });

  it('lets the end of an S/F board catch the ball, and keeps its characters', async () => {
    expect((await service.post('/roll', { grid: ['s.f.', '0...'] })).json).toMatchObject({
      arrival: 'pass',
      drawing: ['s*f.', '0...'],
    });
  });

  it('keeps letters that are scenery', async () => {
    const { json } = await service.post('/roll?wallChars=W&start=0,0&end=0,2', { grid: ['gggW', 'ggWg'] });
    expect(json.drawing).toEqual(['A*BW', 'ggWg']);
  });

  it('solves and analyses a generated puzzle as it stands, as JSON or as text', async () => {
    const made = await service.post('/roll/generate?fair=true&minRolls=9&seed=3');
    const drawn = await service.post('/roll/generate', 'fair=true&minRolls=9&seed=3');
    const analysis = (await service.post('/roll/analyze', made.json)).json;
    expect(analysis).toMatchObject({ solutionCount: 1, stuck: { count: 0 }, drawing: drawn.text.trim().split('\n') });
    expect((await service.post('/roll', made.json)).json.rolls).toBe(analysis.rolls);
    expect((await service.post('/roll/analyze', drawn.text)).text).toContain('none stuck');
  });
});

describe('the format of an answer', () => {
  it.each([
    ['', 'text/plain', 'text/plain'],
    ['', 'image/svg+xml', 'image/svg+xml'],
    ['', 'text/plain;q=0.5, application/json', 'application/json'],
    ['', 'text/html,application/xml;q=0.9,*/*;q=0.8', 'application/json'],
    ['?format=text', 'application/json', 'text/plain'],
    ['', 'text/html', 'application/problem+json'],
  ])('with %j and Accept %j is %s', async (query, accept, type) => {
    expect((await service.post(`/roll${query}`, board, { accept })).type).toBe(`${type}; charset=utf-8`);
  });

  it('holds for errors too', async () => {
    expect(await service.post('/roll', 'A-#\n-?B\n')).toMatchObject({
      status: 400,
      text: expect.stringMatching(/^line 2: "\?".*\n/),
    });
    expect((await service.post('/roll?format=json', 'A-#\n-?B\n')).json).toMatchObject({
      code: 'invalid_input',
      line: 2,
    });
    expect((await service.post('/roll', { format: 'text', rows: 0 })).type).toContain('text/plain');
  });
});
