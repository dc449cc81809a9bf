import { createHash } from 'node:crypto';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { BOOKLET_STYLE } from '../core/draw/booklet-style.ts';
import { packageFile } from '../package-files.ts';

/** The frame in which a booklet is printed comes under the page's own policy. */
const STYLES = `'self' 'sha256-${createHash('sha256').update(BOOKLET_STYLE).digest('base64')}'`;
const POLICY = `default-src 'self'; style-src ${STYLES}; img-src 'self' blob: data:; base-uri 'none'; form-action 'none'`;

export async function playgroundRoutes(app: FastifyInstance): Promise<void> {
  await app.register(files, {
    root: [packageFile('web'), packageFile('dist/web')],
    prefix: '/assets/',
    preCompressed: true,
    allowedPath: (path) => /^\/?[\w-]+\.(html|css|js)$/.test(path),
  });
  app.get('/', (_request, reply) => reply.header('content-security-policy', POLICY).sendFile('index.html'));
}
