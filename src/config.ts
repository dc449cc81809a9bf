import { isIP } from 'node:net';
import * as z from 'zod';
import { choice, numberFromText, whole } from '../schemas/fields.ts';
import type { Build } from '../schemas/probes.ts';
import { DEFAULT_LIMITS, type Limits, MEGABYTE, MOST_CELLS } from './core/limits.ts';
import { quote } from './core/wording.ts';
import { VERSION } from './package-files.ts';
import { faultInRedisUrl } from './store/redis/url.ts';
import { usableCores } from './workers/cores.ts';

/** A fault in how the process was started, which one line explains. */
export class StartError extends Error {}

/** Node can't make a string of 512 MB. */
const MOST_MEGABYTES = 500;
const LONGEST_TIMER_MS = 2_000_000_000;
const USUAL_MAP_MEGABYTES = 512;

function megabytes(most: number): z.ZodType<number> {
  const error = `must be a number of megabytes, above 0 and at most ${most}`;
  return z.preprocess(numberFromText, z.number({ error }).positive({ error }).max(most, { error }));
}

function commaList(isItem: (item: string) => boolean, error: string): z.ZodType<string[], string> {
  return z
    .string()
    .transform((text) => text.split(',').map((item) => item.trim()))
    .refine((items) => items.every(isItem), { error });
}

function isNetwork(item: string): boolean {
  const [address, bits, ...rest] = item.split('/');
  const most = isIP(address) === 4 ? 32 : 128;
  const hasRange = bits === undefined || (/^[1-9]\d*$/.test(bits) && Number(bits) <= most && rest.length === 0);
  return ['loopback', 'linklocal', 'uniquelocal'].includes(item) || (isIP(address) > 0 && hasRange);
}

const PROXY_ERROR =
  'must be true, false, a number of proxies, or addresses and ranges such as 10.0.0.0/8, with commas between';

const Environment = z.object({
  HOST: z
    .string()
    .regex(/^[\w.:%-]+$/, { error: 'must be a host name or an address' })
    .default('127.0.0.1'),
  PORT: whole(0, 65_535).default(3000),
  LOG_LEVEL: choice(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent']).default('info'),
  MAX_BODY_MB: megabytes(MOST_MEGABYTES).default(DEFAULT_LIMITS.maxBodyBytes / MEGABYTE),
  MAX_CELLS: whole(1, MOST_CELLS).default(DEFAULT_LIMITS.maxCells),
  MAX_ITEMS: whole(1, 20_000_000).default(DEFAULT_LIMITS.maxItems),
  MAX_ANSWER_MB: megabytes(MOST_MEGABYTES).default(DEFAULT_LIMITS.maxAnswerBytes / MEGABYTE),
  TIMEOUT_MS: whole(1, LONGEST_TIMER_MS).default(30_000),
  WORKERS: whole(1, 256).default(() => Math.min(usableCores(), 4)),
  MAX_QUEUE: whole(0).default(64),
  SESSION_TTL_S: whole(1, 1_000_000_000).default(86_400),
  SESSION_MEMORY_MB: megabytes(1_000_000).default(512),
  MAP_TTL_S: whole(1, 1_000_000_000).default(86_400),
  MAP_MEMORY_MB: megabytes(1_000_000).optional(),
  MAX_TURNS: whole(1, 100_000_000).default(100_000),
  MAX_WATCHERS: whole(0).default(1000),
  REDIS_URL: z.string().optional(),
  REDIS_CLUSTER: z.stringbool({ error: 'must be true or false' }).default(false),
  RATE_LIMIT: whole(0).default(0),
  TRUST_PROXY: z
    .union([z.stringbool({ truthy: ['true'], falsy: ['false'] }), whole(0, 100), commaList(isNetwork, PROXY_ERROR)], {
      error: PROXY_ERROR,
    })
    .default(false),
  CORS_ORIGIN: commaList(
    (item) => item === '*' || (URL.canParse(item) && new URL(item).origin === item),
    'must be *, or origins such as https://example.com with no path and with commas between',
  ).optional(),
});

export type Config = z.output<typeof Environment>;

/** An empty variable counts as unset, as Docker and shells often leave them. */
export function readConfig(environment: Record<string, string | undefined>): Config {
  const given = Object.fromEntries(
    Object.keys(Environment.shape).map((name) => [name, environment[name] || undefined]),
  );
  const result = Environment.safeParse(given);
  if (!result.success) {
    const [{ path, message }] = result.error.issues;
    const name = String(path[0]);
    throw new StartError(`${name} ${message}, but it is ${quote(given[name] ?? '')}`);
  }
  const { REDIS_URL, REDIS_CLUSTER } = result.data;
  if (REDIS_CLUSTER && !REDIS_URL)
    throw new StartError('REDIS_CLUSTER is true, so set REDIS_URL to one of its servers');
  const fault = REDIS_URL && faultInRedisUrl(REDIS_URL, REDIS_CLUSTER);
  if (fault) throw new StartError(`REDIS_URL ${fault}`);
  return result.data;
}

export function buildOf({ REDIS_URL, REDIS_CLUSTER }: Config): Build {
  if (!REDIS_URL) return { version: VERSION, storeKind: 'memory' };
  return { version: VERSION, storeKind: REDIS_CLUSTER ? 'redis-cluster' : 'redis' };
}

export function mapBytesOf({ MAP_MEMORY_MB = USUAL_MAP_MEGABYTES }: Config): number {
  return MAP_MEMORY_MB * MEGABYTE;
}

export function limitsOf(config: Config): Limits {
  return {
    maxBodyBytes: Math.ceil(config.MAX_BODY_MB * MEGABYTE),
    maxCells: config.MAX_CELLS,
    maxItems: config.MAX_ITEMS,
    maxAnswerBytes: Math.ceil(config.MAX_ANSWER_MB * MEGABYTE),
  };
}
