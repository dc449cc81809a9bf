/** A copy of plain data whose arrays pass between threads without being copied again. */
export function inSharedMemory<Data>(data: Data, copies = new Map<unknown, unknown>()): Data {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return data;
  if (!ArrayBuffer.isView(data))
    return Object.fromEntries(Object.entries(data).map(([name, part]) => [name, inSharedMemory(part, copies)])) as Data;
  if (data.buffer instanceof SharedArrayBuffer) return data;
  if (!copies.has(data)) {
    const buffer = new SharedArrayBuffer(data.byteLength);
    new Uint8Array(buffer).set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    copies.set(data, Reflect.construct(data.constructor, [buffer]));
  }
  return copies.get(data) as Data;
}
