// Turns a short description of a route into an OpenAPI operation.
import { z } from 'zod';
import { BODY_ONLY_FIELDS } from '../../schemas/fields.ts';
import { ProblemDetails } from '../../schemas/problem.ts';
import { type Json, schemaOf } from './json-schema.ts';

export interface Operation {
  operationId: string;
  tag: 'mazes' | 'ball' | 'dungeon';
  summary: string;
  description: string;
  /** Every field can also go in the query, except for those that hold a file or a grid. */
  fields: z.ZodObject;
  path?: z.ZodObject;
  body?: { required: boolean; json: object; text?: { description: string; example: string }; files?: string[] };
  answer?: { status?: 201; schema: z.ZodType; text: string; svg: boolean; headers?: Record<string, string> };
  errors: (keyof typeof ERRORS)[];
}

const ERRORS = {
  400: ['InvalidInput', '`invalid_input`'],
  404: ['NotFound', '`not_found`: the game is unknown, expired or deleted.'],
  406: ['NotAcceptable', "`not_acceptable`: the route doesn't answer in that format."],
  408: ['RequestTimeout', '`request_timeout`: the upload stalled.'],
  409: ['Conflict', '`blocked`, `game_over`, `stale_turn`, `turn_limit` or `hidden_by_fog`'],
  413: ['TooLarge', '`too_large`: the detail names the limit.'],
  415: ['UnsupportedMediaType', '`unsupported_media_type`: a Content-Encoding other than gzip.'],
  422: ['Unprocessable', '`impossible`, or `gave_up`: a bounded search found nothing, and another seed may.'],
  429: ['RateLimited', '`rate_limited`, with `Retry-After`.'],
  500: ['Internal', '`internal`: a bug of ours. The detail has the request id.'],
  503: ['Unavailable', '`busy`, `store_full` or `store_unavailable`, with `Retry-After`; or `timeout`.'],
} as const;

/** How the fields that aren't plain values are written in a query. */
const QUERY_FORMS: Record<string, z.ZodType> = {
  start: z.string(),
  end: z.string(),
  costs: z.string(),
  directions: z.string(),
  walls: z.array(z.string()),
  queries: z.array(z.string()),
};

const text = (description: string): Json => ({ type: 'string', description });

export const errorResponses = Object.fromEntries(
  Object.values(ERRORS).map(([name, description]) => [
    name,
    {
      description,
      content: {
        'application/problem+json': { schema: schemaOf(ProblemDetails) },
        'text/plain': { schema: text('The detail, led by `line N: ` where there is a line.') },
      },
    },
  ]),
);

function parametersOf({ fields, path }: Operation): Json[] {
  const inPath = Object.entries<z.ZodType>(path?.shape ?? {}).map(([name, { description }]) => ({
    name,
    in: 'path',
    required: true,
    description,
    schema: { type: 'string' },
  }));
  const options = Object.entries<z.ZodType>(fields.shape).filter(([name]) => !BODY_ONLY_FIELDS.includes(name));
  const inQuery = options.map(([name, field]) => {
    // With no default, since a client that filled it in would contradict its own body.
    const { default: _, description, ...schema } = schemaOf(QUERY_FORMS[name] ?? field);
    return { name, in: 'query', description: field.description, schema };
  });
  return [...inPath, ...inQuery];
}

function requestBodyOf({ fields, body }: Operation): Json | undefined {
  if (!body) return undefined;
  const upload = body.files && {
    type: 'object',
    properties: Object.fromEntries(body.files.map((name) => [name, { type: 'string', format: 'binary' }])),
    required: body.files.filter((name) => name !== 'scenario'),
  };
  return {
    required: body.required,
    description:
      'The content decides how the body is read, whatever its Content-Type. A form with the same fields works too, and so does gzip.',
    content: {
      'application/json': { schema: schemaOf(fields), example: body.json },
      'text/plain': body.text && { schema: text(body.text.description), example: body.text.example },
      'multipart/form-data': upload && { schema: upload },
    },
  };
}

function responsesOf({ answer, errors, body }: Operation): Json {
  const statuses = [400, 406, 429, 500, 503, ...(body ? ([408, 413, 415] as const) : []), ...errors] as const;
  const failures = Object.fromEntries(
    statuses.map((status) => [status, { $ref: `#/components/responses/${ERRORS[status][0]}` }]),
  );
  if (!answer) return { 204: { description: 'Done.' }, ...failures };
  const headers = Object.entries(answer.headers ?? {}).map(([name, description]) => [
    name,
    { description, schema: { type: 'string' } },
  ]);
  const content = {
    'application/json': { schema: schemaOf(answer.schema) },
    'text/plain': { schema: text(answer.text) },
    'image/svg+xml': answer.svg ? { schema: text('A picture.') } : undefined,
  };
  return {
    [answer.status ?? 200]: {
      description: 'The answer.',
      headers: answer.headers && Object.fromEntries(headers),
      content,
    },
    ...failures,
  };
}

export function operation(described: Operation): Json {
  const { operationId, tag, summary, description } = described;
  return {
    operationId,
    tags: [tag],
    summary,
    description,
    parameters: parametersOf(described),
    requestBody: requestBodyOf(described),
    responses: responsesOf(described),
  };
}
