// Each call is marked as pure, so that a bundler drops the functions that aren't imported, and all that only they use.
import type { z } from 'zod';
import { generateMaze as generateMazeOperation } from '../../routes/maze/generate.ts';
import { solveMaze as solveMazeOperation } from '../../routes/maze/solve.ts';
import { verifyMaze as verifyMazeOperation } from '../../routes/maze/verify.ts';
import type { SolverOperation } from '../../routes/operation.ts';
import { analyzeRoll as analyzeRollOperation } from '../../routes/roll/analyze.ts';
import {
  generatePack as generatePackOperation,
  generateRoll as generateRollOperation,
} from '../../routes/roll/generate.ts';
import { solveRoll as solveRollOperation } from '../../routes/roll/solve.ts';
import { verifyRoll as verifyRollOperation } from '../../routes/roll/verify.ts';
import type { Format, TextFormat } from '../../schemas/formats.ts';
import type * as MazeSolve from '../../schemas/maze.ts';
import type * as MazeGenerate from '../../schemas/maze-generate.ts';
import type * as MazeVerify from '../../schemas/maze-verify.ts';
import type * as RollSolve from '../../schemas/roll.ts';
import type * as RollAnalyze from '../../schemas/roll-analyze.ts';
import type * as RollGenerate from '../../schemas/roll-generate.ts';
import type * as RollVerify from '../../schemas/roll-verify.ts';
import type { Takes } from '../services/input/content.ts';
import { type Context, notOffered } from '../services/service.ts';
import { answerOf, type Formatted } from './answer.ts';
import { requestOf } from './files.ts';
import { contextOf, type Limits, settingsOf } from './request.ts';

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
export type Generate<Request, Answer> = <Chosen extends TextFormat | 'html' = 'json'>(
  request?: Request & { format?: Chosen },
  limits?: Limits,
) => Formatted<Answer, Chosen>;

/** From a call's first argument to its checked request. */
type Intake = <Schema extends z.ZodObject>(
  schema: Schema,
  given: unknown,
  context: Context,
  takes?: Takes,
) => z.output<Schema>;

function functionOf<Schema extends z.ZodObject, Result, Answer>(
  { request: schema, service, body }: SolverOperation<Schema, Result, Answer>,
  intake: Intake,
): Generate<RequestOf<Schema>, Answer> {
  function call(given: unknown = {}, limits?: Limits): Answer | string | Uint8Array {
    const context = contextOf(limits);
    const request = intake(schema, given, context, body);
    const format = request.format as Format | undefined;
    if (format && !service.formats[format]) throw notOffered(service.formats);
    return answerOf(service.formats, service.run(request, context), format, context);
  }
  return call as Generate<RequestOf<Schema>, Answer>;
}

/** Finds a path through each maze. No path is an answer, with `found: false`. */
export const solveMaze = /* @__PURE__ */ functionOf(solveMazeOperation, requestOf) as Solve<
  SolveMazeRequest,
  SolveMazeAnswer,
  Format
>;
/** Judges what a program printed for the maze assignment. */
export const verifyMaze: Solve<VerifyMazeRequest, MazeVerify.VerifyMazeAnswer, 'text'> = /* @__PURE__ */ functionOf(
  verifyMazeOperation,
  requestOf,
);
/** Makes mazes. The answer is a request for `solveMaze`. */
export const generateMaze: Generate<GenerateMazeRequest, MazeGenerate.GenerateMazeAnswer> = /* @__PURE__ */ functionOf(
  generateMazeOperation,
  settingsOf,
);
/** Finds the shortest way for a ball that rolls until it hits a wall. */
export const solveRoll = /* @__PURE__ */ functionOf(solveRollOperation, requestOf) as Solve<
  RollRequest,
  RollAnswer,
  TextFormat | 'html'
>;
/** Tells whether a board for the ball is a good puzzle. */
export const analyzeRoll: Solve<AnalyzeRollRequest, RollAnalyze.AnalyzeRollAnswer> = /* @__PURE__ */ functionOf(
  analyzeRollOperation,
  requestOf,
);
/** Makes a puzzle for the ball. The answer is a request for `solveRoll`. */
export const generateRoll: Generate<GenerateRollRequest, RollGenerate.GenerateRollAnswer> = /* @__PURE__ */ functionOf(
  generateRollOperation,
  settingsOf,
);
/** Judges a player's moves on a board for the ball. */
export const verifyRoll: Solve<VerifyRollRequest, RollVerify.VerifyRollAnswer, 'text'> = /* @__PURE__ */ functionOf(
  verifyRollOperation,
  requestOf,
);
/** Makes puzzles for the ball, from easy to hard. Each is a request for `solveRoll`. */
export const generatePack: Generate<GeneratePackRequest, RollGenerate.GeneratePackAnswer> = /* @__PURE__ */ functionOf(
  generatePackOperation,
  settingsOf,
);
