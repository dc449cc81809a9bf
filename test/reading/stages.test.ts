// Each stage of the reader by itself.
import { describe, expect, it } from 'vitest';
import { pictureRows } from '../../src/core/draw/picture.ts';
import { invalid } from '../../src/core/problem.ts';
import { DECLARED, explanation, faulty, GUESS, INFERRED, KNOWN } from '../../src/core/read/candidate.ts';
import { decide, surest } from '../../src/core/read/decide.ts';
import { inputOf } from '../../src/core/read/input.ts';
import { splitLines } from '../../src/core/read/lines.ts';
import { pairOf } from '../../src/core/read/meaning/marks.ts';
import { legendsOf } from '../../src/core/read/meaning/walls.ts';
import { arraysIn } from '../../src/core/read/outline/arrays.ts';
import { withoutLabels } from '../../src/core/read/outline/labels.ts';
import { rolesOf } from '../../src/core/read/outline/roles.ts';
import { meaningOf } from '../../src/core/read/outline/sizes.ts';
import { candidatesIn } from '../../src/core/read/read.ts';
import { separatorOf } from '../../src/core/read/table/separators.ts';
import { contentOf } from '../../src/services/input/content.ts';
import { budget } from '../support/jobs.ts';

const request = {
  subject: 'maze',
  terrain: '',
  pointer: '',
  needsEnds: true,
  lowestRow: -1,
  isPlainWalk: true,
  budget,
};
/** A slash parts the lines. */
const linesOf = (text) => splitLines(`${text.replaceAll('/', '\n')}\n`, budget);
const textOf = (lines) => [...lines].map(({ text }) => text).join('/');
const inputFor = (text, options) => inputOf({ lines: linesOf(text) }, { ...request, ...options });

it.each([
  ['{"grid": ["SE"]}', 'json'],
  ['Level one\n```json\n{"grid": ["SE"]}\n```\n', 'json'],
  ['[[0,1],[0,0]]', 'json'],
  ['[[0,1],[0,0],]', 'text'],
  ['{{0,1},{0,0}}', 'text'],
  ['{0, 1},\n{0, 0}', 'text'],
  ['[[[\n[S[\n', 'text'],
  ['rows=4&cols=5', 'form'],
  ['maze=[[0,1],[0,0]]', 'text'],
  [' \n', 'none'],
])('the intake takes %j for %s, as bytes and as text', (text, kind) => {
  expect([text, Buffer.from(text)].map((given) => contentOf(given, budget).kind)).toEqual([kind, kind]);
});

it.each([
  ['> S#/> .E', 'S#/.E'],
  ['# S#/# ##/# E#', '# S#/# ##/# E#'],
  ['m = """S#/.E"""', 'S#/.E'],
  [',0,1,2/0,S,1,0/1,0,0,E', '/S,1,0/0,0,E'],
  ['0,1,0/1,0,0/2,0,3/3,1,1', '0,1,0/1,0,0/2,0,3/3,1,1'],
])('labels come off %j as %j', (text, bare) => expect(textOf(withoutLabels(linesOf(text), ''))).toBe(bare));

it.each([
  ['m = [[0, 1], [1, 0]]', ['0, 1/1, 0']],
  ["g[0] = ['#', ' ', '#']/g[1] = ['S', '.', 'E']", ['#,  , #/S, ., E']],
  ['"Maze one"/"S#E"/"..."', ['S#E/...']],
  ["colours = ['red', 'green']/print(a, b)", []],
  ['#[#]#/#(S)#', []],
])('the arrays in %j are %j', (text, arrays) => {
  expect(arraysIn(linesOf(text), '', budget).map(({ rows }) => textOf(rows))).toEqual(arrays);
});

it.each([
  ['My maze/4 5/S.#/..E//$ exit', 'note note row row blank note'],
  ['3 3/1 1/S../.#./..E', 'note note row row row'],
  ['S.#/..E/~~~', 'row row either'],
  ['S.#/..E/~~~~~~', 'row row note'],
  ['S#E/###/~~~', 'row row row'],
  ['xoxoo/soxxx/ooooe', 'row row row'],
  ['110/0100/0010', 'either row row'],
  ['D53/D56/0,0/ESW', 'row row note note'],
])('the lines of %j are %s', (text, roles) => {
  const lines = linesOf(text);
  const roleOf = rolesOf(lines, request);
  expect(Array.from(lines, (_, index) => roleOf(index)).join(' ')).toBe(roles);
});

