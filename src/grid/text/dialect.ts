export interface Dialect {
  walls: string;
  floor: string;
  /** The pairs of letters that can mark the start and the end, such as "SE". */
  marks: string[];
}

/** What mazes and boards each bring to the reading that they share. */
export interface Language {
  noun: 'maze' | 'board';
  dialects: Dialect[];
  /** The dialects in a few words, for messages. */
  summary: string;
  /** See RowRules and FloorRules. */
  visibleFloor: string;
  harmlessGaps: number;
  /** Advice for a set of characters that fits no dialect. */
  advise(present: string): string | undefined;
  /** A character that makes a fitting dialect doubtful all the same, and why. */
  doubt(present: string): { char: string; why: string } | undefined;
}

export const ALL_MARKS = ['SE', 'SF', 'SG', 'AB'];

export function charactersOf(dialect: Dialect): string {
  const marks = dialect.marks.join('');
  return dialect.walls + dialect.floor + marks + marks.toLowerCase();
}

const alphabets = new WeakMap<Language, string>();

export function alphabetOf(language: Language): string {
  const alphabet = alphabets.get(language) ?? [...new Set(language.dialects.map(charactersOf).join(''))].join('');
  alphabets.set(language, alphabet);
  return alphabet;
}
