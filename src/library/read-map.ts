import type { z } from 'zod';
import { ReadMapRequest as Schema, SolveMazeRequest } from '../../schemas/maze.ts';
import type { MazeMap } from '../core/path/maze-map.ts';
import { validate } from '../services/input/validate.ts';
import { mapOf } from '../services/maze/read-map.ts';
import { fieldsWithFiles, requestOf } from './files.ts';
import { contextOf, type Limits } from './request.ts';

export type ReadMapRequest = z.input<typeof Schema>;

/** Makes a map from anything that `solveMaze` reads as one. It needs no start and no end. */
export function readMap(request: ReadMapRequest, limits?: Limits): MazeMap {
  const context = contextOf(limits);
  const given = fieldsWithFiles(request, true);
  validate(Schema, given);
  return mapOf(requestOf(SolveMazeRequest, given, context, { takesImages: true }), context);
}
