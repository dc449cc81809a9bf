import { stringify } from 'yaml';
import { z } from 'zod';
import { Health, Readiness } from '../../schemas/probes.ts';
import { type Json, namedSchemas, schemaOf } from './json-schema.ts';
import { errorResponses } from './operation.ts';
import { sessionPaths } from './session-paths.ts';
import { solverPaths } from './solver-paths.ts';

const DESCRIPTION = `Mazes, rolling-ball puzzles and a dungeon game.

A point is \`[row, col]\`, counted from 0. Options go in the query or among the fields of the body; both at once with
different values is an error. Answers come as JSON, text or SVG, by \`format\` or else by \`Accept\`.

Names, defaults, status codes, \`dfs\` paths, the ball's tie-break and the dungeon that a seed gives never change. New
fields, and new values of \`code\`, \`reason\` and \`fault\`, may appear.`;

function probe(operationId: string, summary: string, responses: Record<number, [string, z.ZodType]>): Json {
  const entries = Object.entries(responses).map(([status, [description, schema]]) => {
    const type = schema instanceof z.ZodString ? 'text/plain' : 'application/json';
    return [status, { description, content: { [type]: { schema: schemaOf(schema) } } }];
  });
  return { get: { operationId, summary, tags: ['operations'], responses: Object.fromEntries(entries) } };
}

export function openApiYaml(version: string): string {
  const document = {
    openapi: '3.1.0',
    info: { title: 'Mazeway', version, description: DESCRIPTION, license: { name: 'MIT', identifier: 'MIT' } },
    servers: [{ url: '/' }],
    security: [],
    tags: [
      { name: 'mazes', description: 'Solve, judge and make mazes.' },
      { name: 'ball', description: 'Solve, analyse and make rolling-ball puzzles.' },
      { name: 'dungeon', description: 'Play the dungeon game.' },
      { name: 'operations', description: 'For whoever runs the service.' },
    ],
    paths: {
      ...solverPaths,
      ...sessionPaths,
      '/health': probe('getHealth', 'Tell whether the process lives', { 200: ['It does.', Health] }),
      '/ready': probe('getReadiness', 'Tell whether to send it requests', {
        200: ['Ready, even with the store down: the solvers still work.', Readiness],
        503: ['Shutting down.', Readiness],
      }),
      '/metrics': probe('getMetrics', 'Get metrics for Prometheus', {
        200: ["In Prometheus's text format.", z.string()],
      }),
    },
    components: { schemas: namedSchemas(), responses: errorResponses },
  };
  return `# Generated from schemas/ by \`npm run openapi\`.\n${stringify(document, { aliasDuplicateObjects: false, lineWidth: 120 })}`;
}
