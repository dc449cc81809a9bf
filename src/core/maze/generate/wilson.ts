import type { Random } from '../../grid/random.ts';
import type { Lattice } from './lattice.ts';

/** A random walk takes n² steps to cross n rooms, so a long thin maze is made in stretches no longer than this. */
const LONGEST_STRETCH = { rooms: 64, timesItsWidth: 4 };

interface Stretch {
  top: number;
  left: number;
  rows: number;
  cols: number;
}

/** Loop-erased random walks, which make every maze equally likely. */
export function wilson(lattice: Lattice, random: Random): void {
  const { rows, cols } = lattice;
  const dug = new Uint8Array(lattice.count);
  const onward = new Int32Array(lattice.count);
  const length = Math.max(LONGEST_STRETCH.rooms, LONGEST_STRETCH.timesItsWidth * Math.min(rows, cols));

  function fill({ top, left, rows: high, cols: wide }: Stretch): void {
    dug[(top + random.below(high)) * cols + left + random.below(wide)] = 1;
    for (let i = 0; i < high * wide; i++) {
      let row = (i / wide) | 0;
      let col = i % wide;
      const first = (top + row) * cols + left + col;
      // Keeping only the last way out of each room erases the loops.
      for (let room = first; !dug[room]; ) {
        const way = random.below(4);
        if (way === 0 && row + 1 < high) row++;
        else if (way === 1 && col + 1 < wide) col++;
        else if (way === 2 && row > 0) row--;
        else if (way === 3 && col > 0) col--;
        onward[room] = (top + row) * cols + left + col;
        room = onward[room];
      }
      for (let room = first; !dug[room]; room = onward[room]) {
        dug[room] = 1;
        lattice.join(room, onward[room]);
      }
    }
  }

  for (let top = 0; top < rows; top += length) {
    for (let left = 0; left < cols; left += length) {
      fill({ top, left, rows: Math.min(length, rows - top), cols: Math.min(length, cols - left) });
      const door = top > 0 ? top * cols + random.below(cols) : random.below(rows) * cols + left;
      if (top > 0 || left > 0) lattice.join(door, top > 0 ? door - cols : door - 1);
    }
  }
}
