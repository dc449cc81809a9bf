import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import type { Cluster, Redis } from 'ioredis';
import { PROBE_URLS } from '../../routes/probes.ts';
import { Problem } from '../core/problem.ts';
import { counted } from '../core/wording.ts';

type Count = ReturnType<FastifyInstance['createRateLimit']>;

async function counter(app: FastifyInstance, perMinute: number, redis?: Redis | Cluster): Promise<Count> {
  let count: Count | undefined;
  // The plugin has one store, so each counter gets a scope of its own.
  await app.register(async (scope) => {
    await scope.register(rateLimit, {
      global: false,
      max: perMinute,
      timeWindow: 60_000,
      cache: 100_000,
      redis,
      nameSpace: 'mazeway:rate:',
    });
    count = scope.createRateLimit();
  });
  return count as Count;
}

/** With one shard of a cluster down, only some callers' counts fail. So an outage is over once none has failed for this long. */
const RECOVERED_AFTER_MS = 10_000;

/** While Redis can't count, because it is down or full, each instance counts by itself. */
function withFallback(shared: Count, own: Count): Count {
  let failedAt: number | undefined;
  return async (request) => {
    try {
      const limit = await shared(request);
      if (failedAt && Date.now() - failedAt > RECOVERED_AFTER_MS) {
        request.log.info('the rate limit is shared through Redis again');
        failedAt = undefined;
      }
      return limit;
    } catch (error) {
      const reason = error instanceof Error ? error.message : undefined;
      if (!failedAt) request.log.warn({ reason }, "Redis can't keep the rate limit, so this instance counts by itself");
      failedAt = Date.now();
      return own(request);
    }
  };
}

/** With Redis, all instances share the count. */
export async function limitRate(app: FastifyInstance, perMinute: number, redis?: Redis | Cluster): Promise<void> {
  const own = await counter(app, perMinute);
  const count = redis ? withFallback(await counter(app, perMinute, redis), own) : own;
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
