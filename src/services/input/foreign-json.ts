// JSON that another program wrote. Its fields are no typos of ours, so "did you mean" would mislead.
import { distance } from 'fastest-levenshtein';
import { invalid, type Problem } from '../../core/problem.ts';
import { TILED_ADVICE } from '../../core/read/structure/lookalikes.ts';
import { say } from '../../core/sentence.ts';
import { listed, quote } from '../../core/wording.ts';
import type { Fields } from './form.ts';

const NEVER_TYPOS = /^(maze|rows|cols|columns|width|height|size|cells|tiles|data|map|board|layout|level|walls|nodes)$/i;
const SIDES = /"(north|top|up|n)":.{0,80}"(south|bottom|down|s)":|"walls":/i;
const MOST_NAMED = 5;
const LONGEST_NAME = 64;

/** `unknown` has the names in `fields` that aren't `known`. */
export function foreignJson(fields: Fields, unknown: string[], known: string[]): Problem | undefined {
  const pointer = `/${unknown[0].slice(0, LONGEST_NAME).replaceAll('~', '~0').replaceAll('/', '~1')}`;
  if (unknown.includes('tiledversion') || (unknown.includes('layers') && unknown.includes('tilewidth')))
    return invalid(say`this looks like a Tiled map; ${TILED_ADVICE}`, { pointer });
  if (unknown.includes('puzzles')) return invalid('this is a pack; send one of its "puzzles" at a time', { pointer });
  const isTypo = (name: string): boolean =>
    !NEVER_TYPOS.test(name) &&
    known.some((each) => distance(name.slice(0, LONGEST_NAME).toLowerCase(), each.toLowerCase()) <= 2);
  const foreign = unknown.filter((name) => !isTypo(name));
  const hasOurs = ['grid', 'file', 'mazes', 'rows'].some((name) => known.includes(name) && name in fields);
  if (foreign.length < (hasOurs && !foreign.some((name) => NEVER_TYPOS.test(name)) ? 2 : 1)) return undefined;

  const names = listed(foreign.slice(0, MOST_NAMED).map(quote), 'and');
  const cells = ['grid', ...foreign].map((name) => firstItem(fields[name]));
  const rows = foreign.find(
    (name) =>
      Array.isArray(fields[name]) && /^["[]/.test(JSON.stringify(fields[name][0]) ?? '') && fields[name][0].length > 2,
  );
  let advice = 'put the rows in "grid", as in {"grid": ["S.#", "..E"]}';
  if (cells.some((cell) => SIDES.test(cell)))
    advice = `it is wall-coded, listing the walls around each cell, so draw it and ${advice}`;
  else if (hasOurs) advice = 'leave out what is not known here';
  else if (rows) advice = `if ${quote(rows)} holds the rows, call it "grid" and leave out what is not known here`;
  return invalid(`this looks like another program's JSON, with ${names}; ${advice} (Known here: ${known.join(', ')})`, {
    pointer,
  });
}

/** The first thing inside any lists, as JSON if it is an object. */
function firstItem(value: unknown): string {
  if (Array.isArray(value)) return firstItem(value[0]);
  return typeof value === 'object' && value ? JSON.stringify(value).slice(0, 400) : '';
}
