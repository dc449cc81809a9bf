// What a source holds, and the request that asks about it.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { Gunzip } from 'fflate';
import { type InspectedFile, inspectFile } from '../../src/index.ts';
import { type Call, fieldsOf, type Payload, type Settings } from '../server/call.ts';
import { LONGEST_ARGUMENT } from '../server/curl.ts';
import { type Fields, unlessRefused } from '../server/in-page.ts';
import { type Source, UNFIT_IN_A_NAME, type Upload } from './work.ts';

/** A file that is neither text nor a picture has only its payload. */
export interface Content {
  payload: Payload;
  kind?: InspectedFile['kind'];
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
const PRESENTATION = 'format path corners drawing all maxSolutions pathNumber title perPage solved'.split(' ');
const GZIP_PIECE = 16_384;
/** As much as a server takes by default. */
const MOST_BYTES_UNPACKED = 32 * 2 ** 20;
const contents = new WeakMap<Source, Content>();

export async function uploadOf(file: File): Promise<Upload> {
  const name = file.name.replace(UNFIT_IN_A_NAME, '_') || 'file';
  return { name, base64: toBase64(new Uint8Array(await file.arrayBuffer())) };
}

export function payloadOfUpload({ name, base64 }: Upload): Payload & { content: Uint8Array } {
  return { name, content: fromBase64(base64), isOnDisk: true };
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
  const whole = new Uint8Array(MOST_BYTES_UNPACKED);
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
  const file = typeof payload.content === 'string' ? payload.content : unpacked(payload.content);
  const found = unlessRefused(() => inspectFile(file));
  return found?.kind === 'picture' ? { payload, kind: 'picture', picture: file as Uint8Array } : { payload, ...found };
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
  Object.assign(fields, fieldsOf(options));
  if (!scenario) return { call: { path, query: options, body: payload }, fields };

  const queries = payloadOfUpload(scenario);
  fields.scenario = unpacked(queries.content);
  return { call: { path, query: options, parts: { file: payload, scenario: queries } }, fields };
}
