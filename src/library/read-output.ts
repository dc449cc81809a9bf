import { VerifyMazeRequest as Schema } from '../../schemas/maze-verify.ts';
import { eachReply } from '../core/judge/judge.ts';
import { readInput } from '../services/maze/verify.ts';
import { requestOf } from './files.ts';
import { contextOf, type Limits } from './request.ts';
import type { VerifyMazeRequest } from './solvers.ts';

/** For each maze, the rows that `verifyMaze` takes for the program's drawing of it, or undefined if there are none. */
export function readOutput(given: VerifyMazeRequest, limits?: Limits): (string[] | undefined)[] {
  const context = contextOf(limits);
  const request = requestOf(Schema, given, context);
  const drawings: (string[] | undefined)[] = [];
  eachReply(readInput(request, context), request.output, request.lenient, context.budget, (_, reply) => {
    drawings.push(reply.kind === 'drawing' ? Array.from(reply.rows, ({ text }) => text) : undefined);
  });
  return drawings;
}
