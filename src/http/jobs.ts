import type { RouteShorthandOptionsWithHandler } from 'fastify';
import type { Limits } from '../core/limits.ts';
import { JOBS, type JobName } from '../services/jobs.ts';
import { SMALL_BODY_BYTES } from '../wire/body-size.ts';
import type { Pool } from '../workers/pool.ts';
import { callOf, onLeaveOf, payloadOf } from './exchange.ts';
import { releaseBody } from './receive.ts';

export type JobRoute = (name: JobName) => RouteShorthandOptionsWithHandler;

const BEGINNING = 512;

/** A job applies its schema itself, so that a large body is parsed and checked on the worker with the rest. */
export function jobRoutes(pool: Pool, limits: Limits): JobRoute {
  return (name) => ({
    bodyLimit: JOBS[name].takesFiles ? limits.maxBodyBytes : SMALL_BODY_BYTES,
    async handler(request, reply) {
      const call = callOf(request);
      // The body may move to a worker, and an error's format depends on how it began.
      if (call.body.length > SMALL_BODY_BYTES) request.bytes = Buffer.from(call.body.subarray(0, BEGINNING));
      try {
        return payloadOf(reply, await pool.run('job', { name, call }, onLeaveOf(request)));
      } finally {
        releaseBody(request);
      }
    },
  });
}
