import { pino } from 'pino';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { buildApp } from '../../src/app.ts';
import { readConfig } from '../../src/config.ts';
import { clientOf } from './client.ts';

async function listen(service, environment, tuning) {
  const log = pino({ level: 'trace' }, { write: (line) => service.logs.push(line) });
  service.app = await buildApp(readConfig(environment), log, tuning);
  service.origin = await service.app.listen({ host: '127.0.0.1', port: 0 });
  service.port = service.app.server.address().port;
}

function newService() {
  const service = {
    origin: '',
    port: 0,
    logs: [],
    app: undefined,
    ...clientOf(() => service.origin),
    async stop() {
      service.app.server.closeAllConnections();
      await service.app.close();
    },
  };
  return service;
}

/** Runs the app in this process, on a free port, for the tests of one file or block. */
export function useService(environment = {}, tuning = {}) {
  const service = newService();
  beforeAll(() => listen(service, environment, tuning));
  afterAll(service.stop);
  return service;
}

/** The same for one test. */
export async function startService(environment = {}, tuning = {}) {
  const service = newService();
  await listen(service, environment, tuning);
  onTestFinished(service.stop);
  return service;
}

export const storeOf = async (service) => (await service.get('/ready')).json.store;

export async function metric(service, name) {
  const { text } = await service.get('/metrics');
  return Number(new RegExp(`^${name} (.*)$`, 'm').exec(text)[1]);
}
