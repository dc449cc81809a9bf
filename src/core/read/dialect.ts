import type { Fix, Sentence } from '../sentence.ts';

export interface Dialect {
  walls: string;
  floor: string;
  /** The pairs of letters that can mark the start and the end, such as "SE". */
  marks: string[];
}

export interface Advice {
  why: Sentence;
  fix?: Fix;
}

/** What mazes and boards each bring to the reading that they share. */
export interface Dialects {
  noun: 'maze' | 'board';
  list: Dialect[];
  /** The dialects in a few words, for messages. */
  summary: string;
  /** See RowRules and FloorRules. */
  visibleFloor: string;
  harmlessGaps: number;
  /** Advice for a set of characters, with those of ASCII in order, that fits no dialect. */
  advise(present: string): Advice | undefined;
  /** A character that makes a fitting dialect doubtful all the same, and why. */
  doubt(present: string): (Advice & { char: string }) | undefined;
}

export const ALL_MARKS = ['SE', 'SF', 'SG', 'AB'];

export const isMark = (char: string): boolean => /^[SEFGAB]$/i.test(char);

const alphabets = new WeakMap<Dialect | Dialects, string>();

export function charactersOf(dialect: Dialect): string {
  let characters = alphabets.get(dialect);
  if (characters === undefined) {
    const marks = dialect.marks.join('');
    characters = dialect.walls + dialect.floor + marks + marks.toLowerCase();
    alphabets.set(dialect, characters);
  }
  return characters;
}

export function alphabetOf(dialects: Dialects): string {
  const alphabet = alphabets.get(dialects) ?? [...new Set(dialects.list.map(charactersOf).join(''))].join('');
  alphabets.set(dialects, alphabet);
  return alphabet;
}
