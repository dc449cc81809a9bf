// Tells the formats apart, and settles where each maze's trips start and end.

import { cellAt, type Grid, type Point, type Size } from '../../grid/grid.ts';
import { List } from '../../grid/list.ts';
import { lowestRow } from '../../grid/points.ts';
import type { Budget } from '../../limits.ts';
import { invalid, Problem } from '../../problem.ts';
import type { Source } from '../../read/lines.ts';
import { beginsWithHeader, likenessToAssignment } from '../../read/numbers.ts';
import { doubtedWalls, type Reading } from '../../read/reading.ts';
import type { ReadingOptions } from '../../read/request.ts';
import { readDrawn } from '../../read/stages.ts';
import { ANY_POINT, option, say, sendFile } from '../../sentence.ts';
import { type Maze, mazeOf, type Trip } from '../maze.ts';
import { labelRegions } from '../regions.ts';
import { readAssignment } from './assignment.ts';
import { MAZES } from './drawn.ts';
import { isMovingAiMap, isScenario, readMovingAiMap } from './movingai.ts';
import { checkTrip, type GivenTrips, queriesOf, refuseTwoKindsOfEnds } from './trips.ts';

export interface MazeInput extends GivenTrips {
  source: Source;
  /** The points will be named later, so it needs no ends. */
  mapOnly?: boolean;
  /** See Purpose. */
  dialectsOnly?: boolean;
}

export interface Mazes {
  format: 'assignment' | 'drawn' | 'movingai';
  mazes: List<Maze>;
  reading?: Reading;
}

export interface MazeOptions extends ReadingOptions {
  diagonal?: boolean;
  /** More than a path's length hangs on which cells are walls. */
  needsExactWalls?: boolean;
}

export function readMazes(input: MazeInput, options: MazeOptions, budget: Budget): Mazes {
  const { source } = input;
  const isText = source.pointer === undefined;
  const hasQueries = input.queries !== undefined || input.scenario !== undefined;
  if (isText && isScenario(source.lines)) {
    throw invalid(say`this is a scenario, and its map is the input; beside the map, ${sendFile('scenario')}`);
  }
  const isMap = isText && isMovingAiMap(source.lines);
  refuseTwoKindsOfEnds(input);
  if (isText && !isMap && !options.openValues && beginsWithHeader(source.lines))
    return withHeader(input, options, budget);
  if (options.coords === 'colrow') {
    throw invalid(
      say`${option('coords', 'colrow')} is only for the assignment format; other points are always [row, col]`,
      { pointer: '/coords' },
    );
  }
  if (isMap) {
    if (options.marks || options.openValues)
      throw invalid(say`a MovingAI map has no use for ${option(options.marks ? 'marks' : 'openValues')}; leave it out`);
    const plan = readMovingAiMap(source.lines, options, budget);
    const trips = input.mapOnly ? [] : (queriesOf(input, plan.grid, budget) ?? [givenEnds(input, plan.grid, budget)]);
    return { format: 'movingai', mazes: List.of([mazeOf(plan, trips, hasQueries)]) };
  }
  return (input.mapOnly ? drawnMap : drawnMaze)(input, options, budget);
}

/** Numbers begin an assignment, and also a drawing under its size. */
function withHeader(input: MazeInput, options: MazeOptions, budget: Budget): Mazes {
  let refusal: Problem;
  try {
    if (input.start || input.end || input.targets || input.queries || input.scenario || options.marks) {
      throw invalid(
        'this file begins with numbers, as the assignment format does, and that has its own start and finish; ' +
          'leave out start, end, targets, marks, queries and scenario, or if it is a drawing, remove the numbers above it',
      );
    }
    return { format: 'assignment', mazes: readAssignment(input.source.lines, options, budget) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    refusal = error;
  }
  const likeness = likenessToAssignment(input.source.lines);
  if (likeness === 'sure' || (likeness === 'some' && refusal.code === 'too_large')) throw refusal;
  try {
    return (input.mapOnly ? drawnMap : drawnMaze)(input, options, budget);
  } catch (error) {
    throw likeness === 'some' && error instanceof Problem && error.code === 'invalid_input' ? refusal : error;
  }
}

function drawnMaze(input: MazeInput, options: MazeOptions, budget: Budget, needsEnds = true): Mazes {
  const { source, start, targets, end = targets?.[0], pointer, dialectsOnly } = input;
  const queried = Boolean(input.queries ?? input.scenario);
  const lowestPoint = (input.queries ?? []).reduce(
    (lowest, trip) => Math.max(lowest, lowestRow(trip.targets ?? [trip.end]), trip.start[0]),
    needsEnds ? lowestRow([start, end, ...(targets ?? [])]) : 0,
  );
  const isPlainWalk =
    !options.diagonal && options.terrain === undefined && !input.mapOnly && !targets && !options.needsExactWalls;
  const wanted = {
    start,
    end,
    pointer,
    lowestPoint,
    dialectsOnly,
    isPlainWalk,
    isOneWay: false,
    needsEnds: needsEnds && !queried,
  };
  const { drawing, ends, reading, wallsAreGuessed } = readDrawn(source, MAZES, options, wanted, budget);
  const { grid, picture } = drawing;
  const trips =
    queriesOf(input, grid, budget) ??
    (ends ? [targets ? checkTrip({ ...ends, targets }, grid, pointer, budget) : ends] : []);
  if (wallsAreGuessed && reading && !areAllJoined(grid, trips)) throw doubtedWalls(reading);
  return { format: 'drawn', mazes: List.of([mazeOf({ grid, picture }, trips, queried)]), reading };
}

function areAllJoined(grid: Grid, trips: Trip[]): boolean {
  const regions = labelRegions(grid);
  const regionOf = (point: Point): number => regions[cellAt(grid, ...point)];
  return trips.every(
    ({ start, end, targets = [end] }) =>
      regionOf(start) !== 0 && targets.some((target) => regionOf(target) === regionOf(start)),
  );
}

/** It is read as warily as one whose ends are coordinates, unless its marks show that it is one whole drawing. */
function drawnMap(input: MazeInput, options: MazeOptions, budget: Budget): Mazes {
  try {
    return drawnMaze(input, options, budget, false);
  } catch (doubt) {
    if (!(doubt instanceof Problem)) throw doubt;
    try {
      return drawnMaze(input, options, budget);
    } catch {
      throw doubt;
    }
  }
}

function givenEnds({ start, targets, end = targets?.[0], pointer }: MazeInput, size: Size, budget: Budget): Trip {
  if (!start || !end) {
    throw invalid(
      say`a MovingAI map marks no ends: give ${option('start', ANY_POINT)} and ${option('end', ANY_POINT)}, or if it has a scenario, ${sendFile('scenario')}`,
    );
  }
  return checkTrip({ start, end, targets }, size, pointer, budget);
}
