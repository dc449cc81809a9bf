const WORTH_MOVING = 256 * 1024;

/** The memory to hand to another thread without a copy. Small Buffers share theirs with others, and are copied. */
export function transferable(bytes: Uint8Array): ArrayBuffer[] {
  return bytes.length >= WORTH_MOVING && bytes.buffer instanceof ArrayBuffer ? [bytes.buffer] : [];
}
