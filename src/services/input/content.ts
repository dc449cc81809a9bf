// What a body or a file holds, told by its content rather than by its name or its Content-Type.
import { FILE_FIELDS } from '../../../schemas/text-forms.ts';
import { textOfCodes } from '../../core/grid/bytes.ts';
import type { Budget } from '../../core/limits.ts';
import { replaced } from '../../core/long-text.ts';
import { invalid } from '../../core/problem.ts';
import { imageKindOf, refuseBinary } from '../../core/read/binary.ts';
import { decodeText } from '../../core/read/decode.ts';
import { quote } from '../../core/wording.ts';
import { type Fields, parseForm } from './form.ts';
import { type ExplainJson, parseJson } from './json.ts';

export type ContentKind = 'none' | 'json' | 'form' | 'text' | 'upload' | 'image';

export interface Content {
  kind: ContentKind;
  fields: Fields;
  /** Content in the operation's own text format. */
  text?: string;
}

const JSON_START = /^\s*(\{|\[\s*["[])/;
const FORM_START = /^[A-Za-z]{2}[\w[\]-]{0,62}=/;
const FENCE_START = /^\s*```\w*[\r\n]\s*(\{|\[\s*["[])/;
/** Excel's way of naming a CSV file's separator. It looks like a form, and is none. */
const SEPARATOR_HINT = /^sep=[,;\t](?=[\r\n])/;

const ASSIGNED_ARRAY =
  /^\w{0,32}(maze|grid|board|map|lab|matrix|level|arr|field|world)\w{0,32}= ?(\[\s*[[("']|np\.|""")/i;
const IN_BRACES = /^\s*(```\w*\s*)?\{\s*(\{|"[^"\n]*"\s*,)/;
const IN_BRACKETS = /^\s*(```\w*\s*)?\[/;
/** Between or after the items of a list: what programs allow, and JSON doesn't. */
const NO_JSON =
  /[\d.][ \t]+-?\d|\d\.[\s,\]]|\]\s*\[|\[\s*'|,\s*\]|[\],]\s*(#|\/\/|;)|\],?\s*[a-z]{3,}\W{0,3}[=:]|True|False/;

/** An array from a program that begins as JSON does. One that is cut short stays JSON, whose refusal finds the place. */
function isCode(text: string): boolean {
  if (IN_BRACES.test(text)) return true;
  return IN_BRACKETS.test(text) && NO_JSON.test(text.includes('"') ? replaced(text, /"[^"\n]*"/g, '""') : text);
}

export function kindOf(text: string): ContentKind {
  if (!/\S/.test(text)) return 'none';
  if (JSON_START.test(text) || FENCE_START.test(text)) return isCode(text) ? 'text' : 'json';
  return FORM_START.test(text) && !SEPARATOR_HINT.test(text) && !ASSIGNED_ARRAY.test(text) ? 'form' : 'text';
}

export function contentOf(bytes: Uint8Array, budget: Budget, explain: ExplainJson, takesImages = false): Content {
  if (takesImages && imageKindOf(bytes)) return { kind: 'image', fields: { file: bytes } };
  refuseBinary(bytes);
  const { text, legacyLine } = decodeText(bytes);
  const kind = kindOf(text);
  if (kind === 'none') return { kind, fields: {} };
  if (kind === 'text') return { kind, fields: {}, text: withoutSeparatorHint(text) };
  if (legacyLine) throw invalid('this is not UTF-8; save or send it as UTF-8', { line: legacyLine });
  return {
    kind,
    fields: kind === 'form' ? parseForm(text.replace(/\r?\n$/, ''), budget) : fieldsOfJson(text, budget, explain),
  };
}

export function withoutSeparatorHint(text: string): string {
  return text.replace(SEPARATOR_HINT, '');
}

export function fieldsOfJson(text: string, budget: Budget, explain: ExplainJson): Fields {
  const unfenced = FENCE_START.test(text) ? text.replace(/```\w*/, '').replace(/```\s*$/, '') : text;
  const value = parseJson(unfenced, budget, explain);
  return Array.isArray(value) ? { grid: value } : (value as Fields);
}

export function textOfField(name: string, bytes: Uint8Array): string {
  // Whatever a program printed gets a verdict, even if it is no text at all.
  if (name === 'output') {
    try {
      return decodeText(bytes).text;
    } catch {
      return textOfCodes(bytes);
    }
  }
  const isFile = FILE_FIELDS.includes(name);
  if (isFile) refuseBinary(bytes);
  const { text, legacyLine } = decodeText(bytes);
  if (legacyLine && !isFile) throw invalid(`${quote(name)} is not UTF-8; send it as UTF-8`);
  return text;
}
