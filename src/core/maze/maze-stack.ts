import { copyOfBytes, newBytes } from '../grid/bytes.ts';
import { type Ends, paddedLength } from '../grid/grid.ts';
import { IntList } from '../grid/int-list.ts';
import { List, MOST_HELD } from '../grid/list.ts';
import type { Rooms } from '../grid/rooms.ts';
import type { Maze, Plan } from './maze.ts';

const MOST_AS_OBJECTS = MOST_HELD / 10;
const BLOCK_BYTES = 1 << 20;
/** For each maze: its size, its block and where it lies in that, and its start and end. */
const RECORD = 8;

/** Gathers mazes. As objects each takes a kilobyte however small it is, so all but the first are packed. */
export class MazeStack {
  length = 0;
  private readonly first: Maze[] = [];
  private readonly records = new IntList();
  private readonly blocks: Uint8Array[] = [];
  private used = 0;
  /** By maze, for the few that have them. */
  private readonly unusual = new Map<number, Pick<Maze, 'trips' | 'queried'>>();
  private readonly rooms = new Map<number, Rooms>();
  private readonly glyphs = new Map<number, string>();

  push(maze: Maze): void {
    const index = this.length++;
    if (index < MOST_AS_OBJECTS) {
      this.first.push(maze);
      return;
    }
    const { grid, picture, rooms } = maze.plan();
    const size = grid.cells.length;
    if (this.used + 2 * size > (this.blocks.at(-1)?.length ?? 0)) {
      this.blocks.push(newBytes(Math.max(BLOCK_BYTES, 2 * size)));
      this.used = 0;
    }
    const block = this.blocks.length - 1;
    this.blocks[block].set(grid.cells, this.used);
    this.blocks[block].set(picture.codes, this.used + size);
    const isPlain = !maze.queried && maze.trips.length === 1 && !maze.trips[0].targets;
    const ends = isPlain ? [...maze.trips[0].start, ...maze.trips[0].end] : [0, 0, 0, 0];
    for (const value of [maze.rows, maze.cols, block, this.used, ...ends]) this.records.push(value);
    this.used += 2 * size;
    if (!isPlain) this.unusual.set(index, { trips: maze.trips, queried: maze.queried });
    if (rooms) this.rooms.set(index, rooms);
    if (picture.glyphs.length > 0) this.glyphs.set(index, picture.glyphs.join(''));
  }

  list(): List<Maze> {
    return this.length === this.first.length
      ? List.of(this.first)
      : List.made(this.length, (index) => this.first[index] ?? this.unpacked(index));
  }

  private unpacked(index: number): Maze {
    const { items } = this.records;
    const at = RECORD * (index - MOST_AS_OBJECTS);
    const [rows, cols] = [items[at], items[at + 1]];
    const plan = (): Plan => {
      const [block, from, size] = [this.blocks[items[at + 2]], items[at + 3], paddedLength({ rows, cols })];
      const cells = copyOfBytes(block.subarray(from, from + size));
      const codes = copyOfBytes(block.subarray(from + size, from + 2 * size));
      const glyphs = [...(this.glyphs.get(index) ?? '')];
      const width = cols + 2;
      const rooms = this.rooms.get(index);
      return { grid: { rows, cols, width, cells }, picture: { rows, cols, width, codes, glyphs }, rooms };
    };
    const unusual = this.unusual.get(index);
    const trips: Ends[] = unusual?.trips ?? [
      { start: [items[at + 4], items[at + 5]], end: [items[at + 6], items[at + 7]] },
    ];
    return { rows, cols, trips, queried: unusual?.queried ?? false, plan };
  }
}
