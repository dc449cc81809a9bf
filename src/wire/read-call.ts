import type { z } from 'zod';
import type { Budget } from '../core/limits.ts';
import { decodeText } from '../core/read/decode.ts';
import { mergeFields } from '../services/validate.ts';
import { type Body, type BodyKind, kindOf, readBody } from './body.ts';
import type { Call, Fields, Wish } from './call.ts';
import { parseForm } from './form.ts';
import { usualFormat } from './format.ts';
import { beginningOf } from './gzip.ts';

export interface Reading {
  schema: z.ZodObject;
  /** Turns a body in the route's own text format into fields, or refuses it. */
  fromText(text: string): Fields;
}

export interface Received {
  kind: BodyKind;
  /** The body's and the query's together, not yet validated. */
  fields: Fields;
}

/** It returns a promise only for an upload: most requests are small, and a promise is a real share of their time. */
export function readCall(call: Call, reading: Reading, budget: Budget): Received | Promise<Received> {
  const merge = ({ kind, fields, text, inner }: Body): Received => {
    const { schema } = reading;
    const given = text === undefined ? fields : reading.fromText(text);
    const query = call.query ? parseForm(call.query) : undefined;
    return {
      kind,
      fields: mergeFields(
        schema,
        inner ? mergeFields(schema, inner, given, ['beside the file', 'in it']) : given,
        query,
      ),
    };
  };
  const body = readBody(call, budget);
  return body instanceof Promise ? body.then(merge) : merge(body);
}

/** For a call that was refused before it was read, the query and the first bytes have to do. */
export function wishOf(call: Call, received?: Received): Wish {
  const { accept } = call;
  if (received) {
    const { format } = received.fields;
    return { format: typeof format === 'string' ? format : undefined, accept, usual: usualFormat(received.kind) };
  }
  const format = new URLSearchParams(call.query).get('format') ?? undefined;
  return { format, accept, usual: call.parts ? 'text' : usualFormat(kindOfBeginning(call.body)) };
}

function kindOfBeginning(bytes: Uint8Array): BodyKind {
  try {
    return kindOf(decodeText(beginningOf(bytes)).text);
  } catch {
    return 'text';
  }
}
