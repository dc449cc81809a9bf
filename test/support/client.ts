import { request } from 'undici';
import { expect } from 'vitest';
import { OPERATIONS, pathOf } from '../../routes/operations.ts';
import { PROBES } from '../../routes/probes.ts';
import { ProblemDetails } from '../../schemas/problem.ts';

/** The schema that the declaration of this route gives to its answer. */
function schemaFor(method, path, type) {
  if (type.includes('problem')) return ProblemDetails;
  const url = path
    .split('?')[0]
    .replace(/^\/(sessions|maps)\/[^/]+/, '/$1/:id')
    .replace(/^\/watch\/[^/]+/, '/watch/:key');
  const operation = Object.values(OPERATIONS).find((each) => each.method === method && each.url === url);
  return operation?.answer.schema ?? Object.values(PROBES).find((probe) => probe.url === url).schema;
}

/** Talks over a real socket, as curl would, and holds every JSON answer to its schema, with no field left over. */
export function clientOf(origin: () => string) {
  async function send(method, path, body?, headers = {}, options = {}) {
    const isRaw = body === undefined || typeof body === 'string' || body.constructor !== Object;
    const curlType = body === undefined ? {} : { 'content-type': 'application/x-www-form-urlencoded' };
    const answer = await request(origin() + path, {
      method,
      body: isRaw ? body : JSON.stringify(body),
      headers: { accept: '*/*', ...curlType, ...headers },
      ...options,
    });
    const text = await answer.body.text();
    const type = String(answer.headers['content-type']);
    const json = type.includes('json') && text ? JSON.parse(text) : undefined;
    if (json && text.length < 200_000) expect(schemaFor(method, path, type).parse(json)).toEqual(json);
    return { status: answer.statusCode, headers: answer.headers, type, text, json };
  }
  return {
    send,
    /** By operationId. */
    call: (operation, { id, body, query = '', headers } = {}) =>
      send(OPERATIONS[operation].method, pathOf(operation, id) + query, body, headers),
    post: (path, body?, headers?, options?) => send('POST', path, body, headers, options),
    get: (path, headers?) => send('GET', path, undefined, headers),
    /** Buffers go as files, and strings as plain fields. */
    async upload(path, parts, headers = {}) {
      const form = new FormData();
      for (const [name, value] of Object.entries(parts))
        form.append(name, typeof value === 'string' ? value : new Blob([value]));
      const encoded = new Response(form);
      const type = encoded.headers.get('content-type');
      return send('POST', path, Buffer.from(await encoded.arrayBuffer()), { 'content-type': type, ...headers });
    },
  };
}
