import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { pack, unpack } from '../../src/core/path/packing.ts';
import { MazeMap, Problem, readMap } from '../../src/index.ts';
import { randomOf } from '../support/boards.ts';
import { checkTrips, edit } from '../support/worlds.ts';

/** What `save` wrote when format 1 was new. Every later release must open them, so never edit the file. */
const FIXTURES = JSON.parse(readFileSync('test/fixtures/saved-maps-format-1.json', 'utf8'));

function worldOf({ costs: lines, diagonal, cutCorners, agentSize }) {
  const costs = lines.map((line) => line.split(' ').map((cost) => (cost === '#' ? Infinity : Number(cost))));
  const [rows, cols, random] = [costs.length, costs[0].length, randomOf(1)];
  const point = () => [Math.floor(random() * rows), Math.floor(random() * cols)];
  return { rows, cols, costs, diagonal, cutCorners, agentSize, point };
}

function checkMap(world, map) {
  const { rows, cols, diagonal, cutCorners, agentSize, costs } = world;
  expect({ ...map }).toEqual({ rows, cols, diagonal, cutCorners, agentSize });
  expect(costs.map((line, row) => line.map((_, col) => map.get([row, col])))).toEqual(costs);
  for (let round = 0; round < 8; round++) checkTrips(world, (start, end, options) => map.find(start, end, options), 30);
}

describe.each(FIXTURES)('a map of format 1: $about', (fixture) => {
  const bytes = Buffer.from(fixture.bytes, 'base64');

  it('opens whole, gives least costs, and can be edited and saved again', () => {
    const [world, map] = [worldOf(fixture), MazeMap.load(bytes)];
    checkMap(world, map);
    edit(world, map, [1, 1], 2.25);
    edit(world, map, [0, 3], Infinity);
    checkMap(world, MazeMap.load(map.save()));
  });

  it('opens without a preparation of another format', () => {
    const saved = { ...unpack(bytes, 1), preparation: { format: -1, prepared: { room: 'unheard of' } } };
    checkMap(worldOf(fixture), MazeMap.load(pack(1, saved)));
  });
});

describe('a saved map', () => {
  const grid = ['..#...', '.~~.#.', '..#...'];
  const map = readMap({ grid, costs: { '~': 2.5 }, diagonal: true }).prepare();
  const saved = map.save();
  const trip = (each) => each.find([0, 0], [0, 5], { corners: true });

  function transferred() {
    const bytes = map.save();
    structuredClone(bytes, { transfer: [bytes.buffer] });
    return bytes;
  }

  it('keeps its preparation, to the byte', () => {
    expect(saved.length).toBeGreaterThan(2 * readMap({ grid, costs: { '~': 1 } }).save().length);
    expect(MazeMap.load(saved).save()).toEqual(saved);
    expect(trip(MazeMap.load(saved))).toEqual(trip(map));
  });

  it('opens from an ArrayBuffer or from any place in a Buffer, and keeps nothing of either', () => {
    const [buffer, shifted] = [saved.slice().buffer, Buffer.concat([Buffer.of(7), saved]).subarray(1)];
    const loaded = [MazeMap.load(buffer), MazeMap.load(shifted)];
    new Uint8Array(buffer).fill(255);
    shifted.fill(255);
    expect(loaded.map(trip)).toEqual([trip(map), trip(map)]);
  });

  it('is refused if any byte is changed, or if it is cut or lengthened anywhere', () => {
    const isRefused = (bytes) => {
      try {
        return !MazeMap.load(bytes);
      } catch (error) {
        return error instanceof Problem;
      }
    };
    const places = [...saved.keys()];
    expect(places.filter((at) => !isRefused(saved.with(at, saved[at] ^ (1 << (at % 8)))))).toEqual([]);
    expect(places.filter((at) => !isRefused(saved.subarray(0, at)))).toEqual([]);
    expect([1, 8, 64].filter((more) => !isRefused(Buffer.concat([saved, Buffer.alloc(more)])))).toEqual([]);
  });

  it.each([
    ['the map itself, as a worker gets it', structuredClone(map), 'the Uint8Array that save returned'],
    ['bytes that went through JSON', JSON.parse(JSON.stringify(saved)), 'the Uint8Array that save returned'],
    ['bytes that were read as text', Buffer.from(Buffer.from(saved).toString()), 'as bytes, never as text'],
    ['a drawing', Buffer.from(grid.join('\n')), 'readMap reads a drawing'],
    ['bytes that were transferred', transferred(), 'once postMessage has transferred them'],
    ['a later format', pack(2, {}), 'has format 2'],
    ['cells of the wrong number', pack(1, { ...unpack(saved, 1), rows: 4 }), 'damaged'],
  ])('names the cause for %s', (_, given, cause) => {
    expect(() => MazeMap.load(given)).toThrow(
      expect.objectContaining({ code: 'invalid_input', detail: expect.stringContaining(cause) }),
    );
  });
});
