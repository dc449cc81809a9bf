import * as z from 'zod';

export const Health = z.object({ status: z.literal('ok') }).meta({ id: 'Health' });
export type Health = z.output<typeof Health>;

export const Readiness = z
  .object({ status: z.enum(['ready', 'shutting_down']), store: z.enum(['up', 'down']) })
  .meta({ id: 'Readiness' });
export type Readiness = z.output<typeof Readiness>;
