// The connection to a Redis with one primary.
import { Redis } from 'ioredis';
import { StartError } from '../../config.ts';
import { printable } from '../../core/wording.ts';
import { channelsOfServer } from './channels.ts';
import { type Connection, failureReporter, type Log, RECONNECT_MS, serverOptions, start } from './connection.ts';

export async function connectSingle(address: string, log: Log): Promise<Connection> {
  // Parsing puts the scheme in lower case, which is the only way that ioredis knows `rediss`.
  const url = new URL(address);
  const client = new Redis(url.href, {
    ...serverOptions(url),
    lazyConnect: true,
    enableOfflineQueue: false,
    retryStrategy: () => RECONNECT_MS,
    // After a failover, the old primary answers as a replica. Before Redis 7, a script's error has words in front.
    reconnectOnError: (error) => /\bREADONLY\b/.test(error.message),
  });
  let wrongDatabase: string | undefined;
  client.on('error', (error: Error & { command?: { name: string } }) => {
    if (error.command?.name !== 'select' || error.name !== 'ReplyError') return;
    // Left to itself, ioredis would go on in database 0.
    client.disconnect(true);
    if (error.message.startsWith('ERR')) wrongDatabase = error.message;
  });
  await start(client, log);
  if (wrongDatabase) {
    client.disconnect();
    throw new StartError(`REDIS_URL names a database that Redis refuses (${printable(wrongDatabase)})`);
  }
  const channels = channelsOfServer(client, log);
  return {
    client,
    channels,
    primaryOf: () => client,
    shardCount: () => 1,
    report: failureReporter(client, log),
    close() {
      channels.close();
      client.disconnect();
    },
  };
}
