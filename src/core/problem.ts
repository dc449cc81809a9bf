import { type Choice, type Fix, PROGRAM_TERMS, type Sentence, withFix, worded } from './sentence.ts';

export type ProblemCode =
  | 'invalid_input'
  | 'too_large'
  | 'impossible'
  | 'gave_up'
  | 'blocked'
  | 'no_arrows'
  | 'game_over'
  | 'turn_limit'
  | 'hidden_by_fog'
  | 'not_acceptable'
  // Only a server refuses with the rest.
  | 'stale_turn'
  | 'not_found'
  | 'method_not_allowed'
  | 'request_timeout'
  | 'unsupported_media_type'
  | 'rate_limited'
  | 'internal'
  | 'busy'
  | 'store_full'
  | 'store_unavailable'
  | 'timeout';

/** Where in the caller's input something is: a line of text, counted from 1, or a JSON pointer. */
export interface Place {
  line?: number;
  pointer?: string;
}

export interface Facts extends Place {
  /** Following it must never give a wrong answer. Where that isn't sure, put the advice in the sentence instead. */
  fix?: Fix;
  choices?: Choice[];
  exits?: string[];
  index?: number;
  turn?: number;
}

/** All of a Problem, as plain data. */
export interface Refusal {
  code: ProblemCode;
  sentence: Sentence;
  facts: Facts;
}

/** A refusal that the caller is meant to read. Any other error is our bug. */
export class Problem extends Error {
  readonly code: ProblemCode;
  /** What is wrong. `message` adds the place and the fix. */
  readonly detail: string;
  /** For text: the line, counted from 1. */
  declare readonly line?: number;
  /** For fields: a JSON pointer such as `/walls/1`. */
  declare readonly pointer?: string;
  /** The cure, where it is known. */
  declare readonly fix?: Fix;
  /** The ways in which the input can be read, the likeliest first. Any of them may be wrong. */
  declare readonly choices?: Choice[];
  /** With `blocked`: the ways out of that place, unless fog hides it. */
  declare readonly exits?: string[];
  /** With `blocked`: which of the moves, counted from 0. */
  declare readonly index?: number;
  readonly #refusal: Refusal;

  constructor(code: ProblemCode, sentence: Sentence, facts: Facts = {}) {
    super(leadOf(facts) + worded(withFix(sentence, facts.fix), PROGRAM_TERMS));
    this.name = 'Problem';
    this.code = code;
    this.detail = worded(sentence, PROGRAM_TERMS);
    for (const [name, value] of Object.entries(facts)) if (value !== undefined) Reflect.set(this, name, value);
    // A reader may keep one fix for all its refusals, and the caller may change the one that it is given.
    if (facts.fix) this.fix = JSON.parse(JSON.stringify(facts.fix));
    this.#refusal = { code, sentence, facts };
  }

  /** For those who word it in other terms. */
  get refusal(): Refusal {
    return this.#refusal;
  }
}

export function invalid(sentence: Sentence, facts?: Facts): Problem {
  return new Problem('invalid_input', sentence, facts);
}

/** Lets a strict parser throw at its first fault, and hands that on as a value. */
export function orFault<Value>(parse: () => Value): Value | Problem {
  try {
    return parse();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** What stands before a sentence to say where. A pointer is shown only to an item of a list, which has no name. */
export function leadOf({ line, pointer = '' }: Place): string {
  if (line) return `line ${line}: `;
  return /^\/.+\/\d+$/.test(pointer) ? `at ${pointer}: ` : '';
}
