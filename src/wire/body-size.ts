import { MEGABYTE } from '../core/limits.ts';
import { Problem } from '../core/problem.ts';

/** The limit for routes that take only settings. */
export const SMALL_BODY_BYTES = 16 * 1024;

export function bodyTooLarge(limit: number, what = 'the body'): Problem {
  const size = limit === SMALL_BODY_BYTES ? '16 KiB for this route' : `${limit / MEGABYTE} MB (MAX_BODY_MB raises it)`;
  return new Problem('too_large', `${what} is over the limit of ${size}`);
}
