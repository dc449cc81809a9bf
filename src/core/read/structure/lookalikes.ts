// Files that hold a maze, but not as a grid of cells. Read as one they would give wrong answers, so they are named.
import { invalid, type Problem } from '../../problem.ts';
import { option, type Sentence, say } from '../../sentence.ts';
import { isBlank, type Lines } from '../lines.ts';

const SAMPLED_LINES = 40;
const SAMPLED_CHARS = 400;
const AS_CELLS = 'draw it with a character for each wall, so that n cells take 2n + 1';

export const TILED_ADVICE = say`export the layer with the walls as CSV, and list its open tiles with ${option('openValues')}`;
export const UNDERSCORES = `this looks like an underscore maze, in which "_" is a wall between a cell and the one below; ${AS_CELLS}`;

export const COMPACT_BOXES = `this looks like a compact box drawing, whose passages lie between the lines; ${AS_CELLS}`;

const most = (rows: string[], pattern: RegExp): boolean =>
  rows.filter((row) => pattern.test(row)).length > rows.length * 0.7;
const kindsIn = (rows: string[], cell: RegExp): number => new Set(rows.join(' ').match(cell)).size;

const LOOKALIKES: [test: (rows: string[]) => boolean, what: Sentence][] = [
  [
    (rows) => /<map [^>]*tile|<tileset |tiledversion/.test(rows.join(' ')),
    say`this looks like a Tiled map; ${TILED_ADVICE}`,
  ],
  [
    (rows) => /^<(\?xml|svg|!doctype|html)/i.test(rows[0]),
    'this looks like XML, SVG or a web page; send the maze as text, or as a PNG or JPEG picture',
  ],
  [
    (rows) => /^\[\s*\{\s*"\w+"\s*:/.test(rows.slice(0, 4).join('')),
    `this looks like another program's JSON, with an object for each cell or level; put the rows in "grid", as in {"grid": ["S.#", "..E"]}`,
  ],
  [
    (rows) => /^\W*cell\W+([NESW]\W*){4}$/i.test(rows[0]),
    `this looks like a wall-coded table, which lists the open sides of each cell; ${AS_CELLS}`,
  ],
  [
    (rows) => rows.length > 2 && most(rows, /^[\da-f]{4,}$/i) && kindsIn(rows, /[\da-f]/gi) > 8,
    `this looks like a wall-coded maze, in which each hexadecimal digit tells the walls around a cell; ${AS_CELLS}`,
  ],
  [
    (rows) => rows.length > 2 && most(rows, /^\W*((1[0-5]|\d)([\s,;]+|\W*$)){3,}$/) && kindsIn(rows, /\d+/g) > 8,
    say`this looks like a wall-coded maze, in which each number tells the walls around a cell; ${AS_CELLS}. If it is a tile map, list the open tiles with ${option('openValues')}`,
  ],
  [
    (rows) => rows.length > 7 && most(rows, /^\d+[\s,;]+\d+$/) && kindsIn(rows, /\d+/g) > 4,
    `this looks like a list of edges or of points, and no drawing; ${AS_CELLS}`,
  ],
  [
    (rows) => most(rows, /^[^#+]*$/) && rows.some((row) => /\|.*_|_.*\|/.test(row)) && kindsIn(rows, /\S/g) < 7,
    UNDERSCORES,
  ],
];

export function lookalike(lines: Lines): Problem | undefined {
  const sample = [...lines.slice(0, SAMPLED_LINES)].filter(({ text }) => !isBlank(text));
  const rows = sample.map(({ text }) => text.slice(0, SAMPLED_CHARS).trim());
  const found = rows.length > 0 ? LOOKALIKES.find(([test]) => test(rows)) : undefined;
  return found && invalid(found[1], { line: sample[0].number });
}
