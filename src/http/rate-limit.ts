import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import type { Redis } from 'ioredis';
import { PROBE_URLS } from '../../routes/probes.ts';
import { Problem } from '../core/problem.ts';
import { counted } from '../core/wording.ts';

/** With Redis, all instances share the count. While Redis is down there is no limit, so the solvers keep working. */
export async function limitRate(app: FastifyInstance, perMinute: number, redis?: Redis): Promise<void> {
  await app.register(rateLimit, {
    global: false,
    max: perMinute,
    timeWindow: 60_000,
    cache: 100_000,
    redis,
    nameSpace: 'mazeway:rate:',
    skipOnError: true,
  });
  const count = app.createRateLimit();
  app.addHook('onRequest', async (request, reply) => {
    if (PROBE_URLS.has(request.routeOptions.url ?? '')) return;
    const limit = await count(request);
    if (limit.isAllowed || !limit.isExceeded) return;
    const seconds = Math.max(limit.ttlInSeconds, 1);
    reply.header('retry-after', seconds);
    const rule = `the limit is ${counted(perMinute, 'request')} a minute (RATE_LIMIT raises it)`;
    throw new Problem('rate_limited', `${rule}; try again in ${counted(seconds, 'second')}`);
  });
}
