// What the formats that list each room's walls have in common. Each becomes the usual drawing of 2n + 1 characters, so
// that no search changes, and the caller's points count rooms.
import { pictureOfGrid } from '../draw/picture.ts';
import { cellAt, type Ends, type Grid, OPEN, type Point, pointOf, type Size, solidGrid } from '../grid/grid.ts';
import { List } from '../grid/list.ts';
import { isInside, offTheBoard, showPoint } from '../grid/points.ts';
import { gapsIn } from '../grid/rim.ts';
import { centreOf, type Rooms, roomAt } from '../grid/rooms.ts';
import { checkCells } from '../limits.ts';
import { once } from '../once.ts';
import { invalid, type Problem } from '../problem.ts';
import { ANY_POINT, operation, option, say } from '../sentence.ts';
import { listed } from '../wording.ts';
import type { Candidate, Certainty, ReadRequest } from './candidate.ts';
import { DECLARED, faulty, GUESS, INFERRED, KNOWN } from './candidate.ts';
import { OPERATION_OF } from './meaning/dialects.ts';
import type { EndsBy } from './reading.ts';

/** The bits of a room's walls. */
export const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];

export interface RoomCodes extends Size {
  /** Each room's walls, row after row. */
  codes: Uint8Array;
  /** What draws the walls, for `read`. */
  walls: string;
  lines?: [first: number, last: number];
  /** Each pair of ends that the file may mean. If it mentions some that can't be read, its gaps are only a guess. */
  ends?: { ways: Ends[]; by: EndsBy; areMentioned: boolean };
  /** Names a wall that may be there or not, where each way has its own codes. */
  doubt?: Problem;
}

const STEPS_PER_ROOM = 30;

/** The first room that differs from its neighbour to the north or the west about the wall between them, and how many do. */
export function disagreements({ rows, cols, codes }: Size & { codes: Uint8Array }): { first?: Point; count: number } {
  let first: Point | undefined;
  let count = 0;
  for (let row = 0, room = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, room++) {
      const agreesAbove = row === 0 || !(codes[room] & NORTH) === !(codes[room - cols] & SOUTH);
      const agreesLeft = col === 0 || !(codes[room] & WEST) === !(codes[room - 1] & EAST);
      if (agreesAbove && agreesLeft) continue;
      first ??= [row, col];
      count++;
    }
  }
  return { first, count };
}

export function candidatesOfRooms(maze: RoomCodes, request: ReadRequest): Candidate[] {
  const place = { line: maze.lines?.[0] };
  if (request.subject === 'board') {
    const sentence = say`this is a maze of rooms, whose walls lie between its cells; it is for ${operation(OPERATION_OF.maze)}`;
    return faulty(KNOWN, invalid(sentence, place), [{ subject: 'maze' }]);
  }
  for (const name of ['start', 'end'] as const) {
    const point = request[name];
    if (!point || isInside(maze, point)) continue;
    const { sentence, facts } = offTheBoard(maze, point, name, `${request.pointer}/${name}`).refusal;
    return faulty(KNOWN, invalid(say`the points of this maze count rooms: ${sentence}`, facts));
  }
  const size = { rows: 2 * maze.rows + 1, cols: 2 * maze.cols + 1 };
  checkCells(size.rows * size.cols, 'this maze, drawn with its walls,', request.budget, place);
  request.budget.spend(maze.codes.length * STEPS_PER_ROOM);
  const grid = gridOf(maze, size);
  const cells = once(() => ({ grid, picture: pictureOfGrid(grid, { wall: '#', floor: '.' }) }));
  const rooms: Rooms = { rows: maze.rows, cols: maze.cols, origin: [0, 0], pitch: [2, 2], isUnit: true };

  const { ways, by, certainty, doubt } = waysThrough(maze, grid, request);
  return ways.map(({ start, end }) => {
    const ends = { start: centreOf(start), end: centreOf(end) };
    const points = request.needsEnds && { start, end };
    const reading = { walls: maze.walls, lines: maze.lines, ...points, endsBy: by, unit: 'rooms' } as const;
    const drawings = List.of([{ ...size, walls: '#', floor: '.', ends, rooms, cells }]);
    return {
      layout: KNOWN,
      walls: DECLARED,
      ends: certainty,
      parsed: { format: 'drawn', drawings, reading, isInferred: true },
      doubt: doubt ?? maze.doubt,
      cures: [{ ...(!request.start && { start }), ...(!request.end && { end }) }],
      anchors: { start, end },
    };
  });
}

function gridOf({ rows, cols, codes }: RoomCodes, size: Size): Grid {
  const grid = solidGrid(size);
  const { cells, width } = grid;
  for (let row = 0, room = 0; row < rows; row++) {
    for (let col = 0, cell = cellAt(grid, 2 * row + 1, 1); col < cols; col++, room++, cell += 2) {
      cells[cell] = OPEN;
      if (!(codes[room] & NORTH)) cells[cell - width] = OPEN;
      if (!(codes[room] & EAST)) cells[cell + 1] = OPEN;
      if (!(codes[room] & SOUTH)) cells[cell + width] = OPEN;
      if (!(codes[room] & WEST)) cells[cell - 1] = OPEN;
    }
  }
  return grid;
}

type Ways = { ways: Ends[]; by: EndsBy; certainty: Certainty; doubt?: Problem };

function waysThrough(maze: RoomCodes, grid: Grid, request: ReadRequest): Ways {
  const withGiven = ({ start, end }: Ends): Ends => ({ start: request.start ?? start, end: request.end ?? end });
  const firstToLast = withGiven({ start: [0, 0], end: [maze.rows - 1, maze.cols - 1] });
  if ((request.start && request.end) || !request.needsEnds)
    return { ways: [firstToLast], by: 'options', certainty: DECLARED };

  const give = say`give ${option('start', ANY_POINT)} and ${option('end', ANY_POINT)}, in rooms counted from 0`;
  const place = { line: maze.lines?.[0] };
  if (maze.ends && maze.ends.ways.length > 0) {
    const ways = maze.ends.ways.map(withGiven);
    const meanings = listed(ways.map(({ start, end }) => `${showPoint(start)} to ${showPoint(end)}`));
    const doubt = ways.length > 1 ? invalid(say`its ends could mean ${meanings}; ${give}`, place) : undefined;
    return { ways, by: maze.ends.by, certainty: INFERRED, doubt };
  }
  const doors = (gapsIn(grid) ?? []).flatMap(({ door }) => door ?? []).sort((a, b) => a - b);
  const [start, end] = doors.map((door) => roomAt(maze, pointOf(grid, door)));
  const byGaps = doors.length === 2 && String(start) !== String(end) ? [withGiven({ start, end })] : [];
  if (byGaps.length > 0 && !maze.ends?.areMentioned && !request.start && !request.end)
    return { ways: byGaps, by: 'gaps', certainty: INFERRED };
  const doubt = invalid(say`this maze of rooms has no start and no end to be sure of; ${give}`, place);
  return { ways: [...byGaps, firstToLast], by: 'options', certainty: GUESS, doubt };
}
