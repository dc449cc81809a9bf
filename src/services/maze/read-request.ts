import type { SolveMazeRequest } from '../../../schemas/maze.ts';
import { checkCells, checkItems } from '../../core/limits.ts';
import { MazeStack } from '../../core/maze/maze-stack.ts';
import { type MazeOptions, type Mazes, readMazes } from '../../core/maze/read.ts';
import type { SolveOptions } from '../../core/maze/solve.ts';
import { refuseMixes } from '../../core/path/mixes.ts';
import { invalid } from '../../core/problem.ts';
import { sourceOfGrid } from '../../core/read/json-grid.ts';
import { wallsAndEnds } from '../../core/read/reading.ts';
import { operation, option, say, sendFile } from '../../core/sentence.ts';
import { answerTo } from '../input/foreign-json.ts';
import { linesOfFile, sourceOf } from '../input/source.ts';
import type { Context } from '../service.ts';

const STEPS_PER_MAZE = 500;

const NEED_SHORTEST = [
  'diagonal',
  'costs',
  'closest',
  'queries',
  'targets',
  'cutCorners',
  'agentSize',
  'fewestTurns',
  'waypoints',
] as const;

type NeedsShortest = (typeof NEED_SHORTEST)[number];
type MazeRequest = Partial<SolveMazeRequest>;
/** A request whose file, if it has one, is no picture. */
export type TextRequest = MazeRequest & { file?: string };

export function mazesOf(request: TextRequest, context: Context, mapOnly = false): Mazes {
  const { coords, wallChars, marks, openValues, lines, diagonal, costs, start, end, targets, queries, file } = request;
  if (request.wallTone)
    throw invalid(say`${option('wallTone')} is for a picture; in text, name the walls with ${option('wallChars')}`, {
      pointer: '/wallTone',
    });
  const options = {
    coords,
    wallChars,
    marks,
    openValues,
    lines,
    isPlainWalk: !(diagonal || costs || request.fewestTurns || request.closest || (request.agentSize ?? 1) > 1),
    terrain: costs && Object.keys(costs).join(''),
  };
  if (request.mazes) return severalMazes(request, options, context, mapOnly);

  const source = sourceOf(request, context);
  if (!source) {
    // Every field of the solver's own answer is known here, so it gets this far.
    if (request.results) throw invalid(say`this is ${answerTo('solveMaze')}`, { pointer: '/results' });
    const isEmpty = context.body === 'none';
    const advice = say`if it is in a file, ${sendFile()}; or give a grid, as in {"grid": ["S.#", "..E"]}`;
    throw invalid(
      say`${isEmpty ? 'the body is empty' : 'there is no maze'}; ${advice}`,
      isEmpty ? {} : { pointer: '/grid' },
    );
  }
  const scenario = request.scenario === undefined ? undefined : linesOfFile(request.scenario, 'scenario', context);
  const read = (): Mazes =>
    readMazes({ source, start, end, targets, queries, scenario, mapOnly, pointer: '' }, options, context.budget);
  const found = context.readRaw && file ? context.readRaw(file, read, ({ mazes }) => mazes.get(0)) : read();
  if (found.reading?.unit) refuseCellOptions(request, mapOnly);
  return found;
}

/** Where points count rooms, there are no cells to price, to cut across or to edit. */
function refuseCellOptions(request: MazeRequest, mapOnly: boolean): void {
  const what = 'this maze lists the walls of its rooms';
  if (mapOnly) throw invalid(say`${what}, but a map is made of cells; ${operation('solveMaze')} takes it as it is`);
  const asked = { ...request, agentSize: (request.agentSize ?? 1) > 1 };
  const unfit = (['diagonal', 'cutCorners', 'costs', 'agentSize', 'waypoints'] as const).find((name) => asked[name]);
  if (unfit) throw invalid(say`${what}, and ${option(unfit)} is for cells; leave it out`, { pointer: `/${unfit}` });
}

