// Large arrays lie outside the collector's heap, and it is slow to notice those that are no longer used. A host with
// a limit to keep can ask to hear before each one is made, and collect then.

const LARGE_BYTES = 4 * 1024 * 1024;

let listener: (() => void) | undefined;

export function beforeLargeArrays(listen: () => void): void {
  listener = listen;
}

export function makeRoom(bytes: number): void {
  if (bytes >= LARGE_BYTES) listener?.();
}
