import { createMap, deleteMap, fieldOnMap, getStoredMap, solveOnMap } from './maps.ts';
import { generateMaze } from './maze/generate.ts';
import { solveMaze } from './maze/solve.ts';
import { verifyMaze } from './maze/verify.ts';
import type { Operation } from './operation.ts';
import { analyzeRoll } from './roll/analyze.ts';
import { generatePack, generateRoll } from './roll/generate.ts';
import { solveRoll } from './roll/solve.ts';
import { verifyRoll } from './roll/verify.ts';
import {
  createSession,
  deleteSession,
  getHint,
  getLog,
  getMap,
  getSession,
  movePlayer,
  shootArrow,
} from './sessions.ts';
import { watchGame, watchMap } from './watch.ts';

/** By operationId, in the order of the reference and of the command's help. */
const declared = {
  solveMaze,
  verifyMaze,
  solveRoll,
  analyzeRoll,
  verifyRoll,
  generateMaze,
  generateRoll,
  generatePack,
  createMap,
  solveOnMap,
  fieldOnMap,
  getStoredMap,
  deleteMap,
  createSession,
  movePlayer,
  shootArrow,
  getSession,
  deleteSession,
  getMap,
  getHint,
  getLog,
  watchGame,
  watchMap,
};

export type OperationId = keyof typeof declared;

export const OPERATIONS: Record<OperationId, Operation> = declared;

export const OPERATION_IDS = Object.keys(OPERATIONS) as OperationId[];

export function pathOf(id: OperationId, storedId = ''): string {
  return OPERATIONS[id].url.replace(/:\w+/, encodeURIComponent(storedId));
}
