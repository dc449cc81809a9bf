// What to say when a request has a name that its route lacks. One table serves every route.
import { closest, distance } from 'fastest-levenshtein';
import { listed, quote } from '../src/core/wording.ts';

interface WrongName {
  /** In lower case. */
  sent: string[];
  /** A row applies only where the route has this name. */
  right: string;
  /** Where it depends on the value, or the name alone is too little. */
  advice?(value: unknown): string | undefined;
}

const LONGEST_NAME = 64;
const MOST_NAMED = 8;
const POINT_ORDER = 'a point is [row, col]';
const METRICS: Record<string, string | undefined> = { bfs: 'rolls', dijkstra: 'distance' };
const ALGORITHMS: Record<string, string | undefined> = {
  bfs: 'shortest',
  dijkstra: 'shortest',
  astar: 'shortest',
  'a*': 'shortest',
  recursive: 'dfs',
};

const WRONG_NAMES: WrongName[] = [
  { sent: ['columns'], right: 'cols' },
  { sent: ['height'], right: 'rows', advice: () => `rows (${POINT_ORDER})` },
  { sent: ['width'], right: 'cols', advice: () => `cols (${POINT_ORDER})` },
  { sent: ['a', 'from', 'source'], right: 'start' },
  { sent: ['b', 'goal', 'finish', 'target', 'destination'], right: 'end' },
  {
    sent: ['maze', 'board', 'map', 'input'],
    right: 'grid',
    advice: (value) => (Array.isArray(value) ? 'grid' : 'file'),
  },
  { sent: ['algorithm'], right: 'metric', advice: metricFor },
  { sent: ['player', 'playername'], right: 'name' },
  { sent: ['connectivity'], right: 'interconnectivity' },
  { sent: ['treasure'], right: 'treasurePercent' },
  { sent: ['move'], right: 'direction' },
];

function lookUp(table: Record<string, string | undefined>, value: unknown): string | undefined {
  const key = typeof value === 'string' ? value.toLowerCase() : '';
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

function metricFor(algorithm: unknown): string {
  const metric = lookUp(METRICS, algorithm);
  return metric ? `metric=${metric}` : 'metric=rolls or metric=distance';
}

/** What a maze's search is called here, for a textbook's name. */
export function algorithmFor(sent: unknown): string | undefined {
  return lookUp(ALGORITHMS, sent);
}

/** From the table, or else a known name that is nearly the same. Undefined if it is like none. */
export function adviceOnName(name: string, value: unknown, known: string[]): string | undefined {
  const key = name.slice(0, LONGEST_NAME).toLowerCase();
  const row = WRONG_NAMES.find(({ sent, right }) => sent.includes(key) && known.includes(right));
  if (row) return `say ${row.advice?.(value) ?? row.right}`;
  // A name that is right for another route is no typo: on a maze, "rows" is not "corners".
  if (
    WRONG_NAMES.some(({ sent, right }) => sent.includes(key) || right === key) &&
    !known.some((each) => each.toLowerCase() === key)
  )
    return undefined;
  const lowerCased = known.map((each) => each.toLowerCase());
  const begun = key.length > 2 ? lowerCased.filter((each) => each.startsWith(key)) : [];
  const nearest = closest(key, begun.length > 0 ? begun : lowerCased);
  const mostEdits = key.length < 4 ? 1 : Math.max(2, key.length / 3);
  const isNear = begun.length > 0 || key.startsWith(nearest) || distance(key, nearest) <= mostEdits;
  return isNear ? `did you mean ${known[lowerCased.indexOf(nearest)]}?` : undefined;
}

/** The refusal of all the unknown `names` among the `fields` of a request. */
export function unknownNames(names: string[], fields: Record<string, unknown>, known: string[]): string {
  const shown = names.slice(0, MOST_NAMED);
  const advice = shown.flatMap((name) => {
    const what = adviceOnName(name, fields[name], known);
    if (what === undefined) return [];
    return [names.length > 1 ? `for ${quote(name)}, ${what}` : what];
  });
  const algorithm = known.includes('closest') && known.includes('algorithm') && algorithmFor(fields.algorithm);
  if (algorithm) advice.push(`for algorithm, say ${algorithm}`);
  const what = names.length > 1 ? 'are not known fields or options' : 'is not a known field or option';
  const sentence = [`${listed(shown.map(quote), 'and')} ${what}`, ...advice].join('; ');
  return `${sentence}${sentence.endsWith('?') ? '' : '.'} (Known here: ${known.join(', ')})`;
}