it.each([
  ['0,1,0/0,0', ','],
  ['1,0;0,0/0,0;1,0', ';'],
  ['#|S|#/ |#|E', '|'],
  ['|S|E|/| | |', undefined],
  ['# . #/S . E', ' '],
  ['# # #/#   #', undefined],
  ['#,#,#/#,,,#/#####', undefined],
])('the separator of %j is %j', (text, separator) => expect(separatorOf(text.split('/'), '')).toBe(separator));

it.each([
  ['S.#/..E/~~~', ['S.#/..E', 'S.#/..E/~~~']],
  ['S #//  E', ['S #/   /  E', 'S #/  E']],
  ['3 4/1 1 1 4/0 1 1 0/0 1 1 0/0 0 0 0', ['0110/0110/0000']],
  ['# # # #/# S   #/# # E #', ['####/#S #/##E#']],
])('the tables of %j are %j', (text, tables) => {
  expect(
    inputFor(text)
      .tables()
      .map(({ cells }) => pictureRows(cells.picture).join('/')),
  ).toEqual(tables);
});

it.each([
  ['7 5', { rest: [], size: 'cells' }],
  ['1/5 7/1 1 5 7', { rest: [1, 1, 5, 7], size: 'cells', isAssignment: true }],
  ['2 3', { size: 'without walls' }],
  ['1 1/5 7', { rest: [1, 1, 5, 7] }],
  ['2024', { rest: [2024], fault: undefined }],
  ['6 7', { fault: expect.objectContaining({ line: 1 }) }],
])('above 5 rows of 7, %j means %j', (text, meaning) => {
  expect(meaningOf([...linesOf(text)], [], { rows: 5, cols: 7 })).toMatchObject(meaning);
});

it.each([
  ['S.#/..E', [['#', KNOWN]]],
  ['%%%%/%S %/%%E%', [['%', INFERRED]]],
  [
    '99999/92449/99439/99999',
    [
      ['9', INFERRED],
      ['4', GUESS],
    ],
  ],
  [
    'oooooo/o@##oo/ooo#%o/oooooo',
    [
      ['#', GUESS],
      ['o', GUESS],
    ],
  ],
  [
    '00000/0S1E0/01110/00000',
    [
      ['1', KNOWN],
      ['0', KNOWN],
    ],
  ],
])('the walls of %j are %j', (text, legends) => {
  const [{ cells }] = inputFor(text).tables();
  expect(legendsOf(cells, request, false).map(({ walls, certainty }) => [walls, certainty])).toEqual(legends);
});

it.each(['xY', '23', 'wx', 'FG', 'ST', 'PG', '@$', '🐭🧀'])('%s runs from the first mark to the second', (marks) => {
  const [start, end] = marks;
  expect([pairOf(start, end), pairOf(end, start)]).toEqual(Array(2).fill({ start, end, isOrdered: true }));
});

describe('deciding', () => {
  const sure = (layout, walls, ends) => ({ layout, walls, ends, cures: [] });

  it('keeps the candidates that no other is surer than', () => {
    const [walls, ends, neither] = [sure(1, KNOWN, INFERRED), sure(1, INFERRED, KNOWN), sure(1, INFERRED, INFERRED)];
    expect(surest([walls, neither, ends])).toEqual([walls, ends]);
    expect(surest([sure(INFERRED, DECLARED, DECLARED), sure(KNOWN, GUESS, GUESS)])).toEqual([
      sure(KNOWN, GUESS, GUESS),
    ]);
  });

  it('answers where they agree, and lets a fault void the rest', () => {
    const candidates = candidatesIn(inputFor('######/#S..E#/#.$..#/######'));
    const [fault, note] = [invalid('broken'), invalid('a list')];
    expect(surest(candidates).length).toBe(2);
    expect(decide([...explanation(note), ...candidates], request).drawings.get(0).walls).toBe('#$');
    expect(decide([...candidates, ...faulty(INFERRED, fault)], request)).toBe(fault);
  });

  it('never prefers a reading for having a path', () => {
    const blocked = candidatesIn(inputFor('99999/92949/99999/94939/99999'));
    expect(decide(blocked, request).detail).toContain('there is no path');
  });
});
