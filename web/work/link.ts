// A link holds the work itself, packed after its #, so the server stores nothing and sees nothing.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { type Job, Work } from './work.ts';

const LONGEST_LINK = 200_000;
const MOST_BYTES_UNPACKED = 8_000_000;

/** Undefined if it would be too long. A board opens as a puzzle, from its beginning. */
export function linkTo(job: Job, work: Work): string | undefined {
  const untried = { isTrying: job === 'ball', revealed: undefined, rolls: undefined };
  const bytes = strToU8(JSON.stringify({ ...work, ...untried }));
  if (bytes.length > MOST_BYTES_UNPACKED) return undefined;
  const packed = toBase64url(deflateSync(bytes));
  return packed.length > LONGEST_LINK ? undefined : new URL(`#${job}/${packed}`, location.href).href;
}

/** Undefined if the link is damaged. */
export function workInLink(packed: string): Work | undefined {
  try {
    const bytes = fromBase64url(packed);
    return Work.parse(JSON.parse(strFromU8(inflateSync(bytes, { out: new Uint8Array(MOST_BYTES_UNPACKED) }))));
  } catch {
    return undefined;
  }
}
