import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Build } from '../../schemas/probes.ts';
import type { Shelf } from '../services/stores.ts';
import type { GameStore, MapStore } from '../store/store.ts';
import type { Pool } from '../workers/pool.ts';
import type { EventStreams } from './event-streams.ts';

export interface Metrics {
  report(): Promise<{ type: string; text: string }>;
  /** `route` is the pattern, never the URL, which may hold a game's id. */
  record(method: string, route: string, status: number, seconds: number): void;
  close(): void;
}

const BUCKETS_S = [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 30];
const SAMPLE_MS = 10;

interface Measured {
  build: Build;
  pool: Pool;
  store: GameStore;
  mapStore: MapStore;
  maps: Shelf;
  streams: EventStreams;
}

export function createMetrics({ build, pool, store, mapStore, maps, streams }: Measured): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const requests = new Counter({
    name: 'mazeway_requests_total',
    help: 'Requests answered.',
    labelNames: ['method', 'route', 'status'],
    registers,
  });
  const durations = new Histogram({
    name: 'mazeway_request_duration_seconds',
    help: 'From the first byte of a request to the last of its answer.',
    labelNames: ['method', 'route'],
    buckets: BUCKETS_S,
    registers,
  });
  new Gauge({
    name: 'mazeway_build_info',
    help: 'Always 1. Its labels tell which release is running, and where it keeps games and maps.',
    labelNames: ['version', 'storeKind'],
    registers,
  }).set(build, 1);
  const gauge = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      async collect() {
        this.set(await read());
      },
    });

  const delay = monitorEventLoopDelay({ resolution: SAMPLE_MS });
  delay.enable();
  gauge('mazeway_queue_depth', 'Large jobs waiting for a worker.', () => pool.load().waiting);
  gauge('mazeway_workers_busy', 'Workers with a job.', () => pool.load().running);
  gauge('mazeway_live_games', 'Games in the store; NaN while it is down.', () => store.count().catch(() => Number.NaN));
  gauge('mazeway_watchers', 'Streams of events that are open on this instance.', streams.count);
  const ofMaps = (name: 'count' | 'bytes') => (): Promise<number> =>
    mapStore.usage().then(
      (usage) => usage[name],
      () => Number.NaN,
    );
  gauge('mazeway_stored_maps', 'Maps in the store; NaN while it is down.', ofMaps('count'));
  gauge('mazeway_stored_map_bytes', 'What those maps take.', ofMaps('bytes'));
  gauge('mazeway_map_cache_bytes', "What this instance's cache of maps and their tables takes.", maps.cachedBytes);
  gauge('mazeway_event_loop_delay_seconds', 'The 99th percentile since the last scrape.', () => {
    const seconds = Math.max(delay.percentile(99) / 1e9 - SAMPLE_MS / 1000, 0);
    delay.reset();
    return seconds;
  });
  gauge('process_resident_memory_bytes', 'Resident memory, workers included.', () => process.memoryUsage.rss());

  return {
    report: async () => ({ type: registry.contentType, text: await registry.metrics() }),
    record(method, route, status, seconds) {
      requests.inc({ method, route, status });
      durations.observe({ method, route }, seconds);
    },
    close: () => delay.disable(),
  };
}
