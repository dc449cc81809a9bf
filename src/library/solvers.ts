import type { z } from 'zod';
import * as maze from '../../routes/maze.ts';
import type { SolverOperation } from '../../routes/operation.ts';
import * as roll from '../../routes/roll.ts';
import type { Format, TextFormat } from '../../schemas/formats.ts';
import type * as MazeSolve from '../../schemas/maze.ts';
import type * as MazeGenerate from '../../schemas/maze-generate.ts';
import type * as MazeVerify from '../../schemas/maze-verify.ts';
import type * as RollSolve from '../../schemas/roll.ts';
import type * as RollAnalyze from '../../schemas/roll-analyze.ts';
import type * as RollGenerate from '../../schemas/roll-generate.ts';
import type * as RollVerify from '../../schemas/roll-verify.ts';
import { notOffered } from '../services/service.ts';
import { answerOf, type Formatted } from './answer.ts';
import { contextOf, fieldsOf, type Limits, requestOf } from './request.ts';

/** A request as a program writes it. */
export type RequestOf<Schema> = Omit<z.input<Schema>, 'format'>;

export type SolveMazeRequest = RequestOf<typeof MazeSolve.SolveMazeRequest>;
export type VerifyMazeRequest = RequestOf<typeof MazeVerify.VerifyMazeRequest>;
export type GenerateMazeRequest = RequestOf<typeof MazeGenerate.GenerateMazeRequest>;
export type RollRequest = RequestOf<typeof RollSolve.RollRequest>;
export type AnalyzeRollRequest = RequestOf<typeof RollAnalyze.AnalyzeRollRequest>;
export type VerifyRollRequest = RequestOf<typeof RollVerify.VerifyRollRequest>;
export type GeneratePackRequest = RequestOf<typeof RollGenerate.GeneratePackRequest>;
export type GenerateRollRequest = RequestOf<typeof RollGenerate.GenerateRollRequest>;

/** An answer whose fields are sure to be there once `found` has been tested. */
type ByFound<Answer, IfFound extends keyof Answer, IfNot extends keyof Answer> = Answer &
  (({ found: true } & Required<Pick<Answer, IfFound>>) | ({ found: false } & Required<Pick<Answer, IfNot>>));

export type MazeResult = ByFound<MazeSolve.MazeResult, 'steps' | 'cost', 'reason'>;
export type SolveMazeAnswer = Omit<MazeSolve.SolveMazeAnswer, 'results'> & { results: MazeResult[] };
export type RollAnswer = ByFound<RollSolve.RollAnswer, 'distance' | 'rolls' | 'moves', 'reason'>;

export type Solve<Request, Answer, Offered extends Format = TextFormat> = <Chosen extends Offered | 'json' = 'json'>(
  request: Request & { format?: Chosen },
  limits?: Limits,
) => Formatted<Answer, Chosen>;

/** Every field has a default, so the request may be left out. */
export type Generate<Request, Answer> = <Chosen extends TextFormat = 'json'>(
  request?: Request & { format?: Chosen },
  limits?: Limits,
) => Formatted<Answer, Chosen>;

function functionOf<Schema extends z.ZodObject, Result, Answer>({
  request: schema,
  service,
  body,
}: SolverOperation<Schema, Result, Answer>): Generate<RequestOf<Schema>, Answer> {
  function call(given: unknown = {}, limits?: Limits): Answer | string | Uint8Array {
    const context = contextOf(limits);
    const request = requestOf(schema, fieldsOf(given, 'file' in schema.shape), context, body);
    const format = request.format as Format | undefined;
    if (format && !service.formats[format]) throw notOffered(service.formats);
    return answerOf(service.formats, service.run(request, context), format, context);
  }
  return call as Generate<RequestOf<Schema>, Answer>;
}

/** Finds a path through each maze. No path is an answer, with `found: false`. */
export const solveMaze = functionOf(maze.solveMaze) as Solve<SolveMazeRequest, SolveMazeAnswer, Format>;
/** Judges what a program printed for the maze assignment. */
export const verifyMaze: Solve<VerifyMazeRequest, MazeVerify.VerifyMazeAnswer, 'text'> = functionOf(maze.verifyMaze);
/** Makes mazes. The answer is a request for `solveMaze`. */
export const generateMaze: Generate<GenerateMazeRequest, MazeGenerate.GenerateMazeAnswer> = functionOf(
  maze.generateMaze,
);
/** Finds the shortest way for a ball that rolls until it hits a wall. */
export const solveRoll = functionOf(roll.solveRoll) as Solve<RollRequest, RollAnswer>;
/** Tells whether a board for the ball is a good puzzle. */
export const analyzeRoll: Solve<AnalyzeRollRequest, RollAnalyze.AnalyzeRollAnswer> = functionOf(roll.analyzeRoll);
/** Makes a puzzle for the ball. The answer is a request for `solveRoll`. */
export const generateRoll: Generate<GenerateRollRequest, RollGenerate.GenerateRollAnswer> = functionOf(
  roll.generateRoll,
);
/** Judges a player's moves on a board for the ball. */
export const verifyRoll: Solve<VerifyRollRequest, RollVerify.VerifyRollAnswer, 'text'> = functionOf(roll.verifyRoll);
/** Makes puzzles for the ball, from easy to hard. Each is a request for `solveRoll`. */
export const generatePack: Generate<GeneratePackRequest, RollGenerate.GeneratePackAnswer> = functionOf(
  roll.generatePack,
);
