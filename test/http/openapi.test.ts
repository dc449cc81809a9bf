import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import manifest from '../../package.json';
import { openApiYaml } from '../../scripts/openapi/document.ts';
import { startGame, TORUS } from '../support/games.ts';
import { useService } from '../support/service.ts';

const service = useService();
const committed = readFileSync('openapi.yaml', 'utf8');
const operations = Object.entries(parse(committed).paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => [method.toUpperCase(), path, operation]),
);

it('is up to date; if not, run `npm run openapi`', () => {
  expect(committed).toBe(openApiYaml(manifest.version));
});

it('is served, and browsable', async () => {
  expect((await service.get('/openapi.yaml')).text).toBe(committed);
  expect((await service.get('/docs')).text).toContain('swagger-ui');
});

it.each(operations)(
  'describes %s %s truly: each example works, in each format listed',
  async (method, path, { requestBody, responses }) => {
    const [status, { content = { '*/*': {} } }] = Object.entries(responses)[0];
    const examples = Object.values(requestBody?.content ?? {}).flatMap(({ example }) => example ?? []);
    for (const body of examples.length > 0 ? examples : [undefined]) {
      for (const accept of Object.keys(content)) {
        const game = await startGame(service, TORUS);
        const answer = await service.send(method, path.replace('{id}', game.first.id), body, { accept });
        expect(answer.status).toBe(Number(status));
        if (status !== '204') expect(answer.type).toContain(accept);
      }
    }
  },
);
