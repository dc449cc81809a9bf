/** More than any pool of small arrays holds. */
const WORTH_MOVING = 256 * 1024;

/** The memory to hand to another thread without a copy. Small Buffers share theirs with others, and are copied. */
export function transferable(bytes: Uint8Array): ArrayBuffer[] {
  return bytes.buffer.byteLength >= WORTH_MOVING && bytes.buffer instanceof ArrayBuffer ? [bytes.buffer] : [];
}
