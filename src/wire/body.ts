// From a body's bytes to its fields: unpacking, splitting an upload, and reading what each part holds.
import { UPLOADED_FIELDS } from '../../schemas/text-forms.ts';
import type { Budget } from '../core/limits.ts';
import { invalid, Problem } from '../core/problem.ts';
import { type Content, contentOf, type Takes, textOfField } from '../services/input/content.ts';
import { addField, type Fields } from '../services/input/form.ts';
import { bufferOf, type Call, type Part } from './call.ts';
import { checkEncoding, unzipped } from './gzip.ts';
import { boundaryOf, splitUpload } from './multipart.ts';

export interface Body extends Content {
  /** The fields inside an uploaded JSON file. */
  inner?: Fields;
  /** The fields that came as files. */
  uploaded?: string[];
}

const STEPS_PER_BYTE = 2;
/** An upload may be nothing but tiny parts, and each is a stream. */
const STEPS_PER_UPLOADED_BYTE = 24;

export function readBody(call: Call, limit: number, budget: Budget, takes?: Takes): Body | Promise<Body> {
  budget.spend(call.body.length * STEPS_PER_BYTE);
  if (call.parts) return bodyOfParts(call.parts, limit, budget, takes);
  checkEncoding(call.body, call.contentEncoding);
  const bytes = unzipped(bufferOf(call.body), limit, limit, budget);
  const boundary = boundaryOf(call.contentType, bytes);
  if (!boundary) return contentOf(bytes, budget, takes);
  budget.spend(bytes.length * STEPS_PER_UPLOADED_BYTE);
  return splitUpload(bytes, boundary).then((parts) => bodyOfParts(parts, limit, budget, takes));
}

function bodyOfParts(parts: Part[], limit: number, budget: Budget, takes?: Takes): Body {
  const fields: Fields = Object.create(null);
  const files = parts.filter((part) => part.isFile);
  let room = limit;
  let inner: Fields | undefined;
  const uploaded: string[] = [];
  for (const part of parts) {
    const bytes = bytesOfPart(part, room, limit, budget);
    room -= bytes.length;
    // A lone file can only be the maze or the board, whatever its part is called.
    const name = part.isFile && files.length === 1 && !UPLOADED_FIELDS.includes(part.name) ? 'file' : part.name;
    if (part.isFile) uploaded.push(name);
    if (name === 'file') {
      const body = contentOf(bytes, budget, takes);
      if (body.kind === 'image' && !('file' in fields)) fields.file = bytes;
      else if (body.kind === 'image') throw invalid('send one file at a time', { pointer: '/file' });
      else if (body.kind === 'text' || body.kind === 'none') addField(fields, name, body.text ?? '');
      else if (inner) throw invalid('send one file at a time', { pointer: '/file' });
      else inner = body.fields;
      continue;
    }
    addField(fields, name, textOfField(name, bytes));
  }
  return { kind: 'upload', fields, inner, uploaded };
}

function bytesOfPart({ name, bytes }: Part, room: number, limit: number, budget: Budget): Buffer {
  try {
    return unzipped(bufferOf(bytes), room, limit, budget);
  } catch (error) {
    if (name === 'output' && error instanceof Problem && error.code === 'invalid_input') return bufferOf(bytes);
    throw error;
  }
}
