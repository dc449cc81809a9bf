// What the playground calls each field. Its forms show these names, and the messages written for it use them.
import { ANY_POINT, type OptionValue } from '../src/core/sentence.ts';

export const LABELS = {
  rows: 'Rows',
  cols: 'Columns',
  seed: 'Seed',
  count: 'How many',
  title: 'Title in print',
  perPage: 'On each page',

  wallChars: 'Wall characters',
  wallTone: 'The walls are',
  sandChars: 'Sand characters',
  holeChars: 'Hole characters',
  marks: 'Start and end marks',
  openValues: 'Open tile numbers',
  lines: 'Lines of the drawing',
  start: 'Start point',
  end: 'End point',
  targets: 'Several ends',
  coords: 'Points give',

  algorithm: 'Search',
  diagonal: 'Diagonals',
  costs: 'Terrain costs',
  fewestTurns: 'Fewest turns',
  closest: 'Get as near as possible',
  cutCorners: 'Cut corners',
  agentSize: 'Size of the walker',
  trace: 'Watch the search',
  lenient: 'Judge the paths alone',
  loopPercent: 'Loops, %',
  unsolvable: 'With no path',
  placeEnds: 'Ends',
  difficulty: 'Difficulty',

  metric: 'Shortest by',
  arrival: 'The ball must',
  edge: 'The rim is',
  minRolls: 'Least rolls',
  maxRolls: 'Most rolls',
  sandCount: 'Cells of sand',
  holeCount: 'Holes',
  fair: 'Never stuck',

  name: 'Name',
  monsters: 'Monsters',
  fog: 'Fog',
  wrapping: 'Wrapping',
  interconnectivity: 'Extra passages',
  treasurePercent: 'Treasure, %',
  mode: 'The game ends',
} as const;

export const CHOICES = {
  coords: { rowcol: 'Row first', colrow: 'Column first' },
  wallTone: { dark: 'Dark', light: 'Light' },
  algorithm: { shortest: 'Shortest path', dfs: 'Backtracking' },
  placeEnds: { corners: 'In corners', random: 'Anywhere' },
  difficulty: { '': 'Any', easy: 'Easy', hard: 'Hard', rising: 'Rising' },
  metric: { distance: 'Distance', rolls: 'Rolls' },
  arrival: { stop: 'Stop on B', pass: 'Reach B' },
  edge: { wall: 'A wall', drop: 'A drop' },
  mode: { quest: 'At B', explore: 'When I quit' },
} as const;

function lookUp<Value>(table: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

export function labelOf(name: string): string {
  return lookUp<string>(LABELS, name) ?? name;
}

/** As it is typed into its field. A list of points has spaces between them. */
export function typed(value: OptionValue): string {
  return Array.isArray(value) && Array.isArray(value[0]) ? value.join(' ') : String(value);
}

/** A field and its value, as in "Search: Backtracking". */
export function setting(name: string, value: OptionValue): string {
  const text = typed(value);
  const choices = lookUp<Record<string, string>>(CHOICES, name) ?? { true: 'on', false: 'off' };
  return `${labelOf(name)}: ${lookUp(choices, text) ?? text}`;
}

/** Within a sentence. */
export function mention(name: string, value?: OptionValue): string {
  return `“${value === undefined || value === ANY_POINT ? labelOf(name) : setting(name, value)}”`;
}
