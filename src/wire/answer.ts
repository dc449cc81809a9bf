import { STATUS_CODES } from 'node:http';
import { FORMATS, type Format, MEDIA_TYPES } from '../../schemas/formats.ts';
import { PROBLEM_STATUS, type ProblemDetails } from '../../schemas/problem.ts';
import { leadOf, type Problem, type ProblemCode } from '../core/problem.ts';
import { withFix, worded } from '../core/sentence.ts';
import { audienceOf, listOfChoices } from './terms.ts';

export interface Answer {
  status: number;
  /** Empty if there is no body. */
  type: string;
  body: string | Uint8Array;
  /** In lower case. */
  headers?: Record<string, string>;
}

export const NO_CONTENT: Answer = { status: 204, type: '', body: '' };
export const PROBLEM_TYPE = 'application/problem+json; charset=utf-8';

const RETRY_AFTER_S: Partial<Record<ProblemCode, string>> = { busy: '1', store_unavailable: '2', store_full: '60' };

export const CONTENT_TYPES = Object.fromEntries(
  FORMATS.map((format) => [format, MEDIA_TYPES[format] + (format === 'png' ? '' : '; charset=utf-8')]),
) as Record<Format, string>;

export function problemAnswer({ refusal }: Problem, asText: boolean, audienceName?: string): Answer {
  const { code, sentence, facts } = refusal;
  const audience = audienceOf(audienceName);
  const detail = worded(audience.showsFix ? sentence : withFix(sentence, facts.fix), audience);
  const status = PROBLEM_STATUS[code];
  const retryAfter = RETRY_AFTER_S[code];
  const headers = retryAfter ? { 'retry-after': retryAfter } : undefined;
  if (asText) {
    const body = `${leadOf(facts)}${detail}${listOfChoices(facts.choices, audience)}\n`;
    return { status, type: CONTENT_TYPES.text, body, headers };
  }
  const title = STATUS_CODES[status] ?? 'Error';
  const details: ProblemDetails = { type: 'about:blank', title, status, code, detail, ...facts };
  return { status, type: PROBLEM_TYPE, body: JSON.stringify(details), headers };
}
