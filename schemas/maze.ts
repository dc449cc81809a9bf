import * as z from 'zod';
import { MOST_TRACED_CELLS } from '../src/core/trace/limit.ts';
import { numeral } from '../src/core/wording.ts';
import { Count, Drawing, omitted, SIZE_RULE } from './answer-parts.ts';
import { bookletFields } from './booklet.ts';
import {
  choice,
  fields,
  file,
  fileOrImage,
  flag,
  formatOr,
  gridRows,
  ignoredFields,
  longList,
  numberFromText,
  reading,
  whole,
} from './fields.ts';
import { asPair, isObject, isPlainPair, Point, point, points } from './point.ts';
import { read, readingOptions } from './reading.ts';
import { style } from './style.ts';
import { algorithmFor } from './wrong-names.ts';

const COST_ERROR = 'must be a number above 0, and at most 1e12 (a wall needs no cost)';
const COSTS_ERROR = 'must give costs by single characters: {"~": 5, "^": 3}, or as text ~:5,^:3';

function costsFromText(value: unknown): unknown {
  const text = Array.isArray(value) && value.every((item) => typeof item === 'string') ? value.join(',') : value;
  if (typeof text !== 'string') return value;
  const pairs = [...text.slice(0, 4096).matchAll(/(.):([^,]+)(?:,|$)/guy)];
  const costs = Object.fromEntries(pairs.map(([, char, cost]) => [char, cost]));
  const readWhole = pairs.map(([pair]) => pair).join('') === text && Object.keys(costs).length === pairs.length;
  return readWhole ? costs : value;
}

const costs = reading(
  (value, context) => {
    const table = costsFromText(value);
    if (isObject(table) && !Object.keys(table).every((char) => /^[^\p{C}\ufffd]$/u.test(char))) {
      context.issues.push({ code: 'custom', message: COSTS_ERROR, input: value });
    }
    return table;
  },
  z.record(
    z.string(),
    z.preprocess(
      numberFromText,
      z.number({ error: COST_ERROR }).positive({ error: COST_ERROR }).max(1e12, { error: COST_ERROR }),
    ),
    {
      error: COSTS_ERROR,
    },
  ),
);

const Query = fields(
  { start: point(), end: point().optional(), targets: points().optional() },
  '{"start": [0,0], "end": [2,2]}, or as text 0,0:2,2',
).meta({
  id: 'Query',
});

const ends = {
  start: point().optional().describe('Where the path starts. It takes the place of a mark in the drawing.'),
  end: point().optional().describe('Where the path ends. It takes the place of a mark in the drawing.'),
  targets: points().optional().describe('Several points in place of `end`. The path is to the cheapest to reach.'),
  queries: longList(
    reading<z.output<typeof Query>, z.input<typeof Query>>((value) => asPair(value, 'start', 'end'), Query),
    'Query',
    '[{"start": [0,0], "end": [2,2]}]',
    (value) => isPlainPair(value, 'start', 'end'),
  )
    .optional()
    .describe('Many paths on one map, in place of `start` and `end`.'),
};

const grid = gridRows().describe('The maze: drawn rows as strings, or lists of 0 (open) and 1 (wall).');

const JsonMaze = fields({ grid, ...ends }, '{"grid": […], "start": [0,0], "end": [2,2]}').meta({ id: 'Maze' });

export const coords = choice(['rowcol', 'colrow'])
  .default('rowcol')
  .describe('In the assignment format, whether each point gives its row or its column first.');

const ignored = { ...ignoredFields, repeats: ignoredFields.results, omitted: ignoredFields.results };

