import closeWithGrace from 'close-with-grace';
import type { FastifyInstance } from 'fastify';
import { destination, type Logger, type LoggerOptions, pino } from 'pino';
import { buildApp } from './app.ts';
import { buildOf, type Config, readConfig, StartError } from './config.ts';

/** On top of the time that one request's work may take. */
const SHUTDOWN_MARGIN_MS = 5000;

/** Starts the service, and stops it on SIGTERM or SIGINT once the requests in flight are answered. */
export async function serve(environment: Record<string, string | undefined>): Promise<void> {
  try {
    const config = readConfig(environment);
    let isStarting = true;
    // Whichever line comes first says what is running.
    const log = await createLogger({ level: config.LOG_LEVEL, mixin: () => (isStarting ? buildOf(config) : {}) });
    const app = await buildApp(config, log);
    closeWithGrace({ delay: config.TIMEOUT_MS + SHUTDOWN_MARGIN_MS, logger: log }, async ({ signal, err }) => {
      if (err) log.fatal({ err }, 'stopping after an unexpected error');
      else log.info({ signal }, 'stopping once the requests in flight are answered');
      await app.close();
    });
    await listen(app, config);
    isStarting = false;
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    console.error(`mazeway: ${error.message}`);
    process.exit(2);
  }
}

async function createLogger(options: LoggerOptions): Promise<Logger> {
  if (!process.stdout.isTTY) return jsonLogger(options);
  const { default: pretty } = await import('pino-pretty');
  return pino(options, pretty({ ignore: 'pid,hostname', singleLine: true, translateTime: 'SYS:HH:MM:ss', sync: true }));
}

/** Left to itself, pino would try for ever to write a line that it can't, and no request would be served. */
function jsonLogger(options: LoggerOptions): Logger {
  const output = destination({ dest: 1, sync: false });
  const log = pino(options, output);
  output.on('error', (error: NodeJS.ErrnoException) => {
    if (log.level !== 'silent') console.error(`mazeway: can't write the log (${error.code}), so it is now off`);
    log.level = 'silent';
    output.flushSync = () => {};
  });
  return log;
}

async function listen(app: FastifyInstance, { HOST: host, PORT: port }: Config): Promise<void> {
  try {
    await app.listen({ host, port, listenTextResolver: (address) => `Mazeway is listening at ${address}` });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new StartError(`port ${port} is in use; stop what is using it, or set PORT to another`);
    if (code === 'EACCES') throw new StartError(`this user may not listen on port ${port}; set PORT to 1024 or more`);
    if (!/^(EADDRNOTAVAIL|ENOTFOUND|EAI_\w+|EINVAL)$/.test(code ?? '')) throw error;
    throw new StartError(`HOST is ${host}, which is no address of this machine`);
  }
}
