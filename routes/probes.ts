import type { FastifyInstance } from 'fastify';
import type { Health, Readiness } from '../schemas/probes.ts';
import type { Metrics } from '../src/http/metrics.ts';
import type { GameStore } from '../src/store/store.ts';

interface Watched {
  store: GameStore;
  metrics: Metrics;
  isClosing(): boolean;
}

export function probeRoutes(app: FastifyInstance, { store, metrics, isClosing }: Watched): void {
  app.get('/health', async (): Promise<Health> => ({ status: 'ok' }));

  // The solvers work without the store, so its being down is reported but is no reason to stop sending requests.
  app.get('/ready', async (_request, reply): Promise<Readiness> => {
    const storeIsUp = await store.isUp();
    if (isClosing()) reply.code(503);
    return { status: isClosing() ? 'shutting_down' : 'ready', store: storeIsUp ? 'up' : 'down' };
  });

  app.get('/metrics', async (_request, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );
}