function severalMazes(request: MazeRequest, options: MazeOptions, { budget }: Context, mapOnly: boolean): Mazes {
  const extra = (['grid', 'file', 'scenario', 'start', 'end', 'targets', 'queries', 'lines'] as const).find(
    (name) => request[name] !== undefined,
  );
  if (extra)
    throw invalid(`${extra} can't stand beside mazes; each maze has its own grid and ends`, { pointer: `/${extra}` });
  const listed = request.mazes ?? [];
  if (listed.length === 0) throw invalid('mazes is empty; list at least one', { pointer: '/mazes' });
  checkItems(listed.length, 'mazes', budget, { pointer: '/mazes' });
  budget.spend(listed.length * STEPS_PER_MAZE);

  let [cells, trips] = [0, 0];
  const mazes = new MazeStack();
  listed.forEach(({ grid, start, end, targets, queries }, i) => {
    const pointer = `/mazes/${i}`;
    const source = sourceOfGrid(grid, `${pointer}/grid`, budget);
    const read = readMazes({ source, start, end, targets, queries, mapOnly, pointer }, options, budget);
    // The answer has no place to say how each was read.
    if (read.reading && (source.pointer !== undefined || read.reading.unit)) {
      const advice = say`name the walls with ${option('wallChars')}, and mark or give the ends, or send this one alone`;
      throw invalid(
        say`this seems to have ${wallsAndEnds(read.reading)}, but nothing is inferred within mazes; ${advice}`,
        {
          pointer,
        },
      );
    }
    read.mazes.forEach((maze) => {
      mazes.push(maze);
      cells += maze.rows * maze.cols;
      trips += maze.trips.length;
    });
    checkCells(cells, 'the mazes up to this one', budget, { pointer });
    checkItems(Math.max(trips, mazes.length), 'queries or more', budget, { pointer: '/mazes' });
  });
  return { format: 'drawn', mazes: mazes.list() };
}

/** The first of these rules that backtracking can't follow, if there is one. */
export function optionNeedingShortest(rules: Partial<Record<NeedsShortest, unknown>>): NeedsShortest | undefined {
  return NEED_SHORTEST.find((name) => (name === 'agentSize' ? Number(rules[name]) > 1 : rules[name]));
}

type MazesInFormat = Pick<Mazes, 'format' | 'mazes'>;

function listsIn({ format, mazes }: MazesInFormat): { queries: boolean; targets: boolean } {
  return {
    queries: mazes.some((maze) => maze.queried),
    targets: format !== 'assignment' && mazes.some((maze) => maze.trips.some((trip) => trip.targets)),
  };
}

/** The request's rules with the defaults of the format, whether or not they go together. */
export function rulesOf(request: MazeRequest, read: MazesInFormat, lists = listsIn(read)): SolveOptions {
  const { costs, closest, cutCorners, agentSize, fewestTurns, waypoints, trace } = request;
  const diagonal = request.diagonal ?? (read.format === 'movingai' && request.algorithm !== 'dfs');
  const rules = { diagonal, closest, costs, cutCorners, agentSize, fewestTurns, waypoints, trace };
  const backtracks = read.format === 'assignment' && !optionNeedingShortest({ ...rules, ...lists });
  return { algorithm: request.algorithm ?? (backtracks ? 'dfs' : 'shortest'), ...rules };
}

export function solveOptionsOf(request: MazeRequest, read: MazesInFormat): SolveOptions {
  const lists = listsIn(read);
  const options = rulesOf(request, read, lists);
  const rules = { ...options, ...lists };
  const needsShortest = optionNeedingShortest(rules);
  if (needsShortest && request.algorithm === 'dfs') {
    throw invalid(
      say`${option(needsShortest)} doesn't go with ${option('algorithm', 'dfs')}, so change that where it is set`,
      { pointer: '/algorithm', fix: { options: { algorithm: 'shortest' } } },
    );
  }
  refuseMixes(rules);
  return options;
}
