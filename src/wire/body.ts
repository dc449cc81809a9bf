// From bytes to fields, by what the body holds rather than by what its Content-Type claims.
import { FILE_FIELDS } from '../../schemas/fields.ts';
import type { Budget } from '../core/limits.ts';
import { invalid, Problem } from '../core/problem.ts';
import { decodeText, refuseBinary } from '../core/read/decode.ts';
import { quote } from '../core/wording.ts';
import { bufferOf, type Call, type Fields, type Part } from './call.ts';
import { addField, parseForm } from './form.ts';
import { checkEncoding, unzipped } from './gzip.ts';
import { parseJson } from './json.ts';
import { boundaryOf, splitUpload } from './multipart.ts';

export type BodyKind = 'none' | 'json' | 'form' | 'text' | 'upload';

export interface Body {
  kind: BodyKind;
  fields: Fields;
  /** A body in the route's own text format. */
  text?: string;
  /** The fields inside an uploaded JSON file. */
  inner?: Fields;
}

const JSON_START = /^\s*(\{|\[\s*["[])/;
const FORM_START = /^[A-Za-z]{2}[\w[\]-]{0,62}=/;
const FENCE_START = /^\s*```\w*[\r\n]\s*(\{|\[\s*["[])/;
/** Excel's way of naming a CSV file's separator. It looks like a form, and is none. */
const SEPARATOR_HINT = /^sep=[,;\t](?=[\r\n])/;

const STEPS_PER_BYTE = 2;
/** An upload may be nothing but tiny parts, and each is a stream. */
const STEPS_PER_UPLOADED_BYTE = 24;

export function kindOf(text: string): BodyKind {
  if (!/\S/.test(text)) return 'none';
  if (JSON_START.test(text) || FENCE_START.test(text)) return 'json';
  return FORM_START.test(text) && !SEPARATOR_HINT.test(text) ? 'form' : 'text';
}

export function readBody(call: Call, budget: Budget): Body | Promise<Body> {
  budget.spend(call.body.length * STEPS_PER_BYTE);
  if (call.parts) return bodyOfParts(call.parts, budget);
  checkEncoding(call.body, call.contentEncoding);
  const bytes = unzipped(bufferOf(call.body), budget.maxBodyBytes, budget);
  const boundary = boundaryOf(call.contentType, bytes);
  if (!boundary) return bodyOfBytes(bytes, budget);
  budget.spend(bytes.length * STEPS_PER_UPLOADED_BYTE);
  return splitUpload(bytes, boundary).then((parts) => bodyOfParts(parts, budget));
}

function bodyOfBytes(bytes: Buffer, budget: Budget): Body {
  const { text, legacyLine } = decodeText(bytes);
  refuseBinary(text);
  const kind = kindOf(text);
  if (kind === 'none') return { kind, fields: {} };
  if (kind === 'text') return { kind, fields: {}, text: text.replace(SEPARATOR_HINT, '') };
  if (legacyLine) throw invalid('this is not UTF-8; save or send it as UTF-8', { line: legacyLine });
  if (kind === 'form') return { kind, fields: parseForm(text.replace(/\r?\n$/, '')) };
  const unfenced = FENCE_START.test(text) ? text.replace(/```\w*/, '').replace(/```\s*$/, '') : text;
  const value = parseJson(unfenced, budget);
  return { kind, fields: Array.isArray(value) ? { grid: value } : (value as Fields) };
}

function bodyOfParts(parts: Part[], budget: Budget): Body {
  const fields: Fields = Object.create(null);
  const files = parts.filter((part) => part.isFile);
  let room = budget.maxBodyBytes;
  let inner: Fields | undefined;
  for (const part of parts) {
    const bytes = bytesOfPart(part, room, budget);
    room -= bytes.length;
    // A lone file can only be the maze or the board, whatever its part is called.
    const name = part.isFile && files.length === 1 && !FILE_FIELDS.includes(part.name) ? 'file' : part.name;
    if (name === 'file') {
      const body = bodyOfBytes(bytes, budget);
      if (body.kind === 'text' || body.kind === 'none') addField(fields, name, body.text ?? '');
      else if (inner) throw invalid('send one file at a time', { pointer: '/file' });
      else inner = body.fields;
      continue;
    }
    addField(fields, name, textOfPart(name, bytes));
  }
  return { kind: 'upload', fields, inner };
}

function bytesOfPart({ name, bytes }: Part, room: number, budget: Budget): Buffer {
  try {
    return unzipped(bufferOf(bytes), room, budget);
  } catch (error) {
    if (name === 'output' && error instanceof Problem && error.code === 'invalid_input') return bufferOf(bytes);
    throw error;
  }
}

function textOfPart(name: string, bytes: Buffer): string {
  // Whatever a program printed gets a verdict, even if it is no text at all.
  if (name === 'output') {
    try {
      return decodeText(bytes).text;
    } catch {
      return bytes.toString('latin1');
    }
  }
  const { text, legacyLine } = decodeText(bytes);
  if (FILE_FIELDS.includes(name)) refuseBinary(text);
  else if (legacyLine) throw invalid(`${quote(name)} is not UTF-8; send it as UTF-8`);
  return text;
}
