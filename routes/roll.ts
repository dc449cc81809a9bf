import type { FastifyInstance } from 'fastify';
import type { JobRoute } from '../src/http/jobs.ts';

export function rollRoutes(app: FastifyInstance, job: JobRoute): void {
  app.post('/roll', job('solveRoll'));
  app.post('/roll/analyze', job('analyzeRoll'));
  app.post('/roll/generate', job('generateRoll'));
}
