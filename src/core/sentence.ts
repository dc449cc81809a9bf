// An option is `wallChars=x` in a URL, `--wall-chars x` in a terminal and `wallChars: "x"` in a program. So a sentence
// keeps what it mentions as data, until it reaches someone who knows the reader's terms.

export type OptionValue = string | number | boolean | readonly (string | number | readonly number[])[];
export type LimitName = 'maxBodyBytes' | 'maxCells' | 'maxItems' | 'maxAnswerBytes' | 'maxTurns';

export type Mention =
  | { option: string; value?: OptionValue }
  | { operation: string }
  | { limit: LimitName }
  | { file: string | undefined }
  | { picture: true };

export type Sentence = string | readonly (string | Mention)[];

/** What cures a refusal: the same request with these options set, or the same input given to another operation. */
export type Fix = { options: FixOptions; operation?: undefined } | { operation: string; options?: undefined };
export type FixOptions = Record<string, string | number | boolean | [number, number] | [number, number][]>;

/** One way to read an input that can be read in several. It may be the wrong one, so a person has to pick it. */
export interface Choice {
  options?: FixOptions;
  operation?: string;
  /** Names its walls and its ends. */
  about: string;
}

/** How one kind of reader says each thing. */
export interface Terms {
  option(name: string, value?: OptionValue): string;
  operation(id: string): string;
  limit(name: LimitName): string;
  /** The advice to hand over a file's content: as that field, or as the only input. */
  file(field: string | undefined): string;
  /** The advice to ask for the answer as a PNG file. */
  picture: string;
}

export const ANY_POINT = ['row', 'col'];

export const option = (name: string, value?: OptionValue): Mention => ({ option: name, value });
export const operation = (id: string): Mention => ({ operation: id });
export const sendFile = (field?: string): Mention => ({ file: field });
export const savePicture = (): Mention => ({ picture: true });
export const raisedBy = (limit: LimitName): Sentence => ['(', { limit }, ' raises it)'];

/** A template's tag: say`lower ${option('minRolls')}`. */
export function say(words: TemplateStringsArray, ...between: (Sentence | Mention | number)[]): Sentence {
  const parts: (string | Mention)[] = [];
  words.forEach((text, i) => {
    const next = between[i] ?? '';
    parts.push(text, ...(Array.isArray(next) ? next : [typeof next === 'number' ? String(next) : next]));
  });
  return parts.every((part) => typeof part === 'string') ? parts.join('') : parts;
}

export function worded(sentence: Sentence, terms: Terms): string {
  if (typeof sentence === 'string') return sentence;
  const word = (part: string | Mention): string => {
    if (typeof part === 'string') return part;
    if ('option' in part) return terms.option(part.option, part.value);
    if ('operation' in part) return terms.operation(part.operation);
    if ('picture' in part) return terms.picture;
    return 'limit' in part ? terms.limit(part.limit) : terms.file(part.file);
  };
  return sentence.map(word).join('');
}

/** The sentence, and then the fix as advice. */
export function withFix(sentence: Sentence, fix: Fix | undefined): Sentence {
  if (!fix) return sentence;
  if (!fix.options) return say`${sentence}. Try ${operation(fix.operation)}`;
  const options = Object.entries(fix.options).flatMap(([name, value]) => [' and ', option(name, value)]);
  return say`${sentence}. Try ${options.slice(1)}`;
}

/** The terms of a program that imports the library. */
export const PROGRAM_TERMS: Terms = {
  option(name, value) {
    if (value === undefined) return name;
    return `${name}: ${typeof value === 'object' ? `[${value.map((item) => (typeof item === 'object' ? `[${item.join(', ')}]` : item)).join(', ')}]` : JSON.stringify(value)}`;
  },
  operation: (id) => `${id === 'createSession' ? 'createGame' : id}()`,
  limit: (name) => `the limit ${name}`,
  file: (field = 'file') => `pass its text or its bytes as ${field}`,
  picture: 'ask for the format "png"',
};
