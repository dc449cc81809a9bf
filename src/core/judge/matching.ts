import { IntList } from '../grid/int-list.ts';
import { type Knot, NONE } from './knot.ts';

export interface Matching {
  headOf: Int32Array;
  tailOf: Int32Array;
}

/** Any perfect matching, by augmenting paths, or undefined if there is none. It reports the steps that it takes. */
export function perfectMatching({ size, options }: Knot, count: (steps: number) => void): Matching | undefined {
  const headOf = new Int32Array(size).fill(NONE);
  const tailOf = new Int32Array(size).fill(NONE);
  const cameFrom = new Int32Array(size);
  const seenBy = new Int32Array(size).fill(NONE);
  const queue = new IntList();

  function freeHeadFor(root: number): number {
    queue.length = 0;
    queue.push(root);
    for (let i = 0; i < queue.length; i++) {
      const tail = queue.items[i];
      for (let at = 4 * tail; at < 4 * tail + 4; at++) {
        const head = options[at];
        if (head === NONE || seenBy[head] === root) continue;
        seenBy[head] = root;
        cameFrom[head] = tail;
        if (tailOf[head] === NONE) return head;
        queue.push(tailOf[head]);
      }
    }
    return NONE;
  }

  for (let root = 0; root < size; root++) {
    let head = freeHeadFor(root);
    if (head === NONE) return undefined;
    count(queue.length / 8);
    while (head !== NONE) {
      const tail = cameFrom[head];
      const given = headOf[tail];
      headOf[tail] = head;
      tailOf[head] = tail;
      head = given;
    }
  }
  return { headOf, tailOf };
}
