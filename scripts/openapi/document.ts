import { stringify } from 'yaml';
import { z } from 'zod';
import { OPERATIONS } from '../../routes/operations.ts';
import { PROBES, type Probe } from '../../routes/probes.ts';
import { WATCH_EVENTS } from '../../routes/watch.ts';
import { type Json, namedSchemas, schemaOf } from './json-schema.ts';
import { describeEvents, describeOperation, errorResponses, formatsOf } from './operation.ts';

const DESCRIPTION = `Mazes, rolling-ball puzzles and a dungeon game.

A point is \`[row, col]\`, counted from 0. Options go in the query or among the fields of the body; both at once with
different values is an error. Answers come as JSON, text or SVG, by \`format\` or else by \`Accept\`; with
neither, JSON or no body gets JSON, and the rest text. A caller who would have got text gets errors as text too.

Names, defaults, status codes, \`dfs\` paths, the ball's tie-break and the dungeon that a seed gives never change. New
fields, and new values of \`code\`, \`reason\`, \`fault\` and \`cause\`, may appear.`;

function describeProbe(operationId: string, { summary, schema, statuses }: Probe): Json {
  const content = { [schema instanceof z.ZodString ? 'text/plain' : 'application/json']: { schema: schemaOf(schema) } };
  const responses = Object.entries(statuses).map(([status, description]) => [status, { description, content }]);
  return { operationId, summary, tags: ['operations'], responses: Object.fromEntries(responses) };
}

const templateOf = (url: string): string => url.replace(/:(\w+)/, '{$1}');

function paths(): Json {
  const all: Record<string, Json> = {};
  for (const [id, operation] of Object.entries(OPERATIONS)) {
    const path = templateOf(operation.url);
    all[path] = { ...all[path], [operation.method.toLowerCase()]: describeOperation(id, operation) };
  }
  all[templateOf(WATCH_EVENTS.url)] = { get: describeEvents(WATCH_EVENTS) };
  for (const [id, probe] of Object.entries(PROBES)) all[probe.url] = { get: describeProbe(id, probe) };
  return all;
}

function schemas(): Json {
  const named = namedSchemas();
  for (const operation of Object.values(OPERATIONS)) {
    const properties = named[operation.request.meta()?.id ?? '']?.properties as Record<string, Json> | undefined;
    if (properties) properties.format = { ...properties.format, ...formatsOf(operation) };
  }
  return named;
}

export function openApiYaml(version: string): string {
  const document = {
    openapi: '3.1.0',
    info: { title: 'Mazeway', version, description: DESCRIPTION, license: { name: 'MIT', identifier: 'MIT' } },
    servers: [{ url: '/' }],
    security: [],
    tags: [
      { name: 'mazes', description: 'Solve, judge and make mazes.' },
      { name: 'maps', description: 'Store a map once, and ask it for paths and fields.' },
      { name: 'ball', description: 'Solve, analyse, check and make rolling-ball puzzles.' },
      { name: 'dungeon', description: 'Play the dungeon game, or watch one.' },
      { name: 'operations', description: 'For whoever runs the service.' },
    ],
    paths: paths(),
    components: { schemas: schemas(), responses: errorResponses },
  };
  return `# Generated from routes/ and schemas/ by \`npm run openapi\`.\n${stringify(document, { aliasDuplicateObjects: false, lineWidth: 120 })}`;
}
