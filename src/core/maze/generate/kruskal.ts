import { DisjointSets } from '../../grid/disjoint-sets.ts';
import { type Random, shuffle } from '../../grid/random.ts';
import type { Lattice } from './lattice.ts';

/** Takes the walls in random order, and removes each that parts two unconnected rooms. */
export function kruskal(lattice: Lattice, random: Random): void {
  // Each room's south and east wall, as room × 2 + way.
  const walls = new Int32Array(2 * lattice.count).map((_, wall) => wall);
  const joined = new DisjointSets(lattice.count);
  shuffle(walls, random);
  for (const wall of walls) {
    const beyond = lattice.neighbour(wall >> 1, wall & 1);
    if (beyond >= 0 && joined.join(wall >> 1, beyond)) lattice.join(wall >> 1, beyond);
  }
}
