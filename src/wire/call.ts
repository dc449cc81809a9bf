import type { Format } from '../../schemas/fields.ts';

/** A request as it arrived. It is plain data, so it can cross to a worker. */
export interface Call {
  body: Uint8Array;
  /** Without its question mark. */
  query: string;
  contentType?: string;
  contentEncoding?: string;
  accept?: string;
  /** In place of a body: the parts of an upload that needs no unpacking. */
  parts?: Part[];
}

export interface Part {
  name: string;
  bytes: Uint8Array;
  isFile: boolean;
}

export type Fields = Record<string, unknown>;

/** What is known so far about the format that the caller wants. Reading fills it in, so an error can honour it too. */
export interface Wish {
  format?: string;
  accept?: string;
  usual: Format;
}

export function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
