// The library, for what must be instant. Whether an input is right is for the server to say.
import { Problem } from '../../src/core/problem.ts';
import { contextOf } from '../../src/library/request.ts';

export const CONTEXT = contextOf();

/** Undefined where the library refuses. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}
