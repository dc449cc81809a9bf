import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

const POLL_MS = 20;

/**
 * Keeps the port open until the requests that were in flight are answered, so that /ready can say what is happening.
 * Returns a function that tells whether the app is closing.
 */
export function watchShutdown(app: FastifyInstance): () => boolean {
  let closing = false;
  // By socket, because a pipelined request whose connection breaks never hears of it.
  const inFlight = new Map<Socket, { count: number }>();
  app.server.on('connection', (socket: Socket) => {
    inFlight.set(socket, { count: 0 });
    socket.once('close', () => inFlight.delete(socket));
  });
  app.addHook('onRequest', (request, reply, done) => {
    const requests = inFlight.get(request.raw.socket);
    if (requests && !closing) {
      requests.count++;
      reply.raw.on('close', () => requests.count--);
    }
    done();
  });
  app.addHook('preClose', async () => {
    closing = true;
    while ([...inFlight.values()].some(({ count }) => count > 0)) await sleep(POLL_MS);
    // A keep-alive connection that falls idle only now would otherwise hold the server open.
    const sweeper = setInterval(() => app.server.closeIdleConnections(), POLL_MS).unref();
    app.server.once('close', () => clearInterval(sweeper));
  });
  return () => closing;
}
