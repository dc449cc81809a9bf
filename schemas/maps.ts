import * as z from 'zod';
import { Count } from './answer-parts.ts';
import { choice, fields, flag, format, formatOr, numberFromText, reading } from './fields.ts';
import { mapFields, solving } from './maze.ts';
import { points } from './point.ts';
import { read } from './reading.ts';

const COST_ERROR = 'must be a number, 0 or more';

export const CreateMapRequest = fields({ ...mapFields, format }).meta({ id: 'CreateMapRequest' });
export type CreateMapRequest = z.output<typeof CreateMapRequest>;

const edits = {
  block: points().optional().describe('Cells that are walls, for this request only.'),
  open: points().optional().describe('Cells that are ground of cost 1, for this request only.'),
};

export const SolveOnMapRequest = fields({
  start: solving.start,
  end: solving.end,
  targets: solving.targets,
  queries: solving.queries,
  scenario: solving.scenario,
  ...edits,
  algorithm: choice(['shortest']).optional().describe('On a stored map there is only `shortest`.'),
  closest: solving.closest,
  fewestTurns: solving.fewestTurns,
  path: solving.path,
  corners: solving.corners,
  waypoints: solving.waypoints,
  drawing: flag().default(false).describe('Whether the answer has the picture. Without it, text is one cost a line.'),
  style: solving.style,
  format: formatOr('png'),
}).meta({ id: 'SolveOnMapRequest' });
export type SolveOnMapRequest = z.output<typeof SolveOnMapRequest>;

export const FieldRequest = fields({
  to: points().optional().describe('One point or more. Costs are of getting to the nearest: a flow field.'),
  from: points().optional().describe("In place of `to`. Costs are of getting from the nearest: a unit's range."),
  maxCost: reading<number>(numberFromText, z.number({ error: COST_ERROR }).min(0, { error: COST_ERROR }))
    .optional()
    .describe('Cells that cost more are not reached.'),
  ...edits,
  format,
}).meta({ id: 'FieldRequest' });
export type FieldRequest = z.output<typeof FieldRequest>;

export const MapAnswer = z
  .object({
    id: z.string().describe('The only key to the map.'),
    rows: Count,
    cols: Count,
    expiresAt: z.iso.datetime().describe('Each use puts it off.'),
    diagonal: z.boolean(),
    cutCorners: z.boolean(),
    agentSize: Count,
    costs: z.record(z.string(), z.number()).optional(),
    read,
  })
  .meta({ id: 'StoredMap' });
export type MapAnswer = z.output<typeof MapAnswer>;

export const FieldAnswer = z
  .object({
    top: Count,
    left: Count,
    costs: z
      .array(z.array(z.number().nullable()))
      .describe('By row and column from `top` and `left`; null where not reached.'),
    arrows: z
      .array(z.string())
      .describe('From each cell towards the nearest point, which is `*`; a space where not reached.'),
  })
  .meta({ id: 'Field', description: 'The smallest rectangle that holds every cell reached.' });
export type FieldAnswer = z.output<typeof FieldAnswer>;
