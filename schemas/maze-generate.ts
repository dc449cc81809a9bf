import * as z from 'zod';
import { Count, Drawing, omitted } from './answer-parts.ts';
import { bookletFields } from './booklet.ts';
import { choice, fields, flag, formatOr, percent, seed, whole } from './fields.ts';
import { MazeResult } from './maze.ts';
import { Point } from './point.ts';
import { style } from './style.ts';

export const GenerateMazeRequest = fields({
  rows: whole(1).optional().describe('The height in characters, even or odd. 21 unless set.'),
  cols: whole(1).optional().describe('The width in characters, even or odd. 21 unless set.'),
  algorithm: choice(['backtracker', 'kruskal', 'prim', 'wilson', 'caves'])
    .optional()
    .describe('How the maze is carved. `backtracker` unless set.'),
  loopPercent: percent()
    .optional()
    .describe('The share of inner walls to knock out. With none, there is exactly one route, except for `caves`.'),
  placeEnds: choice(['corners', 'random'])
    .optional()
    .describe('Where the start and the finish are. `corners` unless set.'),
  count: whole(1).optional().describe('How many mazes to make. Unless set, 1, or 20 for a suite.'),
  unsolvable: whole(0).optional().describe('How many of them have no path. None unless set.'),
  difficulty: choice(['easy', 'hard', 'rising'])
    .optional()
    .describe('Choose from many mazes, by the steps of the solution and the wrong turns beside it.'),
  suite: flag()
    .default(false)
    .describe(
      'Make a test set that fails every known wrong program. It chooses its own mazes, and `count` is 20 or more.',
    ),
  style,
  ...bookletFields,
  seed: seed().optional().describe('The same seed and settings give the same mazes. Random unless set.'),
  format: formatOr('html'),
}).meta({ id: 'GenerateMazeRequest' });
export type GenerateMazeRequest = z.output<typeof GenerateMazeRequest>;

export const GenerateMazeAnswer = z
  .object({
    seed: z.string(),
    mazes: z.array(z.object({ grid: Drawing, start: Point, end: Point }).meta({ id: 'GeneratedMaze' })),
    repeats: Count.optional().describe('Where the settings allow too few mazes: how many repeat an earlier one.'),
    results: z.array(MazeResult).optional().describe('With `solved`: the `shortest` result for each maze.'),
    omitted,
  })
  .meta({ id: 'GenerateMazeAnswer', description: 'A request for /maze/solve as it stands.' });
export type GenerateMazeAnswer = z.output<typeof GenerateMazeAnswer>;
