// One map, from anything that the solver reads.
import type { ReadMapRequest } from '../../../schemas/maze.ts';
import { pictureOfGrid } from '../../core/draw/picture.ts';
import type { Ends } from '../../core/grid/grid.ts';
import { List } from '../../core/grid/list.ts';
import { mazeOf, type Plan } from '../../core/maze/maze.ts';
import type { Mazes } from '../../core/maze/read.ts';
import { type PlanRules, tileMapOfPlan } from '../../core/maze/solve.ts';
import { type MazeMap, mazeMapOf } from '../../core/path/maze-map.ts';
import { mapOfBitmap } from '../../core/picture/solve.ts';
import { invalid } from '../../core/problem.ts';
import type { Reading } from '../../core/read/reading.ts';
import { operation, option, say } from '../../core/sentence.ts';
import { counted } from '../../core/wording.ts';
import { readImage } from '../image/read-image.ts';
import type { Context } from '../service.ts';
import { mazesOf, solveOptionsOf, type TextRequest } from './read-request.ts';

interface OneMap {
  plan: Plan;
  walker: PlanRules;
  /** Those that the file or the request names. */
  ends?: Ends;
  reading?: Reading;
}

export function readOneMap(request: ReadMapRequest, context: Context): OneMap {
  const { file } = request;
  const read =
    typeof file === 'object' ? mapInImage(file, request, context) : mazesOf(request as TextRequest, context, true);
  if (read.mazes.length !== 1) {
    const found = `this holds ${counted(read.mazes.length, 'maze')}, but a map is one`;
    throw invalid(say`${found}; ${operation('solveMaze')} takes them all`, {
      pointer: request.mazes ? '/mazes' : '/file',
    });
  }
  const maze = read.mazes.get(0);
  const plan = maze.plan();
  const [trip] = maze.trips;
  const ends = trip && !maze.queried ? { start: trip.start, end: trip.end } : undefined;
  return { plan, walker: solveOptionsOf(request, read), ends, reading: read.reading };
}

/** Its cells are the pixels that a route can use. */
function mapInImage(file: Uint8Array, request: ReadMapRequest, { budget }: Context): Mazes {
  const unfit = (['grid', 'mazes', 'costs', 'wallChars', 'marks', 'openValues', 'lines', 'start', 'end'] as const).find(
    (name) => request[name],
  );
  if (unfit)
    throw invalid(say`${option(unfit)} doesn't go with a picture of a map; leave it out`, { pointer: `/${unfit}` });
  const { grid, tone } = mapOfBitmap(readImage(file, budget), request.wallTone);
  const picture = pictureOfGrid(grid, { wall: '#', floor: '.' });
  return {
    format: 'drawn',
    mazes: List.of([mazeOf({ grid, picture }, [], false)]),
    reading: { walls: tone, endsBy: 'options' },
  };
}

export function mapOf(request: ReadMapRequest, context: Context): MazeMap {
  const { plan, walker } = readOneMap(request, context);
  return mazeMapOf(tileMapOfPlan(plan, walker));
}
