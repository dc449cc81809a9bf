// What a source holds, and the request that asks about it.
import { Gunzip } from 'fflate';
import { textOfCodes, utf8Of } from '../../src/core/grid/bytes.ts';
import { contentOf, textOfField } from '../../src/services/input/content.ts';
import { addField, type Fields } from '../../src/services/input/form.ts';
import { type Call, type Payload, pairsOf, type Settings } from '../server/call.ts';
import { LONGEST_ARGUMENT } from '../server/curl.ts';
import { CONTEXT, unlessRefused } from '../server/in-page.ts';
import { type Source, UNFIT_IN_A_NAME, type Upload } from './work.ts';

/** It has one of `text`, `picture` and `fields`, or none if it can't be read. */
export interface Content {
  payload: Payload;
  text?: string;
  picture?: Uint8Array;
  /** Of JSON or a form. */
  fields?: Fields;
}

/** One request, for the server and for the library. */
export interface Question {
  call: Call;
  fields: Fields;
}

/** The page asks for these itself. */
const PRESENTATION = ['format', 'path', 'corners', 'drawing', 'all', 'maxSolutions', 'title', 'perPage', 'solved'];
const GZIP_PIECE = 16_384;
const contents = new WeakMap<Source, Content>();

export function base64Of(bytes: Uint8Array): string {
  return btoa(textOfCodes(bytes));
}

export function bytesOf(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export async function uploadOf(file: File): Promise<Upload> {
  const name = file.name.replace(UNFIT_IN_A_NAME, '_') || 'file';
  return { name, base64: base64Of(new Uint8Array(await file.arrayBuffer())) };
}

export function payloadOfUpload({ name, base64 }: Upload): Payload & { content: Uint8Array } {
  return { name, content: bytesOf(base64), isOnDisk: true };
}

function payloadOf(source: Source): Payload {
  if (source.kind === 'file') return payloadOfUpload(source);
  if (source.kind === 'pasted') return { name: 'pasted.txt', content: source.text.replace(/\n?$/, '\n') };
  const madeBy = { path: source.path, form: { ...source.settings, format: 'json' } };
  return { name: 'made.json', content: source.text, madeBy };
}

/** A file may hold several members. One that is damaged or too large stays packed, which the reader refuses. */
function unpacked(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const whole = new Uint8Array(CONTEXT.budget.maxBodyBytes);
  let length = 0;
  const stream = new Gunzip((piece) => {
    whole.set(piece, length);
    length += piece.length;
  });
  try {
    for (let at = 0; at < bytes.length; at += GZIP_PIECE)
      stream.push(bytes.subarray(at, at + GZIP_PIECE), at + GZIP_PIECE >= bytes.length);
    return whole.slice(0, length);
  } catch {
    return bytes;
  }
}

function contentOfPayload(payload: Payload): Content {
  const { content } = payload;
  const bytes = typeof content === 'string' ? utf8Of(content) : unpacked(content);
  const read = unlessRefused(() => contentOf(bytes, CONTEXT.budget, { takesImages: true }));
  if (read?.kind === 'image') return { payload, picture: bytes };
  if (read?.kind === 'json' || read?.kind === 'form') return { payload, fields: read.fields };
  return { payload, text: read?.text ?? unlessRefused(() => textOfField('file', bytes)) };
}

export function contentIn(source: Source): Content {
  const content = contents.get(source) ?? contentOfPayload(payloadOf(source));
  contents.set(source, content);
  return content;
}

/** A long drawing gets a line for each row, since a terminal cuts long lines. */
export function contentOfJson(name: string, fields: Fields): Content {
  const text = JSON.stringify(fields);
  return {
    payload: { name, content: text.length > LONGEST_ARGUMENT ? `${JSON.stringify(fields, null, 1)}\n` : text },
    fields,
  };
}

/** The options win over fields of the same name in the content. The server would refuse to get both. */
export function questionOf(path: string, content: Content, options: Settings, scenario?: Upload): Question {
  const own = Object.entries(content.fields ?? {});
  const kept = own.filter(([name, value]) => value !== null && !(name in options) && !PRESENTATION.includes(name));
  const { payload } = kept.length < own.length ? contentOfJson('request.json', Object.fromEntries(kept)) : content;
  const fields: Fields = content.fields ? Object.fromEntries(kept) : { file: content.picture ?? content.text };
  for (const [name, value] of pairsOf(options)) addField(fields, name, value);
  if (!scenario) return { call: { path, query: options, body: payload }, fields };

  const queries = payloadOfUpload(scenario);
  fields.scenario = unlessRefused(() => textOfField('scenario', unpacked(queries.content)));
  return { call: { path, query: options, parts: { file: payload, scenario: queries } }, fields };
}
