// Opens the stores that the settings ask for.
import type { Cluster, Redis } from 'ioredis';
import { type Config, mapBytesOf } from '../config.ts';
import { MEGABYTE } from '../core/limits.ts';
import { memoryStore } from './memory.ts';
import { memoryMaps } from './memory-maps.ts';
import type { Connection, Log } from './redis/connection.ts';
import { redisStore } from './redis/games.ts';
import { redisMaps } from './redis/maps.ts';
import type { GameStore, MapStore } from './store.ts';

export interface Stores {
  games: GameStore;
  maps: MapStore;
  /** For the rate limit. */
  redis?: Redis | Cluster;
  close(): Promise<void>;
}

/** ioredis is loaded only where it is used. */
async function connect(url: string, isCluster: boolean, log: Log): Promise<Connection> {
  if (isCluster) return (await import('./redis/cluster.ts')).connectCluster(url, log);
  return (await import('./redis/single.ts')).connectSingle(url, log);
}

export async function openStores(config: Config, log: Log, onTurnover: (bytes: number) => void): Promise<Stores> {
  const connection = config.REDIS_URL ? await connect(config.REDIS_URL, config.REDIS_CLUSTER, log) : undefined;
  const ttlMs = config.SESSION_TTL_S * 1000;
  const games = connection
    ? redisStore(connection, ttlMs)
    : memoryStore({ ttlMs, maxBytes: config.SESSION_MEMORY_MB * MEGABYTE });
  const mapLimits = { ttlMs: config.MAP_TTL_S * 1000, maxBytes: mapBytesOf(config) };
  const maps = connection
    ? redisMaps(connection, { ...mapLimits, isDefault: config.MAP_MEMORY_MB === undefined }, log)
    : memoryMaps({ ...mapLimits, onTurnover });
  return {
    games,
    maps,
    redis: connection?.client,
    async close() {
      await Promise.all([games.close(), maps.close()]);
      connection?.close();
    },
  };
}
