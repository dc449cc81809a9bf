import type { FastifyInstance } from 'fastify';
import type { JobRoute } from '../src/http/jobs.ts';

export function mazeRoutes(app: FastifyInstance, job: JobRoute): void {
  app.post('/maze/solve', job('solveMaze'));
  app.post('/maze/verify', job('verifyMaze'));
  app.post('/maze/generate', job('generateMaze'));
}