export const solving = {
  grid: grid.optional(),
  mazes: longList(JsonMaze, 'Maze', '[{"grid": ["S.", ".E"]}]')
    .optional()
    .describe('Several mazes, in place of `grid`.'),
  file: fileOrImage()
    .optional()
    .describe('The text of a maze file, in place of `grid`. A picture goes as the body, or as an upload.'),
  scenario: file().optional().describe('The text of a MovingAI scenario file, in place of `queries`.'),
  ...ends,
  algorithm: choice(['dfs', 'shortest'], algorithmFor)
    .optional()
    .describe(
      '`dfs` backtracks, trying south, east, north and west; `shortest` finds the least cost. Unless set, it is `dfs` for ' +
        'the assignment format with no option that needs `shortest`, and otherwise `shortest`.',
    ),
  diagonal: flag()
    .optional()
    .describe(
      'Allow diagonal steps, at √2, where both cells beside the step are open. Off, except for a MovingAI map.',
    ),
  costs: costs.optional().describe('What entering a cell costs, by character; 1 if not named.'),
  cutCorners: flag().optional().describe('A diagonal step needs only one of the two cells beside it open.'),
  agentSize: whole(1)
    .optional()
    .describe('The walker is a square of this side. A point is its top left cell, whose cost it pays.'),
  fewestTurns: flag()
    .default(false)
    .describe('Of the least-cost paths, take one with the fewest changes of direction.'),
  closest: flag().default(false).describe('With no path, also give the way to the reachable cell nearest the end.'),
  coords,
  ...readingOptions,
  wallTone: choice(['dark', 'light'])
    .optional()
    .describe('For a picture: which tone its walls have. Unless set, it is judged from the picture.'),
  path: flag().optional().describe(SIZE_RULE.path),
  corners: flag().default(false).describe('Whether the answer lists the start, each turn and the end.'),
  waypoints: flag()
    .default(false)
    .describe('Whether the answer lists the path without the cells that a straight line can skip.'),
  drawing: flag().optional().describe(`${SIZE_RULE.drawing} Off with \`queries\`.`),
  trace: flag()
    .default(false)
    .describe(`Show how the path was found, for one maze of up to ${numeral(MOST_TRACED_CELLS)} cells.`),
  ...ignored,
  style,
  ...bookletFields,
  format: formatOr('png', 'html'),
};

export const SolveMazeRequest = fields(solving).meta({ id: 'SolveMazeRequest' });
export type SolveMazeRequest = z.output<typeof SolveMazeRequest>;

/** What makes a map. */
export const mapFields = {
  grid: solving.grid,
  file: solving.file,
  ...readingOptions,
  wallTone: solving.wallTone,
  costs: solving.costs,
  diagonal: solving.diagonal,
  cutCorners: solving.cutCorners,
  agentSize: solving.agentSize,
  coords,
  // So that a request for the solver, or a generator's answer, can be read as it is.
  mazes: solving.mazes,
  start: solving.start,
  end: solving.end,
  ...ignored,
};

export const ReadMapRequest = fields(mapFields);
export type ReadMapRequest = z.output<typeof ReadMapRequest>;

const way = {
  steps: Count,
  cost: z.number().min(0),
  path: z.array(Point).optional(),
  corners: z.array(Point).optional(),
  waypoints: z.array(Point).optional(),
};

export const MazeResult = z
  .object({
    found: z.boolean(),
    ...z.object(way).partial().shape,
    rooms: Count.optional().describe('In a maze of rooms: how often the path goes from one room to another.'),
    end: Point.optional().describe('With `targets`: the one that the path leads to.'),
    drawing: Drawing.optional(),
    reason: z.string().optional().describe('Why there is no path: `start_on_wall`, `end_on_wall` or `unreachable`.'),
    detail: z.string().optional().describe('Advice, where the start or the end of a drawn maze is a wall.'),
    closest: z.object(way).meta({ id: 'ClosestWay' }).optional(),
    trace: z
      .array(Point)
      .optional()
      .describe(
        'With `dfs`, where the search stands: at the start, and after each step forward or back. With `shortest`, the ' +
          "cells in the order in which Dijkstra's algorithm settles them.",
      ),
  })
  .meta({ id: 'MazeResult' });
export type MazeResult = z.output<typeof MazeResult>;

export const SolveMazeAnswer = z
  .object({
    algorithm: z.enum(['dfs', 'shortest']),
    results: z.array(MazeResult).describe('One for each start and end, in order.'),
    read,
    omitted,
  })
  .meta({ id: 'SolveMazeAnswer' });
export type SolveMazeAnswer = z.output<typeof SolveMazeAnswer>;
