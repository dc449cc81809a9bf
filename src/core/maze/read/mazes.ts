// Tells the formats apart, and settles where each maze's trips start and end.
import type { Ends, Point, Size } from '../../grid/grid.ts';
import { isInside, lowestRow, offTheBoard } from '../../grid/points.ts';
import { type Budget, checkItems } from '../../limits.ts';
import { invalid } from '../../problem.ts';
import { findEnds } from '../../read/ends.ts';
import type { Line, Source } from '../../read/lines.ts';
import { beginsWithHeader } from '../../read/numbers.ts';
import type { Maze, Plan } from '../maze.ts';
import { type AssignmentOptions, readAssignment } from './assignment.ts';
import { readDrawnMaze } from './drawn.ts';
import { isMovingAiMap, isScenario, readMovingAiMap, readScenario } from './movingai.ts';

export interface MazeInput {
  source: Source;
  start?: Point;
  end?: Point;
  queries?: Ends[];
  scenario?: Line[];
  /** The JSON pointer of the object that holds these. */
  pointer: string;
}

export interface Mazes {
  format: 'assignment' | 'drawn' | 'movingai';
  mazes: Maze[];
}

export function readMazes(input: MazeInput, options: AssignmentOptions, budget: Budget): Mazes {
  const { source, start, end } = input;
  const isText = source.pointer === undefined;
  const hasQueries = input.queries !== undefined || input.scenario !== undefined;
  if (isText && isScenario(source.lines)) {
    throw invalid('this is a scenario; send it beside its map: curl -F file=@arena.map -F scenario=@arena.map.scen');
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
    throw invalid('coords=colrow is only for the assignment format; other points are always [row, col]', {
      pointer: '/coords',
    });
  }
  if ((hasQueries && (start || end)) || (input.queries && input.scenario)) {
    throw invalid('give only one of these: start and end, queries, or a scenario', {
      pointer: `${input.pointer}/queries`,
    });
  }

  if (isMap) {
    const plan = readMovingAiMap(source.lines, options, budget);
    const trips = queriesOf(input, plan.grid, budget) ?? [givenEnds(input, plan.grid)];
    return { format: 'movingai', mazes: [mazeOf(plan, trips, hasQueries)] };
  }
  const points = [start, end, ...(input.queries ?? []).flatMap((trip) => [trip.start, trip.end])];
  const drawing = readDrawnMaze(
    source,
    { wallChars: options.wallChars, terrain: options.terrain, lowestPoint: lowestRow(points) },
    budget,
  );
  const trips = queriesOf(input, drawing.grid, budget) ?? [
    findEnds(drawing, { start, end, pointer: input.pointer, terrain: options.terrain }),
  ];
  return { format: 'drawn', mazes: [mazeOf({ grid: drawing.grid, picture: drawing.picture }, trips, hasQueries)] };
}

function mazeOf(plan: Plan, trips: Ends[], queried: boolean): Maze {
  return { rows: plan.grid.rows, cols: plan.grid.cols, trips, queried, plan: () => plan };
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
      'a MovingAI map marks no ends: give start=row,col and end=row,col, or add -F scenario=@arena.map.scen',
    );
  }
  checkEnds({ start, end }, size, pointer);
  return { start, end };
}

function checkEnds({ start, end }: Ends, size: Size, pointer: string): void {
  if (!isInside(size, start)) throw offTheBoard(size, start, 'start', `${pointer}/start`);
  if (!isInside(size, end)) throw offTheBoard(size, end, 'end', `${pointer}/end`);
}
