// Turns a declaration into an OpenAPI operation.
import { z } from 'zod';
import type { Body, FileField, Operation } from '../../routes/operation.ts';
import type { WATCH_EVENTS } from '../../routes/watch.ts';
import { EVENT_STREAM, MEDIA_TYPES } from '../../schemas/formats.ts';
import { PROBLEM_STATUS, ProblemDetails } from '../../schemas/problem.ts';
import { BODY_ONLY_FIELDS, TEXT_FORMS } from '../../schemas/text-forms.ts';
import { offeredBy } from '../../src/services/service.ts';
import { type Json, schemaOf } from './json-schema.ts';

const ERRORS: Record<number, [name: string, description: string]> = {
  400: ['InvalidInput', '`invalid_input`'],
  404: ['NotFound', '`not_found`: the game or the map is unknown, expired or deleted.'],
  406: ['NotAcceptable', "`not_acceptable`: the route doesn't answer in that format."],
  408: ['RequestTimeout', '`request_timeout`: the upload stalled.'],
  409: ['Conflict', '`blocked`, `no_arrows`, `game_over`, `stale_turn`, `turn_limit` or `hidden_by_fog`'],
  413: ['TooLarge', '`too_large`: the detail names the limit.'],
  415: ['UnsupportedMediaType', '`unsupported_media_type`: a Content-Encoding other than gzip.'],
  422: ['Unprocessable', '`impossible`, or `gave_up`: a bounded search found nothing, and another seed may.'],
  429: ['RateLimited', '`rate_limited`, with `Retry-After`.'],
  500: ['Internal', '`internal`: a bug of ours. The detail has the request id.'],
  503: ['Unavailable', '`busy`, `store_full` or `store_unavailable`, with `Retry-After`; or `timeout`.'],
};

const IN_PATH = { id: 'The id of the game or the map, and the only key to it.', key: "A game's `watchKey`." };

export const errorResponses = Object.fromEntries(
  Object.values(ERRORS).map(([name, description]) => [
    name,
    { description, content: { 'application/problem+json': { schema: schemaOf(ProblemDetails) } } },
  ]),
);

/** The schema of `format`, with only those that work. */
export function formatsOf({ service: { formats } }: Operation): Json | undefined {
  return formats && { enum: offeredBy(formats) };
}

function parametersOf({ url, request }: Pick<Operation, 'url' | 'request'>, formats?: Json): Json[] {
  const options = Object.entries<z.ZodType>(request.shape).filter(([name]) => !BODY_ONLY_FIELDS.includes(name));
  const inQuery = options.map(([name, field]) => {
    const { shape, repeats, inUrl } = TEXT_FORMS[name] ?? {};
    const { description = field.description, ...schema } = schemaOf(
      shape ? (repeats ? z.array(z.string()) : z.string()) : field,
    );
    return {
      name,
      in: 'query',
      description: inUrl ? `${description} In a URL or a form, ${inUrl}.` : description,
      schema: { ...schema, ...(name === 'format' && formats) },
    };
  });
  const inPath = Object.entries(IN_PATH)
    .filter(([name]) => url.includes(`:${name}`))
    .map(([name, description]) => ({ name, in: 'path', required: true, description, schema: { type: 'string' } }));
  return [...inPath, ...inQuery];
}

const IMAGE = { schema: { type: 'string', format: 'binary' } };

/** The files, and the plain fields that must come with them. */
function uploadOf(request: z.ZodObject, files: FileField[], example: object): Json {
  const isFile = (name: string): boolean => files.some((file) => file.name === name);
  const plain = Object.entries<z.ZodType>(request.shape).filter(
    ([name, field]) => !isFile(name) && !field.safeParse(undefined).success,
  );
  return {
    type: 'object',
    properties: Object.fromEntries([
      ...files.map(({ name, about }) => [name, { type: 'string', format: 'binary', description: `${about}.` }]),
      ...plain.map(([name, { description }]) => [
        name,
        { type: 'string', description, examples: [Reflect.get(example, name)] },
      ]),
    ]),
    required: [...files.filter(({ as }) => as !== 'flag').map(({ name }) => name), ...plain.map(([name]) => name)],
  };
}

function requestBodyOf(request: z.ZodObject, { required, example, text, files, takesImages }: Body): Json {
  return {
    required,
    description:
      'The content decides how the body is read, whatever its Content-Type. A form with the same fields works too, and so does gzip.',
    content: {
      'application/json': { schema: schemaOf(request), example },
      'text/plain':
        'read' in text ? { schema: { type: 'string', description: text.about }, example: text.example } : undefined,
      ...(takesImages && { 'image/png': IMAGE, 'image/jpeg': IMAGE }),
      'multipart/form-data': files && { schema: uploadOf(request, files, example) },
    },
  };
}

/** Only JSON is listed as content. A generated client would give each answer the type of all its formats at once. */
function successOf({ answer, service: { formats } }: Operation): Json {
  if (!answer || !formats) return { 204: { description: 'Done.' } };
  const others = offeredBy(formats)
    .filter((format) => format !== 'json')
    .map((format) =>
      format === 'html'
        ? 'With `format=html`: A booklet to print, with its key.'
        : `With \`format=${format}\` or \`Accept: ${MEDIA_TYPES[format]}\`: ${{ text: answer.text, svg: 'A picture.', png: 'A picture of one maze.' }[format]}`,
    );
  const headers = Object.entries(answer.headers ?? {}).map(([name, { about }]) => [
    name,
    { description: about, schema: { type: 'string' } },
  ]);
  return {
    [answer.status ?? 200]: {
      description: ['The answer.', ...others].join('\n\n'),
      headers: answer.headers && Object.fromEntries(headers),
      content: { [MEDIA_TYPES.json]: { schema: schemaOf(answer.schema) } },
    },
  };
}

function failuresOf(statuses: number[]): Json {
  return Object.fromEntries(
    statuses.map((status) => [status, { $ref: `#/components/responses/${ERRORS[status][0]}` }]),
  );
}

export function describeEvents(stream: typeof WATCH_EVENTS): Json {
  const { operationId, tag, summary, description, statuses } = stream;
  const responses = {
    200: { description: statuses[200], content: { [EVENT_STREAM]: { schema: { type: 'string' } } } },
    204: { description: statuses[204] },
    ...failuresOf([400, 404, 429, 500, 503]),
  };
  return { operationId, tags: [tag], summary, description, parameters: parametersOf(stream), responses };
}

export function describeOperation(operationId: string, operation: Operation): Json {
  const { tag, summary, description, request, body, refusals = [] } = operation;
  const statuses = [
    400,
    406,
    429,
    500,
    503,
    ...(body ? [408, 413, 415] : []),
    ...refusals.map((code) => PROBLEM_STATUS[code]),
  ];
  return {
    operationId,
    tags: [tag],
    summary,
    description,
    parameters: parametersOf(operation, formatsOf(operation)),
    requestBody: body && requestBodyOf(request, body),
    responses: { ...successOf(operation), ...failuresOf(statuses) },
  };
}
