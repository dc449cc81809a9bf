// A link holds the work itself, packed after its #, so the server stores nothing and sees nothing.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { base64Of, bytesOf } from './content.ts';
import { type Job, Work } from './work.ts';

const LONGEST_LINK = 200_000;
const MOST_BYTES_UNPACKED = 8_000_000;

/** Undefined if it would be too long. Whoever opens a puzzle starts it from the beginning. */
export function linkTo(job: Job, work: Work): string | undefined {
  const bytes = strToU8(JSON.stringify({ ...work, rolls: undefined }));
  if (bytes.length > MOST_BYTES_UNPACKED) return undefined;
  const packed = base64Of(deflateSync(bytes)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return packed.length > LONGEST_LINK ? undefined : new URL(`#${job}/${packed}`, location.href).href;
}

/** Undefined if the link is damaged. */
export function workInLink(packed: string): Work | undefined {
  try {
    const bytes = bytesOf(packed.replaceAll('-', '+').replaceAll('_', '/'));
    return Work.parse(JSON.parse(strFromU8(inflateSync(bytes, { out: new Uint8Array(MOST_BYTES_UNPACKED) }))));
  } catch {
    return undefined;
  }
}
