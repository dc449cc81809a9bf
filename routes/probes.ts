// For whoever runs the service. These take no fields, and each has one format.
import * as z from 'zod';
import { type Build, Health, Readiness } from '../schemas/probes.ts';

export interface Watched {
  build: Build;
  storeIsUp(): Promise<boolean>;
  isClosing(): boolean;
  metrics(): Promise<{ type: string; text: string }>;
}

export interface Probe {
  url: string;
  summary: string;
  schema: z.ZodType;
  /** What each status means. */
  statuses: Record<number, string>;
  serve(watched: Watched): Promise<{ status: number; type?: string; body: Health | Readiness | string }>;
}

/** By operationId. */
export const PROBES: Record<string, Probe> = {
  getHealth: {
    url: '/health',
    summary: 'Tell whether the process lives',
    schema: Health,
    statuses: { 200: 'It does.' },
    serve: async () => ({ status: 200, body: { status: 'ok' } }),
  },
  getReadiness: {
    url: '/ready',
    summary: 'Tell whether to send it requests',
    schema: Readiness,
    statuses: {
      200: 'Ready, even with the store down, which means that no game could be made: the solvers still work.',
      503: 'Shutting down.',
    },
    async serve({ build, storeIsUp, isClosing }) {
      const store = (await storeIsUp()) ? 'up' : 'down';
      return isClosing()
        ? { status: 503, body: { status: 'shutting_down', store, ...build } }
        : { status: 200, body: { status: 'ready', store, ...build } };
    },
  },
  getMetrics: {
    url: '/metrics',
    summary: 'Get metrics for Prometheus',
    schema: z.string(),
    statuses: { 200: "In Prometheus's text format." },
    async serve({ metrics }) {
      const { type, text } = await metrics();
      return { status: 200, type, body: text };
    },
  },
};

export const PROBE_URLS = new Set(Object.values(PROBES).map(({ url }) => url));
