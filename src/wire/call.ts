import type { OperationId } from '../../routes/operations.ts';
import type { OpenMap } from '../services/maps/stored-map.ts';

/** A request as it arrived. It is plain data, so it can cross to a worker. */
export interface Call {
  operation: OperationId;
  /** The game or the map that it names. */
  id?: string;
  /** That map, once it has been fetched. */
  map?: OpenMap;
  body: Uint8Array;
  /** Without its question mark. */
  query: string;
  contentType?: string;
  contentEncoding?: string;
  accept?: string;
  /** Whose terms messages should use; see terms.ts. */
  audience?: string;
  /** In place of a body: the parts of an upload that needs no unpacking. */
  parts?: Part[];
}

/** A request that may have matched no operation. */
export type Unrouted = Omit<Call, 'operation'>;

export interface Part {
  name: string;
  bytes: Uint8Array;
  isFile: boolean;
}

export function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
