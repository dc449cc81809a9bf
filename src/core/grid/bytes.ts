// Bytes, and text to and from them, with only what every JavaScript runtime has.
import { makeRoom } from './memory.ts';

/** The compiler is shown no runtime's types, so the two classes that all of them have are described here. */
declare const TextEncoder: new () => {
  encode(text: string): Uint8Array;
  encodeInto(text: string, bytes: Uint8Array): { read: number; written: number };
};
declare const TextDecoder: new (
  label: 'utf-8',
  options: { ignoreBOM: boolean; fatal: boolean },
) => { decode(bytes: Uint8Array): string };

const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true, fatal: false });

const POOL_BYTES = 16_384;
/** On less than this, a call out of JavaScript costs more than it saves. */
export const FEW_BYTES = 64;
const MOST_ARGUMENTS = 8192;

let pool = new ArrayBuffer(POOL_BYTES);
let poolUsed = 0;

/** Zeroed. Short arrays are cut from a shared block, because memory of their own costs more than a small search. */
export function zeroed<Items>(
  type: { new (length: number): Items; new (block: ArrayBuffer, offset: number, length: number): Items },
  length: number,
  bytes: number,
): Items {
  makeRoom(bytes);
  if (bytes > POOL_BYTES / 8) return new type(length);
  if (poolUsed + bytes > POOL_BYTES) [pool, poolUsed] = [new ArrayBuffer(POOL_BYTES), 0];
  const offset = poolUsed;
  poolUsed += (bytes + 7) & ~7;
  return new type(pool, offset, length);
}

export function newBytes(length: number): Uint8Array {
  return zeroed<Uint8Array>(Uint8Array, length, length);
}

export function filledBytes(length: number, value: number): Uint8Array {
  return newBytes(length).fill(value);
}

export function copyOfBytes(bytes: Uint8Array): Uint8Array {
  const copy = newBytes(bytes.length);
  copy.set(bytes);
  return copy;
}

/** As `indexOf`, but four bytes at a time. The array must be one of `newBytes`, which are aligned. */
export function indexOfByte(bytes: Uint8Array, value: number, from = 0): number {
  if (bytes.length < 16 * FEW_BYTES) return bytes.indexOf(value, from);
  let at = from;
  for (; at & 3; at++) if (bytes[at] === value) return at;
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  const pattern = Math.imul(value, 0x01010101);
  for (at >>= 2; at < words.length; at++) {
    // A byte that matches becomes zero, and only a zero byte borrows into its top bit.
    const word = words[at] ^ pattern;
    if (((word - 0x01010101) | 0) & ~word & (0x80808080 | 0)) break;
  }
  return bytes.indexOf(value, 4 * at);
}

/** One character for each byte. */
export function textOfCodes(codes: Uint8Array): string {
  if (codes.length <= MOST_ARGUMENTS) return Reflect.apply(String.fromCharCode, undefined, codes);
  const pieces: string[] = [];
  for (let at = 0; at < codes.length; at += MOST_ARGUMENTS)
    pieces.push(textOfCodes(codes.subarray(at, at + MOST_ARGUMENTS)));
  return pieces.join('');
}

/** Bytes that aren't UTF-8 become U+FFFD. */
export function textOfUtf8(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

export function textOfAscii(bytes: Uint8Array): string {
  return bytes.length < FEW_BYTES ? textOfCodes(bytes) : textOfUtf8(bytes);
}

export function utf8Of(text: string): Uint8Array {
  return encoder.encode(text);
}

/** False, with anything at all left in `bytes`, if the text is not ASCII or doesn't fit. */
export function writeAscii(text: string, bytes: Uint8Array): boolean {
  const { read, written } = encoder.encodeInto(text, bytes);
  return read === text.length && written === read;
}

/** What the typed arrays in some plain data take. */
export function bytesHeldBy(data: unknown, seen = new Set<unknown>()): number {
  if (typeof data !== 'object' || data === null || seen.has(data)) return 0;
  seen.add(data);
  return ArrayBuffer.isView(data)
    ? data.byteLength
    : Object.values(data).reduce((sum: number, part) => sum + bytesHeldBy(part, seen), 0);
}
