import type { SolveOnMapRequest } from '../../../schemas/maps.ts';
import type { SolveMazeAnswer } from '../../../schemas/maze.ts';
import { List } from '../../core/grid/list.ts';
import { mazeOf } from '../../core/maze/maze.ts';
import { checkTrip, queriesOf, refuseTwoKindsOfEnds } from '../../core/maze/trips.ts';
import { refuseMixes } from '../../core/path/mixes.ts';
import { invalid } from '../../core/problem.ts';
import { ANY_POINT, option, say } from '../../core/sentence.ts';
import { linesOfFile } from '../input/source.ts';
import { adviceOnWalls } from '../maze/advice.ts';
import type { MazesToSolve } from '../maze/answer.ts';
import { mazeFormats } from '../maze/formats.ts';
import type { Solver } from '../service.ts';
import { planOf } from './request-plan.ts';
import type { OpenMap } from './stored-map.ts';

const STEPS_PER_POINT = 1.5;

export const solvingOnMap: Solver<SolveOnMapRequest, MazesToSolve, SolveMazeAnswer> = {
  run(request, context) {
    const { budget, terms } = context;
    const map = context.map as OpenMap;
    const { ends, diagonal, cutCorners, agentSize, costs } = map.facts;
    const { targets, closest, fewestTurns, waypoints, path, corners, drawing } = request;
    const scenario = request.scenario === undefined ? undefined : linesOfFile(request.scenario, 'scenario', context);
    const given = { start: request.start, end: request.end, targets, queries: request.queries, scenario, pointer: '' };
    refuseTwoKindsOfEnds(given);
    const queries = queriesOf(given, map.facts, budget);
    const [start, end] = [request.start ?? ends?.start, request.end ?? targets?.[0] ?? ends?.end];
    const trips = queries ?? (start && end ? [checkTrip({ start, end, targets }, map.facts, '', budget)] : []);
    if (!queries && trips.length === 0)
      throw invalid(
        say`give ${option('start', ANY_POINT)} with ${option('end', ANY_POINT)} or ${option('targets')}, or give ${option('queries')}`,
        { pointer: start ? '/end' : '/start' },
      );
    refuseMixes({ closest, targets: closest && trips.some((trip) => trip.targets) });

    // Many paths are sure to need a worker, and then nothing should be done twice.
    if (path !== false) budget.spend((trips.length - 1) * (map.facts.rows + map.facts.cols) * STEPS_PER_POINT);
    return {
      mazes: List.of([mazeOf(planOf(map, request, budget), trips, queries !== undefined)]),
      options: {
        algorithm: 'shortest',
        diagonal,
        cutCorners,
        agentSize,
        costs,
        closest,
        fewestTurns,
        waypoints,
        announce: budget.spend,
      },
      wanted: { path, corners, drawing },
      style: request.style,
      textIsBrief: !drawing,
      // A point that the request itself has blocked is no slip.
      advise: request.block?.length ? undefined : (plan, trip) => adviceOnWalls(plan, trip, agentSize, terms),
    };
  },
  formats: mazeFormats,
};
