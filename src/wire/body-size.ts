import type { Operation } from '../../routes/operation.ts';
import { type Limits, showBytes } from '../core/limits.ts';
import { Problem } from '../core/problem.ts';
import { raisedBy, say } from '../core/sentence.ts';

/** The limit for routes that take only settings. */
export const SMALL_BODY_BYTES = 16 * 1024;

export function bodyTooLarge(limit: number, what = 'the body'): Problem {
  const size =
    limit === SMALL_BODY_BYTES ? '16 KiB for this route' : say`${showBytes(limit)} ${raisedBy('maxBodyBytes')}`;
  return new Problem('too_large', say`${what} is over the limit of ${size}`);
}

export function bodyLimitOf({ body }: Operation, limits: Limits): number {
  return body?.files || body?.isLarge ? limits.maxBodyBytes : SMALL_BODY_BYTES;
}
