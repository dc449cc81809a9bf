export const PROBLEM_STATUS = {
  invalid_input: 400,
  not_found: 404,
  method_not_allowed: 405,
  not_acceptable: 406,
  request_timeout: 408,
  blocked: 409,
  game_over: 409,
  stale_turn: 409,
  turn_limit: 409,
  hidden_by_fog: 409,
  too_large: 413,
  unsupported_media_type: 415,
  impossible: 422,
  gave_up: 422,
  rate_limited: 429,
  internal: 500,
  busy: 503,
  store_full: 503,
  store_unavailable: 503,
  timeout: 503,
} as const;

export type ProblemCode = keyof typeof PROBLEM_STATUS;

/** Where in the caller's input something is: a line of text, counted from 1, or a JSON pointer. */
export interface Place {
  line?: number;
  pointer?: string;
}

export interface Facts extends Place {
  exits?: string[];
  index?: number;
  turn?: number;
}

/** A refusal that the caller is meant to read. Any other error is our bug. */
export class Problem extends Error {
  readonly code: ProblemCode;
  readonly facts: Facts;

  constructor(code: ProblemCode, detail: string, facts: Facts = {}) {
    super(detail);
    this.code = code;
    this.facts = facts;
  }
}

export function invalid(detail: string, place?: Place): Problem {
  return new Problem('invalid_input', detail, place);
}
