// JSON that is no request: one of Mazeway's own answers, or another program's file. Its fields are no typos of ours, so
// "did you mean" would mislead.
import { adviceOnName } from '../../../schemas/wrong-names.ts';
import { invalid, type Problem } from '../../core/problem.ts';
import { TILED_ADVICE } from '../../core/read/formats/lookalike.ts';
import { operation, type Sentence, say, sendFile } from '../../core/sentence.ts';
import { LONGEST_SHOWN, listed, quote } from '../../core/wording.ts';
import type { Fields } from './form.ts';

const SIDES = /"(north|top|up|n)":.{0,80}"(south|bottom|down|s)":|"walls":/i;
const MOST_NAMED = 5;

export const answerTo = (id: string): Sentence =>
  say`an answer from ${operation(id)}; send the request that it answered`;

/** Each is told by having all of these fields. */
const KNOWN_FILES: [fields: string[], what: Sentence][] = [
  [['tiledversion'], say`a Tiled map; ${TILED_ADVICE}`],
  [['layers', 'tilewidth'], say`a Tiled map; ${TILED_ADVICE}`],
  [['puzzles'], say`a pack for the ball; send one of its "puzzles" at a time to ${operation('solveRoll')}`],
  [['algorithm', 'results'], answerTo('solveMaze')],
  [['valid', 'results'], answerTo('verifyMaze')],
  [['metric', 'found'], answerTo('solveRoll')],
  [['solvable', 'stops'], answerTo('analyzeRoll')],
  [['valid'], answerTo('verifyRoll')],
  [['top', 'left', 'arrows'], "a field of Mazeway's, with the costs and arrows to a goal; send the map itself"],
  [['status', 'turn'], 'a game of the dungeon, as Mazeway shows it; a game is played by its id'],
  [['id', 'expiresAt'], 'what Mazeway answers for a stored map; use its id'],
  [['distance', 'directions'], 'a hint from a game of the dungeon'],
  [['status', 'code', 'detail'], 'a refusal from Mazeway, where an answer was expected; read its "detail"'],
];

/** `unknown` has the names in `fields` that aren't `known`. Undefined where they are only wrong names for ours. */
export function foreignJson(fields: Fields, unknown: string[], known: string[]): Problem | undefined {
  const pointer = `/${unknown[0].slice(0, LONGEST_SHOWN).replaceAll('~', '~0').replaceAll('/', '~1')}`;
  const hasOurs = ['grid', 'file', 'mazes', 'walls'].some((name) => known.includes(name) && name in fields);
  const what = hasOurs ? undefined : whatItIs(fields, known);
  if (what) return invalid(say`this is ${what}`, { pointer });

  const cells = ['grid', ...unknown].map((name) => firstItem(fields[name]));
  const listsSides = cells.some((cell) => SIDES.test(cell));
  const foreign = unknown.filter((name) => !adviceOnName(name, fields[name], known));
  if (!listsSides && foreign.length < (hasOurs || unknown.length > foreign.length ? 2 : 1)) return undefined;
  const rows = unknown.find((name) => /^(\[|".{3})/.test(JSON.stringify(firstRow(fields[name])) ?? ''));
  let advice = 'put the rows in "grid", as in {"grid": ["S.#", "..E"]}';
  if (listsSides) advice = `it is wall-coded, listing the walls around each cell, so draw it and ${advice}`;
  else if (hasOurs || unknown.length > foreign.length) return undefined;
  else if (rows) advice = `if ${quote(rows)} holds the rows, call it "grid" and leave out what is not known here`;
  const names = listed(unknown.slice(0, MOST_NAMED).map(quote), 'and');
  return invalid(`this looks like another program's JSON, with ${names}; ${advice} (Known here: ${known.join(', ')})`, {
    pointer,
  });
}

function whatItIs(fields: Fields, known: string[]): Sentence | undefined {
  const has = (...names: string[]): boolean => names.every((name) => name in fields);
  const [, what] = KNOWN_FILES.find(([names]) => has(...names)) ?? [];
  if (what) return what;
  const [[name, value]] = Object.entries(fields);
  if (known.includes('file') && typeof value === 'string' && /^.*\r?\n.*=/.test(value.slice(0, 400)))
    return say`read as a form, since it begins with ${quote(`${name}=`)}; if it is a maze, ${sendFile('file')}`;
  if (has('rows', 'cols', 'walls') && !known.includes('walls'))
    return say`a board for the ball, which goes to ${operation('solveRoll')}`;
  if (has('mazes') && !known.includes('mazes')) return say`a list of mazes, which goes to ${operation('solveMaze')}`;
  if (/^\{"turn":\d+,"direction"/.test(firstItem(fields.moves))) return "a game's log, from the dungeon";
  return /^\{"kind":"(cave|tunnel)"/.test(firstItem(fields.cells)) ? "a game's map, from the dungeon" : undefined;
}

function firstRow(value: unknown): unknown {
  return Array.isArray(value) ? value[0] : undefined;
}

/** The first thing inside any lists, as JSON if it is an object. */
function firstItem(value: unknown): string {
  if (Array.isArray(value)) return firstItem(value[0]);
  return typeof value === 'object' && value ? JSON.stringify(value).slice(0, 400) : '';
}
