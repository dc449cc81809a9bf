// Texts that are no drawing, though they may hold a maze or look like one. Each is named for what it is.
import { replaced } from '../../long-text.ts';
import { invalid } from '../../problem.ts';
import { option, type Sentence, say, sendFile } from '../../sentence.ts';
import { DECLARED, explanation, faulty, KNOWN } from '../candidate.ts';
import type { Format } from '../input.ts';
import { isBlank, type Line, type Lines } from '../lines.ts';
import { isSentence } from '../outline/prose.ts';
import { isScenario } from '../scenario.ts';

/** A pattern or a test for the first lines that aren't blank, trimmed; and what such a text is. */
type Lookalike = [sign: RegExp | ((rows: string[]) => boolean), what: Sentence];

const SAMPLED_LINES = 40;
const LONG_LIST = 1000;
const SAMPLED_CHARS = 120;
const SEARCHED_FOR_LETTERS = 200;
export const AS_CELLS = 'draw it with a character for each wall, so that n rooms take 2n + 1';
const SEND_THE_INPUT = 'send the maze or the board itself';
const AT_ODDS = "neighbours don't agree if the bits are north 1, east 2, south 4 and west 8";
const IF_TILES = say`If it is a tile map, list the open tiles with ${option('openValues')}`;
const SCENARIO = say`this is a scenario, and its map is the input; beside the map, ${sendFile('scenario')}`;
const SOLVED = `this looks like a solved maze, with its path lettered a, b, c; ${SEND_THE_INPUT}`;
/** The lines of an answer that follow its drawing. */
const CLOSING_LINES = 5;
const BELOW_A_BOARD = / stuck \(!\)|^\d+\. (down|left|right|up) to \[\d+, \d+\]$/;
const HIDES_CELLS = /^Tried and given up \(.\): \d| stuck \(!, some on sand\)/;
const MARKED = `this looks like an answer, whose marks cover some cells; ${SEND_THE_INPUT}`;

export const TILED_ADVICE = say`export the layer with the walls as CSV, and list its open tiles with ${option('openValues')}`;

function mostly(rows: string[], pattern: RegExp): boolean {
  return rows.filter((row) => pattern.test(row)).length > rows.length * 0.7;
}

function areWallCodes(rows: string[]): boolean {
  if (rows.length < 3 || !mostly(rows, /^\W*((1[0-5]|\d)([\s,;]+|\W*$)){3,}$|^[\da-f]{4,}$/i)) return false;
  const isSeparated = /\d\W+\d/.test(rows[rows.length >> 1]);
  return new Set(rows.join(' ').match(isSeparated ? /\d+/g : /[\da-f]/gi)).size > 8;
}

function areEdges(rows: string[]): boolean {
  return (
    rows.length > 4 && mostly(rows, /^\(?\d+([\s,;]+\d+){1,2}\)?$/) && new Set(rows.join('').match(/\d/g)).size > 5
  );
}

function areCosts(rows: string[]): boolean {
  return mostly(rows.slice(-10), /^-?(\d|[1-9]\d{1,3}|\d+\.\d+)$|^NO PATH EXISTS$/) && /[2-9]/.test(rows.join(''));
}

