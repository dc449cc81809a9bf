import { readFile } from 'node:fs/promises';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { packageFile } from '../package-files.ts';

export async function docsRoutes(app: FastifyInstance): Promise<void> {
  const path = packageFile('openapi.yaml');
  const document = await readFile(path);
  app.get('/openapi.yaml', async (_request, reply) => reply.type('application/yaml; charset=utf-8').send(document));
  await app.register(swagger, { mode: 'static', specification: { path, baseDir: packageFile('.') } });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    theme: { title: 'Mazeway API' },
    uiConfig: { layout: 'BaseLayout' },
  });
}
