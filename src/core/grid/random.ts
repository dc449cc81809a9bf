export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  /** From 0 up to, but not including, 1. */
  fraction(): number;
}

/**
 * The sfc32 generator, with the seed's characters stirred into its 128 bits of state. The dungeon that a seed gives
 * is promised never to change, so neither may anything in this file.
 */
export function seededRandom(seed: string): Random {
  const state = Int32Array.of(0x6d617a65, 0x77617921, seed.length, 1);

  function next(): number {
    const result = (state[0] + state[1] + state[3]) | 0;
    state[3]++;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return result >>> 0;
  }

  for (let i = 0; i < seed.length; i++) {
    state[0] ^= Math.imul(seed.charCodeAt(i), 0x9e3779b1);
    for (let round = 0; round < 3; round++) next();
  }
  for (let round = 0; round < 16; round++) next();

  return {
    below: (bound) => Math.floor((next() / 2 ** 32) * bound),
    fraction: () => next() / 2 ** 32,
  };
}

export function shuffle(items: Int32Array | number[], random: Random): void {
  for (let i = items.length - 1; i > 0; i--) {
    const other = random.below(i + 1);
    const item = items[i];
    items[i] = items[other];
    items[other] = item;
  }
}
