// Texts that are no drawing, though they may hold a maze or look like one. Each is named for what it is.
import { invalid } from '../../problem.ts';
import { option, type Sentence, say, sendFile } from '../../sentence.ts';
import { explanation, faulty, KNOWN } from '../candidate.ts';
import type { Format } from '../input.ts';
import { isBlank, type Lines } from '../lines.ts';
import { isSentence } from '../prose.ts';
import { isScenario } from '../scenario.ts';

interface Lookalike {
  /** `rows` are the first lines that aren't blank, trimmed. */
  matches(rows: string[]): boolean;
  what: Sentence;
  /** It could be a drawing after all, so it is named only if there is no answer, and the caller names no walls. */
  isWeak?: true;
}

const SAMPLED_LINES = 40;
const SAMPLED_CHARS = 120;
const SEARCHED_FOR_LETTERS = 200;
export const AS_CELLS = 'draw it with a character for each wall, so that n rooms take 2n + 1';
const SEND_THE_INPUT = 'send the maze or the board itself';
const SCENARIO = say`this is a scenario, and its map is the input; beside the map, ${sendFile('scenario')}`;
const SOLVED = `this looks like a solved maze, with its path lettered a, b, c; ${SEND_THE_INPUT}`;

export const TILED_ADVICE = say`export the layer with the walls as CSV, and list its open tiles with ${option('openValues')}`;

const begins =
  (pattern: RegExp) =>
  (rows: string[]): boolean =>
    pattern.test(rows[0]);
const has =
  (pattern: RegExp) =>
  (rows: string[]): boolean =>
    rows.some((row) => pattern.test(row));

function mostly(rows: string[], pattern: RegExp): boolean {
  return rows.filter((row) => pattern.test(row)).length > rows.length * 0.7;
}

function kindsOfCode(rows: string[]): number {
  const middle = rows[rows.length >> 1];
  return new Set(rows.join(' ').match(/\d\W+\d/.test(middle) ? /\d+/g : /[\da-f]/gi)).size;
}

const LOOKALIKES: Lookalike[] = [
  { matches: has(/<map [^>]*tile|<tileset |tiledversion/), what: say`a Tiled map; ${TILED_ADVICE}` },
  {
    matches: begins(/^<(\?xml|svg|!doctype|html)/i),
    what: 'XML, SVG or a web page; send the maze as text, or as a PNG or JPEG picture',
  },
  {
    matches: (rows) =>
      /^\| ?:?-{3,40}:? ?\| ?:?-{3}/.test(rows[1] ?? '') && rows.filter((row) => row.includes('---')).length === 1,
    what: 'a Markdown table; send its cells with commas between them, or with nothing',
  },
  {
    matches: has(/^(P you {2}A start|Turn \d+: .* at \[|Moves: .*Q \(quit\))/),
    what: 'a game of the dungeon, as Mazeway shows it; a game is played by its id',
  },
  { matches: begins(/^id: [\w-]{16,}$/), what: 'what Mazeway answers for a new game or map; use its id' },
  { matches: begins(/^(PASS|FAIL)\b/), what: `a verdict of Mazeway's; ${SEND_THE_INPUT}`, isWeak: true },
  {
    matches: begins(/^NO PATH EXISTS$/),
    what: `an answer, which says that there is no path; ${SEND_THE_INPUT}`,
    isWeak: true,
  },
  {
    matches: begins(/^1\. [NSEWQ] to \[|\bmoves? away: [NSEW]/),
    what: "a game's log or hint, from the dungeon",
    isWeak: true,
  },
  {
    matches: (rows) => rows.every((row) => /^[*↖↗↘↙←↑→↓ ]+$/.test(row)) && has(/[←↑→↓]/)(rows),
    what: `a field of arrows that lead to a goal; ${SEND_THE_INPUT}`,
  },
  {
    matches: (rows) =>
      rows.length > 2 && mostly(rows, /^\W*((1[0-5]|\d)([\s,;]+|\W*$)){3,}$|^[\da-f]{4,}$/i) && kindsOfCode(rows) > 8,
    what: say`wall codes, but neighbours don't agree if the bits are north 1, east 2, south 4 and west 8; ${AS_CELLS}. If it is a tile map, list the open tiles with ${option('openValues')}`,
    isWeak: true,
  },
  {
    matches: (rows) =>
      rows.length > 4 && mostly(rows, /^\(?\d+([\s,;]+\d+){1,2}\)?$/) && new Set(rows.join('').match(/\d/g)).size > 5,
    what: `a list of edges or of points, and no drawing; ${AS_CELLS}`,
    isWeak: true,
  },
  {
    matches: (rows) =>
      mostly(rows.slice(-10), /^-?(\d|[1-9]\d{1,3}|\d+\.\d+)$|^NO PATH EXISTS$/) && /[2-9]/.test(rows.join('')),
    what: 'a list with one number a line, such as the costs that answer queries, and no drawing',
    isWeak: true,
  },
];

export const lookalike: Format = ({ text, request }) => {
  if (!text) return [];
  if (isScenario(text)) return faulty(KNOWN, invalid(SCENARIO));
  const namesWalls = request.wallChars !== undefined || request.openValues !== undefined;
  const lettered = namesWalls && request.start && request.end ? undefined : letteredLine(text);
  if (lettered) return faulty(KNOWN, invalid(SOLVED, { line: lettered }));

  const sample = [...text.slice(0, SAMPLED_LINES)].filter((line) => !isBlank(line.text));
  const rows = sample.map((line) => line.text.slice(0, SAMPLED_CHARS).trim());
  const found = rows.length > 0 && LOOKALIKES.find(({ matches, isWeak }) => !(isWeak && namesWalls) && matches(rows));
  if (!found) return [];
  const problem = invalid(say`this looks like ${found.what}`, { line: sample[0].number });
  return found.isWeak ? explanation(problem) : faulty(KNOWN, problem);
};

/** The line on which a path of letters begins. As marks, its "a" and "b" would give an answer of one step. */
function letteredLine(lines: Lines): number | undefined {
  const sample = [...lines.slice(0, SEARCHED_FOR_LETTERS)].map(({ text }) => text);
  const leadsOn = (row: number, col: number, letters: string): boolean => {
    if (sample[row]?.[col] !== letters[0]) return false;
    const rest = letters.slice(1);
    return rest === '' || [-1, 1].some((step) => leadsOn(row + step, col, rest) || leadsOn(row, col + step, rest));
  };
  const isRow = (text: string, row: number): boolean => {
    const others = [sample[row - 1], sample[row + 1]].filter((other) => other && !isBlank(other) && !isSentence(other));
    const areWallCodes = [text, ...others].every((each) => /^[\da-f]+$/.test(each)) && /[2-9]/.test(text + others);
    return !areWallCodes && others.every((other) => other.length === text.length && !/[SA]/.test(other));
  };
  const at = sample.findIndex(
    (text, row) => text.includes('a') && leadsOn(row, text.indexOf('a'), 'abc') && isRow(text, row),
  );
  return at < 0 ? undefined : lines.get(at).number;
}
