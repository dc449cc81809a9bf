import type { FastifyInstance } from 'fastify';
import { PROBE_URLS } from '../../routes/probes.ts';
import type { Metrics } from './metrics.ts';

/** Gives each request its id, one log line and its metrics. */
export function observeRequests(app: FastifyInstance, metrics: Metrics): void {
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    done();
  });
  app.addHook('onResponse', (request, reply, done) => {
    const { method, id: reqId } = request;
    const { statusCode: status, elapsedTime } = reply;
    // The pattern, because the URL of a game holds its id.
    const route = request.routeOptions.url ?? 'unknown';
    metrics.record(method, route, status, elapsedTime / 1000);
    const level = PROBE_URLS.has(route) ? 'debug' : 'info';
    request.log[level]({ reqId, method, route, status, ms: Math.round(elapsedTime * 10) / 10 }, 'answered');
    done();
  });
}
