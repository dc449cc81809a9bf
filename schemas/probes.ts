import * as z from 'zod';

export const Health = z.object({ status: z.literal('ok') }).meta({ id: 'Health' });
export type Health = z.output<typeof Health>;

export const Readiness = z
  .object({
    status: z.enum(['ready', 'shutting_down']),
    store: z.enum(['up', 'down']).describe('`up` if a game could be made now; in a cluster, on every shard.'),
    storeKind: z.enum(['memory', 'redis', 'redis-cluster']).describe('Where games and maps are kept.'),
    version: z.string().describe('The release that is running.'),
  })
  .meta({ id: 'Readiness' });
export type Readiness = z.output<typeof Readiness>;

/** What tells one deployment from another. */
export type Build = Pick<Readiness, 'version' | 'storeKind'>;
