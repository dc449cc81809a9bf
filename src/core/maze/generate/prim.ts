import { IntList } from '../../grid/int-list.ts';
import type { Random } from '../../grid/random.ts';
import type { Lattice } from './lattice.ts';

/** Grows outward through a random wall of what is dug so far: many short dead ends. */
export function prim(lattice: Lattice, random: Random): void {
  const dug = new Uint8Array(lattice.count);
  /** As room × 4 + way. */
  const walls = new IntList();

  function dig(room: number): void {
    dug[room] = 1;
    for (let way = 0; way < 4; way++) {
      const next = lattice.neighbour(room, way);
      if (next >= 0 && !dug[next]) walls.push(room * 4 + way);
    }
  }

  dig(random.below(lattice.count));
  while (walls.length > 0) {
    const at = random.below(walls.length);
    const wall = walls.items[at];
    walls.items[at] = walls.pop();
    const next = lattice.neighbour(wall >> 2, wall & 3);
    if (dug[next]) continue;
    lattice.join(wall >> 2, next);
    dig(next);
  }
}
