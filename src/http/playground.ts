import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packageFile } from '../package-files.ts';

const POLICY = "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'none'";

export async function playgroundRoutes(app: FastifyInstance): Promise<void> {
  await app.register(files, {
    root: [packageFile('web'), packageFile('dist/web')],
    prefix: '/assets/',
    preCompressed: true,
    allowedPath: (path) => /^\/?[\w-]+\.(html|css|js)$/.test(path),
  });
  app.get('/', (_request, reply) => reply.header('content-security-policy', POLICY).sendFile('index.html'));
}
