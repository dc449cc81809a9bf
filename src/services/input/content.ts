// The one way from bytes to fields, for the server, the command, the library and the page. What a body or a file holds is
// told by its content, and never by its name or its Content-Type.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FILE_FIELDS } from '../../../schemas/text-forms.ts';
import type { Budget } from '../../core/limits.ts';
import { isRemark, isShellNoise } from '../../core/read/outline/prose.ts';
import { imageKindOf, refuseBinary } from './binary.ts';
import { type Fields, parseForm } from './form.ts';
import { parseJson, parseList } from './json.ts';

export type ContentKind = 'none' | 'json' | 'form' | 'text' | 'upload' | 'image';

export interface Content {
  kind: ContentKind;
  fields: Fields;
  /** Content in the operation's own text format. */
  text?: string;
}

/** What an operation's body may be, besides fields and text. */
export interface Takes {
  /** Whether `file` may be a picture. */
  takesImages?: boolean;
  /** The field that a bare JSON list is. `grid` unless set. */
  list?: string;
}

/** A key follows the brace, where a program's array has a cell or a row: {0, 1}, {"S#", ".E"} or {{0, 1}}. */
const OBJECT_START = /^\s*\{\s*($|\}\s*$|\/[/*]|["“][^"”\n]*(["”](?!\s*[,}])|$)|['‘]?[\w-]+['’]?\s*:)/;
const LIST_START = /^\s*\[\s*["[{]/;
const FORM_START = /^[A-Za-z]{2}[\w[\]-]{0,62}=/;
/** These two begin as a form does. The first is Excel's way of naming a CSV file's separator. */
const SEPARATOR_HINT = /^sep=[,;\t](?=[\r\n])/;
const ASSIGNED_ARRAY =
  /^\w{0,32}(maze|grid|board|map|lab|matrix|level|arr|field|world)\w{0,32}= ?(\[\s*[[("']|np\.|""")/i;
const LONGEST_NOTES = 2048;

export function contentOf(given: Uint8Array | string, budget: Budget, takes: Takes = {}): Content {
  if (typeof given !== 'string' && takes.takesImages && imageKindOf(given))
    return { kind: 'image', fields: { file: given } };
  const text = typeof given === 'string' ? given.replace(/^\ufeff/, '') : textOfField('file', given);
  const bare = withoutNotes(text);
  const kind = kindOfBare(bare);
  if (kind === 'none') return { kind, fields: {} };
  if (kind === 'form') return { kind, fields: parseForm(text.replace(/\r?\n$/, ''), budget) };
  if (kind === 'json' && !LIST_START.test(bare)) return { kind, fields: parseJson(bare, budget) as Fields };
  // What begins as a list and is no JSON is a program's array, or a drawing with brackets for walls.
  const list = kind === 'json' ? parseList(bare, budget) : undefined;
  if (list) return { kind, fields: { [takes.list ?? 'grid']: list } };
  return { kind: 'text', fields: {}, text: text.replace(SEPARATOR_HINT, '') };
}

/** Going by how it begins. */
export function kindOf(text: string): ContentKind {
  return kindOfBare(withoutNotes(text));
}

function kindOfBare(text: string): ContentKind {
  if (!/\S/.test(text)) return 'none';
  if (LIST_START.test(text) || OBJECT_START.test(text.slice(0, LONGEST_NOTES))) return 'json';
  return FORM_START.test(text) && !SEPARATOR_HINT.test(text) && !ASSIGNED_ARRAY.test(text) ? 'form' : 'text';
}

/** JSON without the fence, the title or the comments that were pasted around it. Its lines keep their numbers. */
function withoutNotes(text: string): string {
  const from = text.slice(0, LONGEST_NOTES).search(/^[ \t]*[{[]/m);
  if (from <= 0) return text;
  const to = Math.max(text.lastIndexOf('}'), text.lastIndexOf(']'), from) + 1;
  const [head, json] = [text.slice(0, from), text.slice(from, to)];
  // Words beside a list may name its ends, so the reader needs them.
  const isObject = OBJECT_START.test(json.slice(0, LONGEST_NOTES));
  const isNote = (line: string): boolean =>
    line.trim() === '' || isShellNoise(line) || (isObject && (/^\s*\/[/*]/.test(line) || isRemark(line, '')));
  const around = head + text.slice(to, to + LONGEST_NOTES);
  if (text.length - to > LONGEST_NOTES || !around.split(/[\r\n]/).every(isNote)) return text;
  return head.replace(/[^\r\n]/g, '') + json;
}

/** UTF-8, or UTF-16 with a byte-order mark. Any other byte becomes U+FFFD, which is refused wherever it would matter. */
export function textOfField(name: string, bytes: Uint8Array): string {
  // Whatever a program printed gets a verdict, even if it is no text at all.
  if (name !== 'output' && FILE_FIELDS.includes(name)) refuseBinary(bytes);
  return legacyHookDecode(bytes);
}
