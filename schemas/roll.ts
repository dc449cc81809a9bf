import * as z from 'zod';
import type { PointLike } from '../src/core/path/map-types.ts';
import { DIRECTIONS } from '../src/core/roll/board.ts';
import { MOST_TRACED_CELLS } from '../src/core/trace/limit.ts';
import { numeral } from '../src/core/wording.ts';
import { Count, Drawing, omitted, SIZE_RULE } from './answer-parts.ts';
import { bookletFields } from './booklet.ts';
import {
  choice,
  type Field,
  fields,
  file,
  flag,
  format,
  formatOr,
  gridRows,
  ignoredFields,
  longList,
  reading,
  whole,
} from './fields.ts';
import { asPair, asPoint, isPlainPair, isPlainPoint, Point, point } from './point.ts';
import { characters, read, readingOptions } from './reading.ts';

const LONGEST_SIDE = 1_000_000_000;
export const MOST_SOLUTIONS = 10_000;
export const ARRIVALS = ['stop', 'pass'] as const;
const EDGES = ['wall', 'drop'] as const;
const METRICS = ['distance', 'rolls'] as const;
export const ARRIVAL_RULE = '`stop`: the ball must come to rest on the end. `pass`: the end catches it in passing.';

const Area = fields({ from: point(), to: point() }).meta({
  id: 'Area',
  description: 'A rectangle between any two opposite corners, both included.',
});

const Wall = z
  .union([Point, Area], {
    error: 'must be a point such as [0,3] or an area such as {"from": [1,1], "to": [2,4]} (as text, 0,3 or 1,1:2,4)',
  })
  .meta({ id: 'Wall' });

type WrittenWall = PointLike | z.input<typeof Area>;

function areas(): z.ZodOptional<Field<z.output<typeof Wall>[], readonly WrittenWall[]>> {
  return longList(
    reading<z.output<typeof Wall>, WrittenWall>(
      (value, context) => asPoint(asPair(value, 'from', 'to'), context),
      Wall,
    ),
    'Wall',
    '[[0,3], [1,1]]',
    (value) => isPlainPoint(value) || isPlainPair(value, 'from', 'to'),
  ).optional();
}

export const edge = choice(EDGES)
  .default('wall')
  .describe("`wall`: the rim stops the ball. `drop`: a roll that would leave the board isn't allowed.");

export const boardFields = {
  grid: gridRows().optional().describe('A drawn board: rows as strings, or lists of 0 (open) and 1 (wall).'),
  file: file().optional().describe('The text of a drawn board, in place of `grid`.'),
  rows: whole(1, LONGEST_SIDE).optional().describe('The height of a board that is not drawn.'),
  cols: whole(1, LONGEST_SIDE).optional().describe('The width of a board that is not drawn.'),
  start: point().optional().describe('Where the ball starts. It takes the place of a mark in the drawing.'),
  end: point().optional().describe('Where the ball must get to. It takes the place of a mark in the drawing.'),
  walls: areas().describe('Points and areas, which may overlap.'),
  sand: areas().describe(
    'Points and areas where the ball stops on entering. Each cell counts against the limit on items.',
  ),
  holes: areas().describe('Points and areas that the ball may not enter, unless the end catches it first.'),
  metric: choice(METRICS)
    .default('distance')
    .describe('Whether the shortest way has the fewest cells or the fewest rolls.'),
  arrival: choice(ARRIVALS)
    .optional()
    .describe(`${ARRIVAL_RULE} Unless set, \`pass\` for an S/F board and otherwise \`stop\`.`),
  edge,
  all: flag().default(false).describe('Count every shortest path, and list the first `maxSolutions`.'),
  maxSolutions: whole(0, MOST_SOLUTIONS).default(100).describe('How many shortest paths `all` lists.'),
  pathNumber: whole(1, MOST_SOLUTIONS)
    .default(1)
    .describe(
      'Which of the shortest paths is the answer, counted from 1 in alphabetical order of their moves. Only solving uses it.',
    ),
  ...readingOptions,
  sandChars: characters().describe('The characters of sand in a drawing. On a board of `#` with A and B, `~` is too.'),
  holeChars: characters().describe('The characters of holes in a drawing. On a board of `#` with A and B, `O` is too.'),
  path: flag().optional().describe(SIZE_RULE.path),
  drawing: flag().optional().describe(SIZE_RULE.drawing),
  trace: flag()
    .default(false)
    .describe(`Show the ball on its way, on a board of up to ${numeral(MOST_TRACED_CELLS)} cells.`),
  ...ignoredFields,
  format,
};

export const RollRequest = fields({ ...boardFields, ...bookletFields, format: formatOr('html') }).meta({
  id: 'RollRequest',
});
export type RollRequest = z.output<typeof RollRequest>;

export const rules = { metric: z.enum(METRICS), arrival: z.enum(ARRIVALS), edge: z.enum(EDGES) };
export const solutionCount = Count.describe('How many shortest paths there are. 2^53 − 1 means that many or more.');

const Move = z.object({ direction: z.enum(DIRECTIONS), to: Point }).meta({ id: 'Roll' });
const Solution = z.object({ distance: Count, rolls: Count, moves: z.array(Move) }).meta({ id: 'RollSolution' });

export const RollAnswer = z
  .object({
    ...rules,
    found: z.boolean(),
    reason: z
      .string()
      .optional()
      .describe('Why there is no path: `start_on_wall`, `end_on_wall`, `cannot_stop` or `unreachable`.'),
    ...Solution.partial().shape,
    path: z.array(Point).optional(),
    drawing: Drawing.optional(),
    solutionCount: solutionCount.optional(),
    solutions: z.array(Solution).optional().describe('In alphabetical order of their moves.'),
    trace: z.array(Point).optional().describe("The stops, in the order in which Dijkstra's algorithm settles them."),
    read,
    omitted,
  })
  .meta({ id: 'RollAnswer' });
export type RollAnswer = z.output<typeof RollAnswer>;
