import { pino } from 'pino';
import { afterAll, beforeAll } from 'vitest';
import { buildApp } from '../../src/app.ts';
import { readConfig } from '../../src/config.ts';
import { clientOf } from './client.ts';

/** Runs the app on a free port for the tests of one file or block. */
export function useService(environment = {}, tuning = {}) {
  const service = { origin: '', port: 0, logs: [], app: undefined, ...clientOf(() => service.origin) };
  beforeAll(async () => {
    const log = pino({ level: 'trace' }, { write: (line) => service.logs.push(line) });
    service.app = await buildApp(readConfig(environment), log, tuning);
    service.origin = await service.app.listen({ host: '127.0.0.1', port: 0 });
    service.port = service.app.server.address().port;
  });
  afterAll(async () => {
    service.app.server.closeAllConnections();
    await service.app.close();
  });
  return service;
}

export async function metric(service, name) {
  const { text } = await service.get('/metrics');
  return Number(new RegExp(`^${name} (.*)$`, 'm').exec(text)[1]);
}
