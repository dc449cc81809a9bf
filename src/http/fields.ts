// For the routes whose bodies are always small: reads the fields, so that Fastify can apply the route's zod schema.
import type { FastifyInstance, FastifyRequest, preValidationHookHandler } from 'fastify';
import type { z } from 'zod';
import type { Format } from '../../schemas/fields.ts';
import { type Limits, unmetered } from '../core/limits.ts';
import type { Caller } from '../services/sessions/sessions.ts';
import { validate } from '../services/validate.ts';
import { SMALL_BODY_BYTES } from '../wire/body-size.ts';
import { chooseFormat } from '../wire/format.ts';
import { refuseText } from '../wire/mistakes.ts';
import { type Reading, type Received, readCall, wishOf } from '../wire/read-call.ts';
import type { Pool } from '../workers/pool.ts';
import { callOf, onLeaveOf } from './exchange.ts';

export interface FieldRoute {
  schema: { body: z.ZodObject } | { querystring: z.ZodObject };
  preValidation: preValidationHookHandler;
}

export function applySchemas(app: FastifyInstance): void {
  app.decorateRequest('wish');
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (fields) => {
    try {
      return { value: validate(schema, fields) };
    } catch (error) {
      return { error: error as Error };
    }
  });
}

/** The fields of the body and the query arrive together, as `request.body`. */
export function bodyRoute(reading: Reading, limits: Limits): FieldRoute {
  return { schema: { body: reading.schema }, preValidation: readInto('body', reading, limits) };
}

export function queryRoute(schema: z.ZodObject, limits: Limits): FieldRoute {
  const reading = { schema, fromText: refuseText('format=text') };
  return { schema: { querystring: schema }, preValidation: readInto('query', reading, limits) };
}

function readInto(part: 'body' | 'query', reading: Reading, limits: Limits): preValidationHookHandler {
  const budget = unmetered({ ...limits, maxBodyBytes: SMALL_BODY_BYTES });
  return (request, _reply, done) => {
    const call = callOf(request);
    const accept = (received: Received): void => {
      request[part] = received.fields;
      request.wish = wishOf(call, received);
      done();
    };
    const received = readCall(call, reading, budget);
    if (received instanceof Promise) received.then(accept, done);
    else accept(received);
  };
}

/** It refuses a format that the route doesn't offer before anything has changed. */
export function callerOf(request: FastifyRequest, pool: Pool, offered: readonly Format[]): Caller {
  const format = chooseFormat(request.wish ?? { usual: 'json' }, offered);
  return { format, run: (name, input) => pool.run(name, input, onLeaveOf(request)) };
}
