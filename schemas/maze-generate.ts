import { z } from 'zod';
import { Drawing } from './answer-parts.ts';
import { choice, fields, format, percent, seed, whole } from './fields.ts';
import { Point } from './point.ts';

export const GenerateMazeRequest = fields({
  rows: whole(1).default(21).describe('The height in characters, even or odd.'),
  cols: whole(1).default(21).describe('The width in characters, even or odd.'),
  algorithm: choice(['backtracker', 'kruskal', 'prim', 'wilson', 'caves'])
    .default('backtracker')
    .describe('How the maze is carved.'),
  loopPercent: percent()
    .default(0)
    .describe('The share of inner walls to knock out. 0 gives exactly one route, except for `caves`.'),
  count: whole(1).default(1).describe('How many mazes to make.'),
  unsolvable: whole(0).default(0).describe('How many of them have no path.'),
  seed: seed().optional().describe('The same seed and settings give the same mazes. Random unless set.'),
  format,
}).meta({ id: 'GenerateMazeRequest' });
export type GenerateMazeRequest = z.output<typeof GenerateMazeRequest>;

export const GenerateMazeAnswer = z
  .object({
    seed: z.string(),
    mazes: z.array(z.object({ grid: Drawing, start: Point, end: Point }).meta({ id: 'GeneratedMaze' })),
  })
  .meta({ id: 'GenerateMazeAnswer', description: 'A request for /maze/solve as it stands.' });
export type GenerateMazeAnswer = z.output<typeof GenerateMazeAnswer>;
