import { invalid, Problem } from '../core/problem.ts';
import { numeral } from '../core/wording.ts';
import type { Part } from './call.ts';

const MOST_PARTS = 10_000;

/** The boundary of an upload. It counts under any content type, because curl keeps it when -H sets another. */
export function boundaryOf(contentType: string | undefined, bytes: Buffer): string | undefined {
  const boundary = contentType && /;\s*boundary=("[^"]{1,70}"|[^;\s"]{1,70})(?![^;\s])/i.exec(contentType)?.[1];
  return boundary && bytes.subarray(0, 1024).includes(`--${boundary.replaceAll('"', '')}`) ? boundary : undefined;
}

export async function splitUpload(bytes: Buffer, boundary: string): Promise<Part[]> {
  const { Busboy } = await import('@fastify/busboy');
  const parts: Part[] = [];
  return new Promise((resolve, reject) => {
    const broken = (): void =>
      reject(invalid('the upload is damaged or cut short; send it as in curl -F file=@maze.txt'));
    const parser = new Busboy({
      headers: { 'content-type': `multipart/form-data; boundary=${boundary}` },
      // Every part as bytes, so that one decoder reads them all.
      isPartAFile: () => true,
      limits: { parts: MOST_PARTS },
    });
    parser.on('file', (name, stream, filename) => {
      const part: Part = { name: name ?? '', bytes: Buffer.alloc(0), isFile: Boolean(filename) };
      const chunks: Buffer[] = [];
      parts.push(part);
      stream.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', broken);
      stream.on('end', () => {
        part.bytes = chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
      });
    });
    parser.on('partsLimit', () => {
      reject(
        new Problem('too_large', `an upload can have at most ${numeral(MOST_PARTS)} parts; send a long list as JSON`),
      );
    });
    parser.on('error', broken).on('finish', () => resolve(parts));
    parser.end(bytes);
    // All the bytes are here, so a parser that is still waiting after this turn of the event loop never finishes.
    setImmediate(() => setImmediate(broken));
  });
}
