// A request as plain data. The page sends it, and its curl command is written from the same thing.
import * as z from 'zod';
import type { ProblemDetails } from '../../schemas/problem.ts';
import { TEXT_FORMS } from '../../schemas/text-forms.ts';

/** Fields as they are typed. */
export const Settings = z.record(z.string().regex(/^[a-zA-Z]+$/), z.string());
export type Settings = z.output<typeof Settings>;

export interface Payload {
  /** What it is called as a file. */
  name: string;
  content: string | Uint8Array;
  /** It was opened from a file of that name. */
  isOnDisk?: boolean;
  /** It is the answer to this call. */
  madeBy?: Call;
}

/** With a form, a body or parts, it is a POST. */
export interface Call {
  path: string;
  query?: Settings;
  form?: Settings;
  body?: Payload;
  parts?: Record<string, Payload>;
}

/** Why there is no answer. */
export interface Trouble extends Partial<ProblemDetails> {
  detail: string;
  /** The input was judged, so the same request would get the same refusal. */
  isRefusal: boolean;
}

export type Outcome<Value> = { value: Value; trouble?: undefined } | { value?: undefined; trouble: Trouble };

const HEADERS = { accept: 'application/json', 'mazeway-audience': 'page' };
const REFUSALS = [400, 404, 406, 409, 413, 415, 422];

/** A list is typed with spaces between its items. What is empty is left out. */
export function fieldsOf(settings: Settings = {}): Record<string, string | string[]> {
  const itemsIn = (text: string): string[] => text.replace(/\s*,\s*/g, ',').match(/\S+/g) ?? [];
  const fields = Object.entries(settings).map(([name, text]) => [
    name,
    TEXT_FORMS[name]?.repeats ? itemsIn(text) : text,
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value.length > 0));
}

export function encoded(settings: Settings | undefined): string {
  const encode = (value: string): string =>
    encodeURIComponent(value.replace(/\p{Cs}/gu, '\ufffd')).replace(/%2C|%3A/g, decodeURIComponent);
  return Object.entries(fieldsOf(settings))
    .flatMap(([name, values]) => [values].flat().map((value) => `${encode(name)}=${encode(value)}`))
    .join('&');
}

export function urlOf({ path, query }: Call): string {
  return new URL([path, encoded(query)].filter(Boolean).join('?'), location.href).href;
}

export function withQuery(call: Call, more: Settings): Call {
  return { ...call, query: { ...call.query, ...more } };
}

export function blobOf({ content }: Payload): Blob {
  return new Blob([content as BlobPart]);
}

function bodyOf({ form, body, parts }: Call): BodyInit | undefined {
  if (!parts) return body ? blobOf(body) : form && encoded(form);
  const upload = new FormData();
  for (const [name, part] of Object.entries(parts)) upload.set(name, blobOf(part), name);
  return upload;
}

async function troubleIn(response: Response): Promise<Trouble> {
  const problem: Partial<ProblemDetails> | undefined = await response.json().catch(() => undefined);
  if (typeof problem?.detail !== 'string')
    return { detail: `something between here and the server answered with error ${response.status}`, isRefusal: false };
  // The server's own sentence is advice for programs on sending a move again, which the page sees to.
  const detail = problem.code === 'store_unavailable' ? "the server's store is not answering" : problem.detail;
  return { ...problem, detail, isRefusal: REFUSALS.includes(response.status) };
}

/** It never throws. The value is text or a Blob where the call's `format` asks for text or a PNG. */
export async function send<Value>(call: Call, signal?: AbortSignal): Promise<Outcome<Value>> {
  const body = bodyOf(call);
  const format = call.query?.format;
  const method = body === undefined ? 'GET' : 'POST';
  let detail = "the server can't be reached";
  try {
    const response = await fetch(urlOf(call), { method, body, headers: HEADERS, signal, cache: 'no-store' });
    if (!response.ok) return { trouble: await troubleIn(response) };
    detail = "the server's answer didn't arrive whole";
    return {
      value: await (format === 'text' ? response.text() : format === 'png' ? response.blob() : response.json()),
    };
  } catch {
    return { trouble: { detail, isRefusal: false } };
  }
}
