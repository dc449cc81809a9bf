// A prepared map, and how the map has been edited since.
import { type Grid, OPEN, WALL } from '../../grid/grid.ts';
import type { Route, Search } from '../route.ts';
import { type Prepared, searchOf } from './prepare.ts';

export class Preparation {
  readonly search: Search;
  readonly #grid: Grid;
  readonly #blocked = new Set<number>();
  readonly #opened = new Set<number>();

  constructor(grid: Grid, prepared: Prepared) {
    this.#grid = grid;
    this.search = searchOf(prepared);
  }

  /** How many cells differ from those that it was prepared with. */
  changes(): number {
    return this.#blocked.size + this.#opened.size;
  }

  toggled(cell: number): void {
    const isWall = this.#grid.cells[cell] === WALL;
    if (!(isWall ? this.#opened : this.#blocked).delete(cell)) (isWall ? this.#blocked : this.#opened).add(cell);
  }

  /** Null where it can't tell. New walls make no path shorter, so one that none of them touches is still a shortest. */
  find(start: number, end: number): Route | undefined | null {
    if (this.#opened.size > 0) return null;
    const route = this.search.find(start, end);
    if (!route || this.#blocked.size === 0) return route;
    const { cells, width } = this.#grid;
    const path = route.trace();
    for (let i = 1; i < path.length; i++) {
      const step = path[i] - path[i - 1];
      const down = step > 1 ? width : step < -1 ? -width : 0;
      if ((cells[path[i]] | cells[path[i - 1] + down] | cells[path[i] - down]) !== OPEN) return null;
    }
    return { ...route, trace: () => path };
  }
}
