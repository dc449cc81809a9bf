import { z } from 'zod';
import { Count } from './answer-parts.ts';
import { choice, fields, flag, format, seed, whole } from './fields.ts';
import { Point } from './point.ts';
import { ARRIVAL_RULE, ARRIVALS, edge, rules } from './roll.ts';

export const GenerateRollRequest = fields({
  rows: whole(1).default(10).describe('The height.'),
  cols: whole(1).default(10).describe('The width.'),
  minRolls: whole(1).default(6).describe('The shortest solution takes at least this many rolls.'),
  unique: flag().default(true).describe('Exactly one solution has the fewest rolls.'),
  fair: flag().default(false).describe('The end can be reached from every stop.'),
  arrival: choice(ARRIVALS).default('stop').describe(ARRIVAL_RULE),
  edge,
  seed: seed().optional().describe('The same seed and settings give the same puzzle. Random unless set.'),
  format,
}).meta({ id: 'GenerateRollRequest' });
export type GenerateRollRequest = z.output<typeof GenerateRollRequest>;

export const GenerateRollAnswer = z
  .object({ seed: z.string(), rows: Count, cols: Count, start: Point, end: Point, walls: z.array(Point), ...rules })
  .meta({ id: 'GenerateRollAnswer', description: 'A request for /roll as it stands.' });
export type GenerateRollAnswer = z.output<typeof GenerateRollAnswer>;
