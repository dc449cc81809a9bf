// The library. Each line is a module of its own, so that a bundler keeps only what is imported.
export type { GenerateMazeAnswer } from '../schemas/maze-generate.ts';
export type { VerifyMazeAnswer } from '../schemas/maze-verify.ts';
export type { AnalyzeRollAnswer } from '../schemas/roll-analyze.ts';
export type { GeneratePackAnswer, GenerateRollAnswer } from '../schemas/roll-generate.ts';
export type { VerifyRollAnswer } from '../schemas/roll-verify.ts';
export type { GameHint, GameLog, GameMap } from '../schemas/session.ts';
export type { PlayerState } from './core/dungeon/state.ts';
export type { Point, Size } from './core/grid/grid.ts';
export { Replay } from './core/maze/trace/replay.ts';
export type {
  Field,
  FieldArray,
  FieldOptions,
  FindOptions,
  FindResult,
  MazeMapOptions,
  NearestResult,
  PointLike,
  Way,
} from './core/path/map-types.ts';
export { MazeMap } from './core/path/maze-map.ts';
export { Problem, type ProblemCode } from './core/problem.ts';
export type { Choice, Fix } from './core/sentence.ts';
export { type BookletRequest, makeBooklet } from './library/booklet.ts';
export { type CreateGameRequest, createGame, type Game } from './library/game.ts';
export { type InspectedFile, inspectFile } from './library/inspect-file.ts';
export { type BoardAsRead, readBoard } from './library/read-board.ts';
export { type ReadMapRequest, readMap } from './library/read-map.ts';
export {
  type MazeAsRead,
  type MazeRules,
  type MazesAsRead,
  type ReadMazesRequest,
  readMazes,
} from './library/read-mazes.ts';
export { readOutput } from './library/read-output.ts';
export type { Limits } from './library/request.ts';
export {
  type AnalyzeRollRequest,
  analyzeRoll,
  type GenerateMazeRequest,
  type GeneratePackRequest,
  type GenerateRollRequest,
  generateMaze,
  generatePack,
  generateRoll,
  type MazeResult,
  type RollAnswer,
  type RollRequest,
  type SolveMazeAnswer,
  type SolveMazeRequest,
  solveMaze,
  solveRoll,
  type VerifyMazeRequest,
  type VerifyRollRequest,
  verifyMaze,
  verifyRoll,
} from './library/solvers.ts';
