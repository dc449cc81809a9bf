// From what the reader finds to mazes, each with the trips that are asked of it.
import type { Point } from '../grid/grid.ts';
import type { List } from '../grid/list.ts';
import { lowestRow } from '../grid/points.ts';
import { centreOf } from '../grid/rooms.ts';
import type { Budget } from '../limits.ts';
import { invalid } from '../problem.ts';
import type { Drawing, Options, Parsed, ReadRequest } from '../read/candidate.ts';
import type { Source } from '../read/lines.ts';
import { read } from '../read/read.ts';
import type { Reading } from '../read/reading.ts';
import { ANY_POINT, option, say, sendFile } from '../sentence.ts';
import type { Maze, Plan, Trip } from './maze.ts';
import { checkTrip, type GivenTrips, queriesOf, refuseTwoKindsOfEnds } from './trips.ts';

export interface MazeInput extends GivenTrips {
  source: Source;
  /** The points will be named later, so it needs no ends. */
  mapOnly?: boolean;
}

export interface Mazes {
  format: Parsed['format'];
  mazes: List<Maze>;
  /** Set if anything was inferred. */
  reading?: Reading;
}

export type MazeOptions = Omit<Options, 'subject' | 'start' | 'end'> & Pick<ReadRequest, 'coords' | 'isPlainWalk'>;

export function readMazes(input: MazeInput, options: MazeOptions, budget: Budget): Mazes {
  refuseTwoKindsOfEnds(input);
  const { source, start, targets, end = targets?.[0], pointer, mapOnly } = input;
  const isQueried = input.queries !== undefined || input.scenario !== undefined;
  const { lines, wallChars, openValues, terrain = '', marks, coords } = options;
  const request: ReadRequest = {
    subject: 'maze',
    lines,
    wallChars,
    openValues,
    terrain,
    marks,
    coords,
    start,
    end,
    pointer,
    needsEnds: !isQueried && !mapOnly,
    lowestRow: lowestRowOf(input),
    isPlainWalk: options.isPlainWalk && !targets,
    budget,
  };
  const { format, drawings, reading, isInferred } = read(source, request);
  if (coords === 'colrow' && reading.endsBy !== 'numbers') {
    const sentence = say`${option('coords', 'colrow')} is only for points in a file; those of a request are [row, col]`;
    throw invalid(sentence, { pointer: '/coords' });
  }
  if (format === 'movingai' && request.needsEnds && !(start && end)) {
    const points = say`give ${option('start', ANY_POINT)} and ${option('end', ANY_POINT)}`;
    throw invalid(say`a MovingAI map marks no ends: ${points}, or if it has a scenario, ${sendFile('scenario')}`);
  }
  const hasOwnEnds = !isQueried && !start && !end;
  const mazes = drawings.map((drawing) =>
    mazeOfDrawing(drawing, hasOwnEnds ? undefined : tripsOn(drawing, input, budget), isQueried),
  );
  return { format, mazes, reading: isInferred ? reading : undefined };
}

/** With no `trips`, it has the drawing's own ends, if there are any. */
export function mazeOfDrawing(drawing: Drawing, trips?: Trip[], queried = false): Maze {
  const { rows, cols, ends, water, rooms } = drawing;
  const plan = (): Plan => {
    const { grid, picture } = drawing.cells();
    return { grid, picture, water, rooms };
  };
  return { rows, cols, trips: trips ?? (ends ? [ends] : []), queried, rooms, plan };
}

function lowestRowOf({ targets = [], queries, scenario }: MazeInput): number {
  const lowestOf = (trip: { start: Point; end?: Point; targets?: Point[] }): number =>
    Math.max(trip.start[0], lowestRow(trip.targets ?? [trip.end]));
  const least = queries || scenario ? 0 : lowestRow(targets);
  return queries?.reduce((lowest, trip) => Math.max(lowest, lowestOf(trip)), least) ?? least;
}

function tripsOn(drawing: Drawing, input: MazeInput, budget: Budget): Trip[] {
  const { ends, rooms } = drawing;
  const { targets, pointer } = input;
  if (!rooms?.isUnit)
    return (
      queriesOf(input, drawing, budget) ?? (ends ? [checkTrip({ ...ends, targets }, drawing, pointer, budget)] : [])
    );

  const inCells = (trip: Trip): Trip => ({
    start: centreOf(trip.start),
    end: centreOf(trip.end),
    targets: trip.targets?.map(centreOf),
  });
  const queries = queriesOf(input, rooms, budget);
  if (queries || !ends) return queries?.map(inCells) ?? [];
  if (targets) checkTrip({ start: [0, 0], end: targets[0], targets }, rooms, pointer, budget);
  return [{ ...ends, targets: targets?.map(centreOf) }];
}
