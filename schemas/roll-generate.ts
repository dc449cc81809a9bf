import * as z from 'zod';
import { Count } from './answer-parts.ts';
import { bookletFields } from './booklet.ts';
import { choice, fields, flag, formatOr, seed, whole } from './fields.ts';
import { Point } from './point.ts';
import { ARRIVAL_RULE, ARRIVALS, edge, RollAnswer, rules } from './roll.ts';

const MOST_IN_A_PACK = 1000;

const size = { rows: whole(1).default(10).describe('The height.'), cols: whole(1).default(10).describe('The width.') };

const settings = {
  sandCount: whole(0).default(0).describe('How many cells of sand, which stops the ball.'),
  holeCount: whole(0).default(0).describe('How many holes.'),
  unique: flag().default(true).describe('Exactly one solution has the fewest rolls.'),
  fair: flag().default(false).describe('The end can be reached from every stop.'),
  arrival: choice(ARRIVALS).default('stop').describe(ARRIVAL_RULE),
  edge,
  seed: seed().optional().describe('The same seed and settings give the same result. Random unless set.'),
  ...bookletFields,
  format: formatOr('html'),
};

export const GenerateRollRequest = fields({
  ...size,
  minRolls: whole(1)
    .optional()
    .describe('The shortest solution takes at least this many rolls. Unless set, 6, or `maxRolls` if that is less.'),
  maxRolls: whole(1).optional().describe('The shortest solution takes at most this many rolls.'),
  ...settings,
}).meta({ id: 'GenerateRollRequest' });
export type GenerateRollRequest = z.output<typeof GenerateRollRequest>;

export const GeneratePackRequest = fields({
  count: whole(1, MOST_IN_A_PACK).default(10).describe('How many puzzles.'),
  ...size,
  minRolls: whole(1)
    .optional()
    .describe('The rolls that the first puzzle takes. Unless set, 3, or `maxRolls` if that is less.'),
  maxRolls: whole(1).optional().describe('The rolls that the last puzzle takes. Unless set, 9 more than the first.'),
  ...settings,
}).meta({ id: 'GeneratePackRequest' });
export type GeneratePackRequest = z.output<typeof GeneratePackRequest>;

const puzzle = {
  rows: Count,
  cols: Count,
  start: Point,
  end: Point,
  walls: z.array(Point),
  sand: z.array(Point).optional(),
  holes: z.array(Point).optional(),
  ...rules,
};

const results = z.array(RollAnswer).optional().describe('With `solved`: the answer of /roll for each puzzle.');

export const GenerateRollAnswer = z
  .object({ seed: z.string(), ...puzzle, results })
  .meta({ id: 'GenerateRollAnswer', description: 'A request for /roll as it stands.' });
export type GenerateRollAnswer = z.output<typeof GenerateRollAnswer>;

const PackPuzzle = z.object(puzzle).meta({ id: 'PackPuzzle', description: 'A request for /roll as it stands.' });

export const GeneratePackAnswer = z
  .object({ seed: z.string(), puzzles: z.array(PackPuzzle), results })
  .meta({ id: 'GeneratePackAnswer' });
export type GeneratePackAnswer = z.output<typeof GeneratePackAnswer>;
