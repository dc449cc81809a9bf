import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generateLayout } from '../../src/core/dungeon/generate.ts';
import { seededRandom } from '../../src/core/grid/random.ts';
import { seeds } from '../support/boards.ts';

const DEFAULTS = {
  rows: 6,
  cols: 8,
  wrapping: false,
  interconnectivity: 0,
  treasurePercent: 20,
  mode: 'quest',
  fog: false,
  seed: '7',
};
const STEPS = [
  [-1, 0],
  [1, 0],
  [0, 1],
  [0, -1],
];

function mostExtra({ rows, cols, wrapping }) {
  const along = (side) => (wrapping && side >= 3 ? side : side - 1);
  return rows * along(cols) + cols * along(rows) - (rows * cols - 1);
}

function checkInvariants(settings) {
  const { rows, cols, wrapping, interconnectivity, treasurePercent } = settings;
  const { exits, treasure, start, end } = generateLayout(settings);
  const links = [...exits].map((char, place) =>
    STEPS.filter((_, way) => (char.charCodeAt(0) - 48) & (1 << way)).map(([down, across]) => {
      const [row, col] = [Math.floor(place / cols) + down, (place % cols) + across];
      if (row < 0 || row >= rows) expect(wrapping && rows >= 3).toBe(true);
      if (col < 0 || col >= cols) expect(wrapping && cols >= 3).toBe(true);
      return ((row + rows) % rows) * cols + ((col + cols) % cols);
    }),
  );
  const distances = (from) => {
    const found = new Map([[from, 0]]);
    for (const [place, distance] of found)
      for (const next of links[place]) if (!found.has(next)) found.set(next, distance + 1);
    return found;
  };
  const caves = [...links.keys()].filter((place) => links[place].length !== 2);
  const hoards = [...links.keys()].filter((place) => treasure[place] !== '0');

  expect(links.every((nexts, place) => nexts.every((next) => links[next].includes(place)))).toBe(true);
  expect(links.flat().length / 2).toBe(rows * cols - 1 + interconnectivity);
  expect(distances(0).size).toBe(rows * cols);
  expect(hoards).toHaveLength(Math.floor((treasurePercent * caves.length + 99) / 100));
  expect([start, end, ...hoards].filter((place) => links[place].length === 2)).toEqual([]);
  const apart = distances(start).get(end);
  if (apart < 5) expect(apart).toBe(Math.max(...caves.flatMap((from) => caves.map((to) => distances(from).get(to)))));
  expect(apart).toBeGreaterThan(0);
}

describe('a dungeon', () => {
  it('keeps its invariants at any settings', () => {
    const side = fc.integer({ min: 2, max: 14 });
    const settings = fc.record({
      rows: side,
      cols: side,
      wrapping: fc.boolean(),
      treasurePercent: fc.nat(100),
      seed: seeds.map(String),
    });
    fc.assert(
      fc.property(settings, fc.nat(), (chosen, extra) => {
        fc.pre(chosen.rows + chosen.cols >= 7);
        checkInvariants({ ...DEFAULTS, ...chosen, interconnectivity: extra % (mostExtra(chosen) + 1) });
      }),
    );
  });

  it('is made or clearly refused at every thin size and every interconnectivity', () => {
    const sizes = [
      [1, 6],
      [6, 1],
      [1, 7],
      [2, 5],
      [5, 2],
      [3, 4],
      [1, 200],
      [2, 30],
    ];
    for (const [rows, cols, wrapping] of sizes.flatMap((size) => [
      [...size, false],
      [...size, true],
    ])) {
      const most = mostExtra({ rows, cols, wrapping });
      for (let interconnectivity = 0; interconnectivity <= most + 1; interconnectivity++) {
        const settings = { ...DEFAULTS, rows, cols, wrapping, interconnectivity };
        if (interconnectivity > most) expect(() => generateLayout(settings)).toThrow(`at most ${most}`);
        else if (Math.min(rows, cols) === 1 && interconnectivity === 1)
          expect(() => generateLayout(settings)).toThrow('all tunnels');
        else checkInvariants(settings);
      }
    }
  });

  it('can be 200 × 200', () =>
    checkInvariants({ ...DEFAULTS, rows: 200, cols: 200, wrapping: true, interconnectivity: 999 }));

  it('has 7 hoards for 28% of 25 caves, not 8', () => {
    const full = { ...DEFAULTS, rows: 5, cols: 5, wrapping: true, interconnectivity: 26, treasurePercent: 28 };
    expect(generateLayout(full).treasure.replaceAll('0', '')).toHaveLength(7);
  });
});

// These values are a promise to users. If one changes, the code is wrong, not the value.
describe('a seed', () => {
  it('always gives the same random numbers', () => {
    const random = seededRandom('7');
    expect(Array.from({ length: 4 }, () => random.below(2 ** 32))).toMatchInlineSnapshot(`
      [
        2262943293,
        3765725130,
        4253572397,
        2701318106,
      ]
    `);
  });

  it('always gives the same dungeon', () => {
    const settings = [
      {},
      { rows: 4, cols: 5, wrapping: true, interconnectivity: 4, seed: 'Zoë' },
      { rows: 2, cols: 5, interconnectivity: 4, treasurePercent: 100 },
    ];
    expect(settings.map((chosen) => generateLayout({ ...DEFAULTS, ...chosen }))).toMatchInlineSnapshot(`
      [
        {
          "end": 30,
          "exits": "224>826:5?>?:33321117=;37><<;6;135:69178149584=8",
          "start": 1,
          "treasure": "0^0[00000_000000000400700000:0000000000000000000",
        },
        {
          "end": 13,
          "exits": ";6><>=95<?:6<85?=84<",
          "start": 4,
          "treasure": "0000?000000000000M00",
        },
        {
          "end": 1,
          "exits": "6>>>:5===9",
          "start": 8,
          "treasure": "05eU00;jX0",
        },
      ]
    `);
  });
});
