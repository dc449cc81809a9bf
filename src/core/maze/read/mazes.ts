// Tells the formats apart, and settles where each maze's trips start and end.

import type { Ends, Point, Size } from '../../grid/grid.ts';
import { List } from '../../grid/list.ts';
import { isInside, lowestRow, offTheBoard } from '../../grid/points.ts';
import { type Budget, checkItems } from '../../limits.ts';
import { invalid, Problem } from '../../problem.ts';
import { findEnds } from '../../read/ends.ts';
import type { Lines, Source } from '../../read/lines.ts';
import { beginsWithHeader } from '../../read/numbers.ts';
import { ANY_POINT, option, say, sendFile } from '../../sentence.ts';
import { type Maze, mazeOf } from '../maze.ts';
import { type AssignmentOptions, readAssignment } from './assignment.ts';
import { readDrawnMaze } from './drawn.ts';
import { isMovingAiMap, isScenario, readMovingAiMap, readScenario } from './movingai.ts';

export interface MazeInput {
  source: Source;
  start?: Point;
  end?: Point;
  queries?: Ends[];
  scenario?: Lines;
  /** The points will be named later, so it needs no ends. */
  mapOnly?: boolean;
  /** The JSON pointer of the object that holds these. */
  pointer: string;
}

export interface Mazes {
  format: 'assignment' | 'drawn' | 'movingai';
  mazes: List<Maze>;
}

export function readMazes(input: MazeInput, options: AssignmentOptions, budget: Budget): Mazes {
  const { source, start, end } = input;
  const isText = source.pointer === undefined;
  const hasQueries = input.queries !== undefined || input.scenario !== undefined;
  if (isText && isScenario(source.lines)) {
    throw invalid(say`this is a scenario, and its map is the input; beside the map, ${sendFile('scenario')}`);
  }
  const isMap = isText && isMovingAiMap(source.lines);
  if (isText && !isMap && beginsWithHeader(source.lines)) {
    if (start || end || hasQueries) {
      throw invalid(
        'this file begins with numbers, as the assignment format does, and that has its own start and finish; ' +
          'leave out start, end, queries and scenario, or if it is a drawing, remove the numbers above it',
      );
    }
    return { format: 'assignment', mazes: readAssignment(source.lines, options, budget) };
  }
  if (options.coords === 'colrow') {
    throw invalid(
      say`${option('coords', 'colrow')} is only for the assignment format; other points are always [row, col]`,
      {
        pointer: '/coords',
      },
    );
  }
  if ((hasQueries && (start || end)) || (input.queries && input.scenario)) {
    throw invalid('give only one of these: start and end, queries, or a scenario', {
      pointer: `${input.pointer}/queries`,
    });
  }

  if (isMap) {
    const plan = readMovingAiMap(source.lines, options, budget);
    const trips = input.mapOnly ? [] : (queriesOf(input, plan.grid, budget) ?? [givenEnds(input, plan.grid)]);
    return { format: 'movingai', mazes: List.of([mazeOf(plan, trips, hasQueries)]) };
  }
  return { format: 'drawn', mazes: List.of([(input.mapOnly ? drawnMap : drawnMaze)(input, options, budget)]) };
}

function drawnMaze(input: MazeInput, options: AssignmentOptions, budget: Budget): Maze {
  const { source, start, end } = input;
  const lowestPoint = (input.queries ?? []).reduce(
    (lowest, trip) => Math.max(lowest, trip.start[0], trip.end[0]),
    lowestRow([start, end]),
  );
  const drawing = readDrawnMaze(
    source,
    { wallChars: options.wallChars, terrain: options.terrain, lowestPoint },
    budget,
  );
  const trips = queriesOf(input, drawing.grid, budget) ?? [
    findEnds(drawing, { start, end, pointer: input.pointer, terrain: options.terrain }),
  ];
  return mazeOf({ grid: drawing.grid, picture: drawing.picture }, trips, Boolean(input.queries ?? input.scenario));
}

/** It is read as warily as one whose ends are coordinates, unless its marks show that it is one whole drawing. */
function drawnMap(input: MazeInput, options: AssignmentOptions, budget: Budget): Maze {
  try {
    const { grid, picture } = readDrawnMaze(input.source, { ...options, lowestPoint: 0 }, budget);
    return mazeOf({ grid, picture }, [], false);
  } catch (doubt) {
    if (!(doubt instanceof Problem)) throw doubt;
    try {
      return drawnMaze(input, options, budget);
    } catch {
      throw doubt;
    }
  }
}

function queriesOf({ queries, scenario, pointer }: MazeInput, size: Size, budget: Budget): Ends[] | undefined {
  if (scenario) return readScenario(scenario, size, budget);
  checkItems(queries?.length ?? 0, 'queries', budget, { pointer: `${pointer}/queries` });
  queries?.forEach((trip, i) => {
    checkEnds(trip, size, `${pointer}/queries/${i}`);
  });
  return queries;
}

function givenEnds({ start, end, pointer }: MazeInput, size: Size): Ends {
  if (!start || !end) {
    throw invalid(
      say`a MovingAI map marks no ends: give ${option('start', ANY_POINT)} and ${option('end', ANY_POINT)}, or if it has a scenario, ${sendFile('scenario')}`,
    );
  }
  checkEnds({ start, end }, size, pointer);
  return { start, end };
}

function checkEnds({ start, end }: Ends, size: Size, pointer: string): void {
  if (!isInside(size, start)) throw offTheBoard(size, start, 'start', `${pointer}/start`);
  if (!isInside(size, end)) throw offTheBoard(size, end, 'end', `${pointer}/end`);
}
