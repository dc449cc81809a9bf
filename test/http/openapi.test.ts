import { subscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import manifest from '../../package.json';
import { MEDIA_TYPES } from '../../schemas/formats.ts';
import { openApiYaml } from '../../scripts/openapi/document.ts';
import { startGame } from '../support/games.ts';
import { useService } from '../support/service.ts';

const served = [];
subscribe('fastify.initialization', ({ fastify }) =>
  fastify.addHook('onRoute', ({ method, url }) => served.push(...[method].flat().map((each) => `${each} ${url}`))),
);

const service = useService();
const committed = readFileSync('openapi.yaml', 'utf8');
const operations = Object.entries(parse(committed).paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => [method.toUpperCase(), path, operation]),
);

// The examples of a game's routes are tried on the game that the reference's own example makes.
const newGame = parse(committed).paths['/sessions'].post.requestBody.content['application/json'].example;

it('is up to date; if not, run `npm run openapi`', () => {
  expect(committed).toBe(openApiYaml(manifest.version));
});

it('is served, and browsable', async () => {
  expect((await service.get('/openapi.yaml')).text).toBe(committed);
  expect((await service.get('/docs')).text).toContain('swagger-ui');
});

it('lists every route that is served, but for the pages and their files', () => {
  const isPage = (route) => /^(HEAD .*|GET \/(|assets\/\*|openapi\.yaml|docs(\/.*)?))$/.test(route);
  const documented = operations.map(([method, path]) => `${method} ${path.replace(/\{(\w+)\}/, ':$1')}`);
  expect(served.filter((route) => !isPage(route)).sort()).toEqual(documented.sort());
});

// A stream has no end to wait for, and has tests of its own.
it.each(operations.filter(([, path]) => !path.endsWith('/events')))(
  'describes %s %s truly: each example works, in each format listed and in no other',
  async (method, path, { requestBody, responses, parameters = [] }) => {
    const [status, { content = {} }] = Object.entries(responses)[0];
    const formats = parameters.find(({ name }) => name === 'format')?.schema.enum;
    // Accept never chooses a booklet.
    const offered =
      formats?.filter((format) => format !== 'html').map((format) => MEDIA_TYPES[format]) ?? Object.keys(content);
    const examples = ['application/json', 'text/plain'].flatMap((type) =>
      requestBody?.content[type] ? [requestBody.content[type].example] : [],
    );
    expect(examples).not.toContain(undefined);
    for (const body of examples.length > 0 ? examples : [undefined]) {
      for (const accept of formats && status !== '204' ? Object.values(MEDIA_TYPES) : offered) {
        const game = await startGame(service, { seed: undefined, ...newGame });
        const { id, watchKey } = path.startsWith('/maps')
          ? (await service.post('/maps', { grid: ['...', '...', '...'] })).json
          : game.first;
        const answer = await service.send(method, path.replace('{id}', id).replace('{key}', watchKey), body, {
          accept,
        });
        expect(answer.status).toBe(offered.includes(accept) ? Number(status) : 406);
        if (answer.status < 204) expect(answer.type).toContain(accept);
      }
    }
  },
);

const UPLOADS = {
  '/maze/solve': { file: 'arena.map', scenario: 'arena.map.scen' },
  '/maze/verify': { input: 'test1.dat', output: 'test1.out' },
  '/maps': { file: 'arena.map' },
  '/maps/{id}/solve': { scenario: 'arena.map.scen' },
};

it.each(operations.filter(([, , { requestBody }]) => requestBody?.content['multipart/form-data']))(
  'lists every field that an upload to %s %s needs',
  async (_, path, { requestBody, responses }) => {
    const parts = Object.entries(requestBody.content['multipart/form-data'].schema.properties).map(([name, field]) => [
      name,
      field.format === 'binary' ? readFileSync(`examples/${UPLOADS[path]?.[name] ?? 'board.txt'}`) : field.examples[0],
    ]);
    const { id } = (await service.post('/maps?format=json', readFileSync('examples/arena.map'))).json;
    const { status } = await service.upload(path.replace('{id}', id), Object.fromEntries(parts));
    expect(String(status)).toBe(Object.keys(responses)[0]);
  },
);
