// The library, for what must be instant. Whether an input is right is for the server to say.
import { Problem } from '../../src/index.ts';

/** A request's fields, before the library has checked them. */
export type Fields = Record<string, unknown>;

/** Undefined where the library refuses. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}
