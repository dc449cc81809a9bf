import { generateMaze } from './maze/generate.ts';
import { solveMaze } from './maze/solve.ts';
import { verifyMaze } from './maze/verify.ts';
import { analyzeRoll } from './roll/analyze.ts';
import { generateRoll } from './roll/generate.ts';
import { solveRoll } from './roll/solve.ts';

/** By operationId. */
export const JOBS = { solveMaze, verifyMaze, generateMaze, solveRoll, analyzeRoll, generateRoll };

export type JobName = keyof typeof JOBS;
