// The compiler knows where these two lie and how long they are, which halves the time.
const TABLE = new Uint8Array(256);
/** A tally for each place in a word, since adding to one number over and over would make each step wait for the last. */
const TALLIES = new Int32Array(4 * 256);

/** Writes `table[byte]` for each byte, four at a time, and counts each value. Both arrays must be of `newBytes`, which are aligned. */
export function translate(bytes: Uint8Array, table: Uint8Array, into: Uint8Array): Int32Array {
  TABLE.set(table);
  TALLIES.fill(0);
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  translateWords(words, new Int32Array(into.buffer, into.byteOffset, words.length));
  for (let at = 4 * words.length; at < bytes.length; at++) {
    into[at] = TABLE[bytes[at]];
    TALLIES[bytes[at]]++;
  }
  return TALLIES.slice(0, 256).map(
    (count, byte) => count + TALLIES[256 + byte] + TALLIES[512 + byte] + TALLIES[768 + byte],
  );
}

function translateWords(words: Int32Array, into: Int32Array): void {
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const a = word & 255;
    const b = (word >> 8) & 255;
    const c = (word >> 16) & 255;
    const d = word >>> 24;
    into[at] = TABLE[a] | (TABLE[b] << 8) | (TABLE[c] << 16) | (TABLE[d] << 24);
    TALLIES[a]++;
    TALLIES[256 + b]++;
    TALLIES[512 + c]++;
    TALLIES[768 + d]++;
  }
}
