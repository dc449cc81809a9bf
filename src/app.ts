import { randomBytes } from 'node:crypto';
import cors from '@fastify/cors';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { buildOf, type Config, limitsOf, mapBytesOf } from './config.ts';
import { onClientError } from './http/client-errors.ts';
import { docsRoutes } from './http/docs.ts';
import { handleErrors, onError } from './http/errors.ts';
import { createEventStreams, type StreamOptions } from './http/event-streams.ts';
import { createMetrics } from './http/metrics.ts';
import { observeRequests } from './http/observe.ts';
import { createOutbox } from './http/outbox.ts';
import { playgroundRoutes } from './http/playground.ts';
import { heedProxies, type Trust, trustOf } from './http/proxy.ts';
import { limitRate } from './http/rate-limit.ts';
import { receiveBodies } from './http/receive.ts';
import { ANSWER_HEADERS, serveEvents, serveOperations, serveProbes } from './http/routes.ts';
import { watchShutdown } from './http/shutdown.ts';
import { gamesIn } from './services/dungeon/sessions.ts';
import { shelfOn } from './services/maps/shelf.ts';
import { openStores } from './store/open.ts';
import { SMALL_BODY_BYTES } from './wire/body-size.ts';
import { collectAfterTurnover } from './workers/collect.ts';
import { createPool, type PoolOptions } from './workers/pool.ts';

const LONGEST_UPLOAD_MS = 120_000;
const LONGEST_STALL_MS = 10_000;

export async function buildApp(
  config: Config,
  log: FastifyBaseLogger,
  { heartbeatMs, ...tuning }: Partial<PoolOptions & Pick<StreamOptions, 'heartbeatMs'>> = {},
): Promise<FastifyInstance> {
  const build = buildOf(config);
  const limits = limitsOf(config);
  const trust = trustOf(config.TRUST_PROXY);
  const app = createFastify(config, trust, log);
  const onTurnover = collectAfterTurnover();
  const stores = await openStores(config, log, onTurnover);
  const { games: store, maps: mapStore, redis } = stores;
  const pool = createPool(
    { limits, workers: config.WORKERS, maxQueue: config.MAX_QUEUE, timeoutMs: config.TIMEOUT_MS, ...tuning },
    (err) => log.error({ err }, 'a worker failed'),
  );
  const maps = shelfOn(mapStore, {
    maxBytes: mapBytesOf(config),
    onTurnover,
    prepare: (map) => pool.run('prepareMap', map, 'background'),
  });
  const streams = createEventStreams(app, store, {
    maxWatchers: config.MAX_WATCHERS,
    stallMs: config.TIMEOUT_MS,
    heartbeatMs,
  });
  const metrics = createMetrics({ build, pool, store, mapStore, maps, streams });
  app.addHook('onClose', async () => {
    metrics.close();
    maps.close();
    await Promise.all([pool.close(), stores.close()]);
  });

  const isClosing = watchShutdown(app);
  observeRequests(app, metrics);
  heedProxies(app, trust);

  if (config.CORS_ORIGIN) {
    const exposedHeaders = [...ANSWER_HEADERS, 'Retry-After', 'X-Request-Id'];
    await app.register(cors, { origin: config.CORS_ORIGIN, methods: ['GET', 'POST', 'DELETE'], exposedHeaders });
  }
  if (config.RATE_LIMIT > 0) await limitRate(app, config.RATE_LIMIT, redis);
  handleErrors(app);
  const stallMs = Math.min(config.TIMEOUT_MS, LONGEST_STALL_MS);
  receiveBodies(app, { maxBodyBytes: limits.maxBodyBytes, stallMs });
  const outbox = createOutbox(app, { maxAnswerBytes: limits.maxAnswerBytes, timeoutMs: config.TIMEOUT_MS, isClosing });

  serveOperations(app, { pool, outbox, games: gamesIn(store, config.MAX_TURNS), maps, limits });
  serveEvents(app, streams);
  serveProbes(app, { build, storeIsUp: store.isUp, isClosing, metrics: metrics.report });
  await docsRoutes(app);
  await playgroundRoutes(app);
  return app;
}

function createFastify(config: Config, trust: Trust | false, log: FastifyBaseLogger): FastifyInstance {
  const instance = randomBytes(4).toString('hex');
  let requests = 0;
  return Fastify({
    loggerInstance: log,
    // Fastify's own lines show the URL, and a game's URL holds its id.
    logController: new LogController({ disableRequestLogging: true }),
    // Few requests log more than one line, so each line names its request instead of each request getting a logger.
    childLoggerFactory: (logger) => logger,
    genReqId: ({ headers }) => {
      const given = headers['x-request-id'];
      return typeof given === 'string' && /^[\w.:-]{1,128}$/.test(given) ? given : `${instance}-${++requests}`;
    },
    trustProxy: trust,
    bodyLimit: SMALL_BODY_BYTES,
    requestTimeout: LONGEST_UPLOAD_MS,
    // Frees the answer of a caller who has stopped reading it.
    connectionTimeout: config.TIMEOUT_MS + LONGEST_UPLOAD_MS,
    return503OnClosing: false,
    // It would also cut short the wait for requests in flight.
    pluginTimeout: 0,
    // Services read the query themselves, by the same rules as a form.
    routerOptions: { ignoreTrailingSlash: true, querystringParser: () => ({}) },
    frameworkErrors: onError,
    clientErrorHandler: onClientError,
  });
}
