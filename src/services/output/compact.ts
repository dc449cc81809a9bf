// A JSON answer whose long lists have not been made yet. A million points are 4 MB as cells and 70 MB as arrays, so a
// server writes them straight to bytes. Only the library, whose caller wants the arrays, makes them.
import { answerTooLarge, type Limits } from '../../core/limits.ts';
import type { Writer } from './writer.ts';

/** An answer's type, where any list may be a LongList, unless it lies within a plain list. */
export type Compact<Value> = Value extends [unknown, unknown]
  ? Value
  : Value extends (infer Item)[]
    ? Value | LongList<Item>
    : Value extends object
      ? { [Field in keyof Value]: Compact<Value[Field]> }
      : Value;

interface Source<Item> {
  /** Its JSON is sure to take this many, so one that can't fit is refused before it is made. */
  leastBytes: number;
  items(): Iterable<Compact<Item>>;
  /** A faster way to the same JSON, brackets and all. */
  write?(writer: Writer): void;
}

export class LongList<Item> {
  readonly source: Source<Item>;

  constructor(source: Source<Item>) {
    this.source = source;
  }
}

function holdsLongList(value: unknown): value is object {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  if (value instanceof LongList) return true;
  for (const name in value) if (holdsLongList((value as Record<string, unknown>)[name])) return true;
  return false;
}

export function writeJson(value: unknown, writer: Writer): void {
  if (value instanceof LongList) writeList(value.source, writer);
  else if (holdsLongList(value)) writeFields(value, writer);
  else writer.text(JSON.stringify(value));
}

function writeList(source: Source<unknown>, writer: Writer): void {
  writer.check(source.leastBytes);
  if (source.write) {
    source.write(writer);
    return;
  }
  let count = 0;
  for (const item of source.items()) {
    writer.text(count++ === 0 ? '[' : ',');
    writeJson(item, writer);
  }
  writer.text(count === 0 ? '[]' : ']');
}

function writeFields(object: object, writer: Writer): void {
  let lead = '{';
  for (const name in object) {
    const value: unknown = Reflect.get(object, name);
    if (value === undefined) continue;
    writer.text(`${lead}"${name}":`);
    writeJson(value, writer);
    lead = ',';
  }
  writer.text('}');
}

/** What parsing the JSON would give: plain values that share nothing with any other. */
export function expanded<Answer>(answer: Compact<Answer>, limits: Limits): Answer {
  /** The least that the JSON so far would take. */
  let bytes = 0;

  function check(more: number): void {
    if (bytes + more > limits.maxAnswerBytes) throw answerTooLarge(limits);
  }

  function copyOf(value: unknown): unknown {
    bytes += typeof value === 'string' ? value.length + 2 : 1;
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(copyOf);
    if (value instanceof LongList) {
      check(value.source.leastBytes);
      const items: unknown[] = [];
      for (const item of value.source.items()) {
        items.push(copyOf(item));
        check(0);
      }
      return items;
    }
    const copy: Record<string, unknown> = {};
    for (const [name, field] of Object.entries(value)) {
      if (field === undefined) continue;
      bytes += name.length + 3;
      copy[name] = copyOf(field);
    }
    return copy;
  }

  const copy = copyOf(answer);
  check(0);
  return copy as Answer;
}
