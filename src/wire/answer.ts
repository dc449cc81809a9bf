import { STATUS_CODES } from 'node:http';
import type { Format } from '../../schemas/fields.ts';
import type { ProblemDetails } from '../../schemas/problem.ts';
import { PROBLEM_STATUS, type Problem, type ProblemCode } from '../core/problem.ts';

export interface Answer {
  status: number;
  type: string;
  body: string | Uint8Array;
  headers?: Record<string, string>;
}

const CONTENT_TYPES: Record<Format, string> = {
  json: 'application/json; charset=utf-8',
  text: 'text/plain; charset=utf-8',
  svg: 'image/svg+xml; charset=utf-8',
};

const RETRY_AFTER_S: Partial<Record<ProblemCode, string>> = { busy: '1', store_unavailable: '2', store_full: '60' };

export function answerOf(format: Format, body: string | Uint8Array): Answer {
  return { status: 200, type: CONTENT_TYPES[format], body };
}

export function jsonAnswer<Body>(body: Body): Answer {
  return answerOf('json', JSON.stringify(body));
}

export function textAnswer(lines: string[]): Answer {
  return answerOf('text', `${lines.join('\n')}\n`);
}

export function problemAnswer({ code, message, facts }: Problem, asText: boolean): Answer {
  const status = PROBLEM_STATUS[code];
  const retryAfter = RETRY_AFTER_S[code];
  const headers = retryAfter ? { 'retry-after': retryAfter } : undefined;
  if (asText) {
    const place = facts.line
      ? `line ${facts.line}: `
      : /^\/.+\/\d+$/.test(facts.pointer ?? '')
        ? `at ${facts.pointer}: `
        : '';
    return { ...textAnswer([place + message]), status, headers };
  }
  const title = STATUS_CODES[status] ?? 'Error';
  const details: ProblemDetails = { type: 'about:blank', title, status, code, detail: message, ...facts };
  return { status, type: 'application/problem+json; charset=utf-8', body: JSON.stringify(details), headers };
}