const SURE: Lookalike[] = [
  [/<map [^>]*tile|<tileset |tiledversion/, say`a Tiled map; ${TILED_ADVICE}`],
  [/^<(\?xml|svg|!doctype|html)/i, 'XML, SVG or a web page; send the maze as text, or as a PNG or JPEG picture'],
  [/^(?!.*---).*\n\| ?:?-{3,40}:? ?\| ?:?-{3}.*$(?!\n[\s\S]*---)/my, 'a Markdown table; put commas between its cells'],
  [/^(P you {2}A start|Turn \d+: .* at \[|Moves: .*Q \(quit\))/m, 'a game of the dungeon, which is played by its id'],
  [
    /^(After roll 1, \w+:|It can reach [\d,]+ stops?: the start, .*)$/m,
    `a traced answer for the ball; ${SEND_THE_INPUT}`,
  ],
  [/^id: [\w-]{16,}(\n|$)/, 'what Mazeway answers for a new game or map; use its id'],
  [/^(?=[\s\S]*[←↑→↓])[*↖↗↘↙←↑→↓ \n]+$/, `a field of arrows that lead to a goal; ${SEND_THE_INPUT}`],
];

/** These could be drawings after all, so they are named only if there is no answer, and the caller names no walls. */
const LIKELY: Lookalike[] = [
  [/^(PASS|FAIL)\b/, `a verdict of Mazeway's; ${SEND_THE_INPUT}`],
  [/^NO PATH EXISTS(\n|$)/, `an answer, which says that there is no path; ${SEND_THE_INPUT}`],
  [/^(1\. [NSEWQ] to \[|.*\bmoves? away: [NSEW])/, "a game's log or hint, from the dungeon"],
  [areWallCodes, say`wall codes, but ${AT_ODDS}; ${AS_CELLS}. ${IF_TILES}`],
  [areEdges, `a list of edges or of points, and no drawing; ${AS_CELLS}`],
  [areCosts, 'a list with one number a line, such as the costs that answer queries, and no drawing'],
];

export const lookalike: Format = ({ text, request }) => {
  if (!text) return [];
  if (isScenario(text)) return faulty(KNOWN, invalid(SCENARIO));
  const namesWalls = request.wallChars !== undefined || request.openValues !== undefined;
  const key = keyToMarks(text, namesWalls);
  if (key) return faulty(DECLARED, invalid(MARKED, { line: key.number }));

  const sample = [...text.slice(0, SAMPLED_LINES)].filter((line) => !isBlank(line.text));
  const rows = sample.map((line) => line.text.slice(0, SAMPLED_CHARS).trim());
  const joined = rows.join('\n');
  const matches = ([sign]: Lookalike): boolean => (sign instanceof RegExp ? joined.search(sign) >= 0 : sign(rows));
  const sure = SURE.find(matches);
  const lettered = sure || (namesWalls && request.start && request.end) ? undefined : letteredLine(text);
  if (lettered) return faulty(KNOWN, invalid(SOLVED, { line: lettered }));

  const found = sure ?? (namesWalls ? undefined : LIKELY.find(matches));
  if (!found) return [];
  const problem = invalid(say`this looks like ${found[1]}`, { line: sample[0].number });
  // A long list of edges is spared the search for a drawing.
  const isSure = sure || (found[0] === areEdges && text.length > LONG_LIST);
  return isSure ? faulty(DECLARED, problem) : explanation(problem);
};

/** The line below a drawing which shows that an answer's marks have changed it. */
function keyToMarks(lines: Lines, namesWalls: boolean): Line | undefined {
  const closing = lines.slice(Math.max(lines.length - CLOSING_LINES, 0));
  const lineWith = (key: RegExp): Line | undefined =>
    closing.find(({ text }) => key.test(text.slice(0, SAMPLED_CHARS)));
  const ofBall = namesWalls ? undefined : lineWith(BELOW_A_BOARD);
  // The ball's "*" and "!" are known for floor only on a board of "-". Elsewhere they could pass for walls, or for a rule.
  return ofBall && !lines.some(({ text }) => text.includes('-')) ? ofBall : lineWith(HIDES_CELLS);
}

/** The line on which a path of letters begins. As marks, its "a" and "b" would give an answer of one step. */
function letteredLine(lines: Lines): number | undefined {
  const texts = [...lines.slice(0, SEARCHED_FOR_LETTERS)].map(({ text }) => text);
  if (!texts.some((text) => text.includes('a'))) return undefined;
  // An emoji takes two places in a string, and one in the maze.
  const sample = texts.map((text) => replaced(text, /[\ud800-\udbff]./g, '#'));
  const leadsOn = (row: number, col: number, letters: string): boolean => {
    if (sample[row]?.[col] !== letters[0]) return false;
    const rest = letters.slice(1);
    const steps = [-1, 0, 1];
    return rest === '' || steps.some((down) => steps.some((across) => leadsOn(row + down, col + across, rest)));
  };
  const isRow = (text: string, row: number): boolean => {
    const others = [sample[row - 1], sample[row + 1]].filter((other) => other && !isBlank(other) && !isSentence(other));
    const areHex = [text, ...others].every((each) => /^[\da-f]+$/.test(each)) && /[2-9]/.test(text + others);
    return !areHex && others.every((other) => other.length === text.length && !/[SA]/.test(other));
  };
  const at = sample.findIndex(
    (text, row) => text.includes('a') && leadsOn(row, text.indexOf('a'), 'abc') && isRow(text, row),
  );
  return at < 0 ? undefined : lines.get(at).number;
}
