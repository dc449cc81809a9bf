declare const crypto: { getRandomValues(bytes: Uint8Array): Uint8Array };

/** Under fog a dungeon's seed is a secret, so it must be too long to find by trying. */
const SEED_BYTES = 8;
const ID_BYTES = 16;

function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

/** The only key to a game or a map. */
export function randomId(): string {
  return randomHex(ID_BYTES);
}

export function randomSeed(): string {
  return randomHex(SEED_BYTES);
}
