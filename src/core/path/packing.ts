// Plain data with typed arrays, as bytes. All numbers are little-endian.
//
//     bytes 0 to 7     "MazeMap" and a zero
//     8 to 11          the format's version
//     12 to 15         a checksum of all that follows
//     16 to 19         the length of the JSON
//     then             the data as JSON, with { "array": type, "at": offset, "length": items } in place of each array
//     then             the arrays, each from a multiple of 8. Their offsets count from the first one's
import { textOfUtf8, utf8Of } from '../grid/bytes.ts';
import { invalid, type Problem } from '../problem.ts';
import type { SavedBytes } from './map-types.ts';

const SIGNATURE = 'MazeMap\0';
const [VERSION_AT, CHECKSUM_AT, LENGTH_AT, JSON_AT] = [8, 12, 16, 20];
const ARRAYS = { Uint8Array, Uint16Array, Int32Array, Float64Array };

type Packable = InstanceType<(typeof ARRAYS)[keyof typeof ARRAYS]>;

interface Reference {
  array: keyof typeof ARRAYS;
  at: number;
  length: number;
}

const aligned = (bytes: number): number => Math.ceil(bytes / 8) * 8;

export function pack(version: number, data: object): SavedBytes {
  const references = new Map<Packable, Reference>();
  let arrayBytes = 0;
  function referenceTo(items: Packable): Reference {
    const known = references.get(items);
    if (known) return known;
    const reference = { array: items[Symbol.toStringTag], at: arrayBytes, length: items.length };
    references.set(items, reference);
    arrayBytes += aligned(items.byteLength);
    return reference;
  }
  const json = utf8Of(
    JSON.stringify(data, (_, value) => (ArrayBuffer.isView(value) ? referenceTo(value as Packable) : value)),
  );
  const arraysAt = aligned(JSON_AT + json.length);
  const bytes = new Uint8Array(arraysAt + arrayBytes);
  bytes.set(utf8Of(SIGNATURE));
  bytes.set(json, JSON_AT);
  for (const [items, { at }] of references)
    bytes.set(new Uint8Array(items.buffer, items.byteOffset, items.byteLength), arraysAt + at);
  const header = new DataView(bytes.buffer);
  header.setUint32(VERSION_AT, version, true);
  header.setUint32(LENGTH_AT, json.length, true);
  header.setInt32(CHECKSUM_AT, checksumOf(bytes), true);
  return bytes;
}

/** Its arrays are copies. */
export function unpack(bytes: Uint8Array, version: number): unknown {
  if (textOfUtf8(bytes.subarray(0, SIGNATURE.length)) !== SIGNATURE)
    throw invalid(
      'these bytes are no saved map; load takes what save returned, and readMap reads a drawing or a picture',
    );
  if (bytes.length < JSON_AT) throw damaged();
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const found = header.getUint32(VERSION_AT, true);
  if (found !== version)
    throw invalid(
      `this saved map has format ${found}, and this release reads format ${version}: it is from a later one, or damaged`,
    );
  if (bytes.length % 8 !== 0 || header.getInt32(CHECKSUM_AT, true) !== checksumOf(bytes)) throw damaged();

  const jsonEnd = JSON_AT + header.getUint32(LENGTH_AT, true);
  function arrayAt({ array, at, length }: Reference): Packable {
    const first = aligned(jsonEnd) + at;
    // A Buffer's `slice` wouldn't copy.
    const copy = new Uint8Array(bytes.subarray(first, first + length * ARRAYS[array].BYTES_PER_ELEMENT));
    return new ARRAYS[array](copy.buffer, 0, length);
  }
  try {
    return JSON.parse(textOfUtf8(bytes.subarray(JSON_AT, jsonEnd)), (_, value) =>
      value?.array ? arrayAt(value) : value,
    );
  } catch {
    throw damaged();
  }
}

export function damaged(): Problem {
  return invalid('this saved map is damaged or cut short. It must be kept and sent as bytes, never as text');
}

/** It mixes in four bytes at a time, by steps that can all be undone, so any change within one word is sure to show. */
function checksumOf(bytes: Uint8Array): number {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let sum = bytes.length | 0;
  for (let at = LENGTH_AT; at < bytes.length; at += 4) {
    sum = Math.imul(sum ^ words.getInt32(at, true), 0x9e3779b1);
    sum ^= sum >>> 15;
  }
  return sum;
}
