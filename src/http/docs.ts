import { readFile } from 'node:fs/promises';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { packageFile } from '../package-files.ts';

const SERVER = /^servers:\n {2}- url: \//m;

export async function docsRoutes(app: FastifyInstance): Promise<void> {
  const path = packageFile('openapi.yaml');
  const document = await readFile(path, 'utf8');
  app.get('/openapi.yaml', async ({ prefix }, reply) =>
    reply.type('application/yaml; charset=utf-8').send(document.replace(SERVER, (line) => line + prefix.slice(1))),
  );
  await app.register(swagger, { mode: 'static', specification: { path, baseDir: packageFile('.') } });
  await app.register(async (scope) => {
    // The page names its files from the root, which is wrong under a prefix.
    scope.addHook('onSend', async ({ routeOptions }, _reply, payload) =>
      routeOptions.url === '/docs' && typeof payload === 'string' ? payload.replaceAll('"/docs/', '"docs/') : payload,
    );
    await scope.register(swaggerUi, {
      routePrefix: '/docs',
      theme: { title: 'Mazeway API' },
      uiConfig: { layout: 'BaseLayout' },
      transformSpecificationClone: false,
      transformSpecification: (specification, { prefix }) => ({ ...specification, servers: [{ url: prefix || '/' }] }),
    });
  });
}
