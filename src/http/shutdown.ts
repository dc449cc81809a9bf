import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

const POLL_MS = 20;

/**
 * Keeps the port open until the requests that were in flight are answered, so that /ready can say what is happening.
 * Returns a function that tells whether the app is closing.
 */
export function watchShutdown(app: FastifyInstance): () => boolean {
  let closing = false;
  let inFlight = 0;
  const leave = (): void => {
    inFlight--;
  };
  app.addHook('onRequest', (_request, reply, done) => {
    if (!closing) {
      inFlight++;
      reply.raw.on('close', leave);
    }
    done();
  });
  app.addHook('preClose', async () => {
    closing = true;
    while (inFlight > 0) await sleep(POLL_MS);
    // A keep-alive connection that falls idle only now would otherwise hold the server open.
    const sweeper = setInterval(() => app.server.closeIdleConnections(), POLL_MS).unref();
    app.server.once('close', () => clearInterval(sweeper));
  });
  return () => closing;
}
