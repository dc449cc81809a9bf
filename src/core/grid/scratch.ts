import { makeRoom } from './memory.ts';

/** Larger working memory is not kept between searches. */
export const MOST_CELLS_KEPT = 1_100_000;

/**
 * Working memory that one search after another can use. On a map of modest size, the system takes longer to hand over
 * fresh pages than a search takes to run. Searches never interleave on a thread, so there is one of each kind.
 */
export function scratch<Memory>(make: (cells: number) => Memory): (cells: number) => Memory {
  let kept: Memory | undefined;
  return (cells) => {
    if (cells > MOST_CELLS_KEPT) {
      makeRoom(16 * cells);
      return make(cells);
    }
    // At its full size from the first, since pages that no search reaches cost nothing.
    kept ??= make(MOST_CELLS_KEPT);
    return kept;
  };
}
