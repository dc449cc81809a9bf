import { IntList } from '../../grid/int-list.ts';
import type { Random } from '../../grid/random.ts';
import type { Lattice } from './lattice.ts';

/** Digs on until it is stuck, then backs up: long winding corridors and few dead ends. */
export function backtracker(lattice: Lattice, random: Random): void {
  const dug = new Uint8Array(lattice.count);
  const trail = new IntList();
  const choices = new Int32Array(4);
  trail.push(random.below(lattice.count));
  dug[trail.items[0]] = 1;
  while (trail.length > 0) {
    const room = trail.items[trail.length - 1];
    let count = 0;
    for (let way = 0; way < 4; way++) {
      const next = lattice.neighbour(room, way);
      if (next >= 0 && !dug[next]) choices[count++] = next;
    }
    if (count === 0) {
      trail.pop();
      continue;
    }
    const next = choices[random.below(count)];
    dug[next] = 1;
    lattice.join(room, next);
    trail.push(next);
  }
}
