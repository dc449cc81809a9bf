// A PNG file is a signature and then chunks, each with its length, its name and a checksum.
import { textOfCodes, utf8Of } from '../../core/grid/bytes.ts';
import { damaged } from './refusals.ts';

export interface Chunk {
  name: string;
  data: Uint8Array;
}

export const PNG_SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
/** The length, the name and the checksum. */
const FRAMING = 12;
const POLYNOMIAL = 0xedb88320;

let crcTable: Int32Array | undefined;

function crcOf(bytes: Uint8Array): number {
  crcTable ??= Int32Array.from({ length: 256 }, (_, byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? POLYNOMIAL ^ (crc >>> 1) : crc >>> 1;
    return crc;
  });
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = crcTable[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Up to the chunk that ends the file. Only those that bear on the pixels are checked. */
export function* chunksOf(file: Uint8Array): Generator<Chunk, void> {
  if (PNG_SIGNATURE.some((byte, i) => file[i] !== byte))
    throw damaged('PNG', 'its first bytes were changed, as if it had been sent as text');
  const view = viewOf(file);
  for (let at = PNG_SIGNATURE.length; ; ) {
    const end = at + FRAMING <= file.length ? at + FRAMING + view.getUint32(at) : Infinity;
    if (end > file.length) throw damaged('PNG', 'it is cut off');
    const name = textOfCodes(file.subarray(at + 4, at + 8));
    if (name === 'IEND') return;
    if (/^(IHDR|PLTE|IDAT|tRNS)$/.test(name) && crcOf(file.subarray(at + 4, end - 4)) !== view.getInt32(end - 4))
      throw damaged('PNG', `the checksum of its ${name} chunk at byte ${at} is wrong`);
    yield { name, data: file.subarray(at + 8, end - 4) };
    at = end;
  }
}

export function fileOfChunks(chunks: Chunk[]): Uint8Array {
  const file = new Uint8Array(chunks.reduce((sum, { data }) => sum + FRAMING + data.length, PNG_SIGNATURE.length));
  const view = viewOf(file);
  file.set(PNG_SIGNATURE);
  let at = PNG_SIGNATURE.length;
  for (const { name, data } of chunks) {
    view.setUint32(at, data.length);
    file.set(utf8Of(name), at + 4);
    file.set(data, at + 8);
    view.setInt32(at + 8 + data.length, crcOf(file.subarray(at + 4, at + 8 + data.length)));
    at += FRAMING + data.length;
  }
  return file;
}
