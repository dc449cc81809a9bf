// What a trusted proxy says about the caller. Fastify reads X-Forwarded-For, -Host and -Proto by the same trust.
import proxyAddr from '@fastify/proxy-addr';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Config } from '../config.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** The path under which the caller reaches us, such as /mazeway, or nothing. */
    prefix: string;
  }
}

export type Trust = (address: string, hop: number) => boolean;

/** It goes into headers, YAML and a line for a shell, and must not lead to another host. */
const SAFE_PREFIX = /^(\/(?!\.+(\/|$))[\w.~%@:+-]+){1,16}$/;
const WITH_PORT = /^(?:(\d+\.\d+\.\d+\.\d+):\d+|\[([\da-f:.]+)\](?::\d+)?)$/i;

export function trustOf(proxies: Config['TRUST_PROXY']): Trust | false {
  if (typeof proxies === 'number') return (_address, hop) => hop < proxies;
  if (typeof proxies === 'boolean') return proxies && (() => true);
  return proxyAddr.compile(proxies);
}

export function heedProxies(app: FastifyInstance, trusts: Trust | false): void {
  app.decorateRequest('prefix', '');
  if (!trusts) return;
  app.addHook('onRequest', (request, _reply, done) => {
    const { headers, socket } = request;
    if (trusts(socket.remoteAddress ?? '', 0)) {
      const prefix = String(headers['x-forwarded-prefix'] ?? '').replace(/\/$/, '');
      if (SAFE_PREFIX.test(prefix)) request.prefix = prefix;
      // Some proxies add the port, which would make each connection a client of its own.
      const hops = headers['x-forwarded-for']?.toString().split(',');
      if (hops) headers['x-forwarded-for'] = hops.map((hop) => hop.trim().replace(WITH_PORT, '$1$2')).join(',');
    }
    done();
  });
  app.addHook('onSend', (request, reply, payload, done) => {
    const location = reply.getHeader('location');
    if (typeof location === 'string' && location.startsWith('/')) reply.header('location', request.prefix + location);
    done(null, payload);
  });
}

/** Where the caller reached us, fit to be pasted into a shell. */
export function originOf({ host, protocol, prefix }: FastifyRequest): string {
  const safeHost = /^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/i.test(host) ? host : 'localhost:3000';
  return `${protocol === 'https' ? 'https' : 'http'}://${safeHost}${prefix}`;
}
