// Memory that threads share, so that a map passes to a worker without being copied.

/** From this size on, memory comes straight from the system. */
const LARGE_BYTES = 256 * 1024;

/**
 * V8 takes a buffer that may grow straight from the system, and gives it straight back. Any other comes from the C
 * library's allocator, and glibc's keeps freed blocks of under 32 MB, so deleted maps would never leave the process.
 * A view of the buffer must be given its length: one that follows the buffer's is slower.
 */
export function sharedBuffer(bytes: number): SharedArrayBuffer {
  return new SharedArrayBuffer(bytes, bytes < LARGE_BYTES ? undefined : { maxByteLength: bytes });
}

/** A copy of plain data whose typed arrays are shared. */
export function inSharedMemory<Data>(data: Data, copies = new Map<unknown, unknown>()): Data {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return data;
  if (!ArrayBuffer.isView(data))
    return Object.fromEntries(Object.entries(data).map(([name, part]) => [name, inSharedMemory(part, copies)])) as Data;
  if (data.buffer instanceof SharedArrayBuffer) return data;
  if (!copies.has(data)) {
    const buffer = sharedBuffer(data.byteLength);
    new Uint8Array(buffer, 0, data.byteLength).set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    copies.set(data, Reflect.construct(data.constructor, [buffer, 0, Reflect.get(data, 'length')]));
  }
  return copies.get(data) as Data;
}
