import type { Operation } from '../../routes/operation.ts';
import type { Budget } from '../core/limits.ts';
import { type ContentKind, kindOf, textOfField } from '../services/input/content.ts';
import { refuseFileName } from '../services/input/file-name.ts';
import { type Fields, parseForm } from '../services/input/form.ts';
import { BESIDE_A_FILE, mergeFields } from '../services/input/merge.ts';
import type { Naming } from '../services/input/validate.ts';
import { type Body, readBody } from './body.ts';
import { bodyLimitOf } from './body-size.ts';
import type { Call, Unrouted } from './call.ts';
import { refuseQuotedJson, refuseText } from './curl-mistakes.ts';
import { beginningOf } from './gzip.ts';
import { type Preference, usualFormat } from './negotiate.ts';
import { audienceOf } from './terms.ts';

export interface Received extends Naming {
  kind: ContentKind;
  /** The body's and the query's together, not yet validated. */
  fields: Fields;
}

/** It returns a promise only for an upload: most requests are small, and a promise is a real share of their time. */
export function readCall(call: Call, operation: Operation, budget: Budget): Received | Promise<Received> {
  const { request: schema } = operation;
  const audience = audienceOf(call.audience);
  const merge = ({ kind, fields, text, inner, uploaded }: Body): Received => {
    if (kind === 'form' || kind === 'upload') dropUntouched(fields, operation, uploaded);
    const given = text === undefined ? fields : fieldsOfText(text, operation);
    const body = inner ? mergeFields(schema, inner, given, BESIDE_A_FILE) : given;
    const query = call.query ? parseForm(call.query, budget) : undefined;
    const isLabelled = kind === 'form' && audience.labelsForms === true;
    const isOption = (field: string): boolean => isLabelled || query?.[field] !== undefined;
    const noteOn = (field: string): string | undefined =>
      isOption(field) || kind === 'form' ? audience.noteOn(field) : undefined;
    return { kind, fields: mergeFields(schema, body, query, audience.places), isOption, noteOn };
  };
  const body = readBody(call, bodyLimitOf(operation, budget), budget, operation.body);
  return body instanceof Promise ? body.then(merge) : merge(body);
}

/** A form sends the optional fields that nobody filled in, as empty ones. A file that is empty is still a mistake. */
function dropUntouched(fields: Fields, { request }: Operation, uploaded: string[] = []): void {
  for (const name in fields) {
    const isOptional =
      fields[name] === '' && Object.hasOwn(request.shape, name) && request.shape[name].safeParse(undefined).success;
    if (isOptional && !uploaded.includes(name)) delete fields[name];
  }
}

function fieldsOfText(text: string, { body }: Operation): Fields {
  if (!body) return refuseText(text, 'format=text');
  if (body.files && 'read' in body.text) {
    refuseQuotedJson(text);
    refuseFileName(text);
  }
  return 'read' in body.text ? body.text.read(text) : refuseText(text, body.text.instead);
}

/** For a call that was refused before it was read, the query and the first bytes have to do. */
export function preferenceOf(call: Unrouted, received?: Received): Preference {
  const { accept } = call;
  if (received) {
    const { format } = received.fields;
    return { format: typeof format === 'string' ? format : undefined, accept, usual: usualFormat(received.kind) };
  }
  const format = new URLSearchParams(call.query).get('format') ?? undefined;
  return { format, accept, usual: call.parts ? 'text' : usualFormat(kindOfBeginning(call.body)) };
}

function kindOfBeginning(bytes: Uint8Array): ContentKind {
  try {
    return kindOf(textOfField('file', beginningOf(bytes)));
  } catch {
    return 'text';
  }
}
