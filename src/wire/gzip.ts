import { constants, gunzipSync } from 'node:zlib';
import type { Budget } from '../core/limits.ts';
import { invalid, Problem } from '../core/problem.ts';
import { say, sendFile } from '../core/sentence.ts';
import { quote } from '../core/wording.ts';
import { bodyTooLarge } from './body-size.ts';

/** Deflate can't shrink anything more than about this. */
const BEST_RATIO = 1032;

function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function checkEncoding(bytes: Uint8Array, contentEncoding = 'identity'): void {
  const encoding = contentEncoding.trim().toLowerCase();
  if (encoding === 'identity' || encoding === '' || bytes.length === 0) return;
  if (encoding !== 'gzip' && encoding !== 'x-gzip') {
    throw new Problem(
      'unsupported_media_type',
      `Content-Encoding ${quote(encoding)} is not supported; use gzip or none`,
    );
  }
  if (!isGzip(bytes))
    throw invalid('Content-Encoding says gzip, but the body is not; send a .gz file with --data-binary');
}

/** Unpacks gzip, whether or not it was announced. `room` is what is left of the limit on the body. */
export function unzipped(bytes: Buffer, room: number, limit: number, budget: Budget): Buffer {
  if (!isGzip(bytes)) return bytes;
  budget.spend(Math.min(bytes.length * BEST_RATIO, room));
  try {
    // With room for all of it in one piece, nothing has to be joined afterward.
    const chunkSize = Math.min(bytes.length * BEST_RATIO, room) + constants.Z_MIN_CHUNK;
    return gunzipSync(bytes, { maxOutputLength: Math.max(room, 1), chunkSize });
  } catch (error) {
    if (error instanceof RangeError) throw bodyTooLarge(limit, 'once unpacked, the body');
    throw invalid(say`the gzip data is damaged or cut short; if the file is whole, ${sendFile()}`);
  }
}

/** The first bytes of a body that may be packed and may be incomplete. */
export function beginningOf(bytes: Uint8Array): Buffer {
  const head = Buffer.from(bytes.subarray(0, 512));
  try {
    return isGzip(head) ? gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH }).subarray(0, 512) : head;
  } catch {
    return head;
  }
}
