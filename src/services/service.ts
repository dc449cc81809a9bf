import { FORMATS, type Format } from '../../schemas/formats.ts';
import type { Size } from '../core/grid/grid.ts';
import type { Budget } from '../core/limits.ts';
import { Problem } from '../core/problem.ts';
import { option, say, type Terms } from '../core/sentence.ts';
import type { Film } from '../core/trace/film.ts';
import { listed } from '../core/wording.ts';
import type { ContentKind } from './input/content.ts';
import type { OpenMap } from './maps/stored-map.ts';
import { type Compact, writeJson } from './output/compact.ts';
import { Writer } from './output/writer.ts';

/** The same from a server and from the library. */
export const SAVE_PICTURE = 'ask again with format=png, and save the answer as a file';

export interface Context {
  budget: Budget;
  /** For advice within an answer. */
  terms: Terms;
  /** What the request's body held, if it came as one. */
  body?: ContentKind;
  /** The stored map that the request names. */
  map?: OpenMap;
  /** Set for a file that came as the whole body, and may have lost its line breaks on the way. */
  readRaw?<Read>(text: string, read: () => Read, sizeOf: (read: Read) => Size): Read;
}

/** From a result to each format that is offered. A result may leave work for these to do, so it is used only once. */
export interface Formats<Result, Answer> {
  json(result: Result, context: Context): Compact<Answer>;
  text(result: Result, writer: Writer, context: Context): void;
  svg?(result: Result, writer: Writer, context: Context): void;
  png?(result: Result, writer: Writer, context: Context): void;
  html?(result: Result, writer: Writer, context: Context): void;
  /** Set where a limit on the input bounds the answer too, and the limit on answers doesn't apply. */
  bounded?: true;
}

/** It has no side effects, so it can be stopped and begun again on a worker. */
export interface Solver<Request, Result, Answer> {
  run(request: Request, context: Context): Result;
  formats: Formats<Result, Answer>;
  /** What a terminal plays, for a request with `trace`. */
  film?(result: Result): Film | undefined;
}

export function offeredBy(formats: Formats<never, unknown>): Format[] {
  return FORMATS.filter((format) => formats[format]);
}

export function notOffered(formats: Formats<never, unknown>): Problem {
  const choices = listed(offeredBy(formats));
  return new Problem('not_acceptable', say`this answer comes only as ${choices}; choose one with ${option('format')}`);
}

export function render<Result>(
  formats: Formats<Result, unknown>,
  result: Result,
  format: Format,
  context: Context,
): string | Uint8Array {
  const writer = new Writer(context.budget, formats.bounded);
  if (format === 'json') writeJson(formats.json(result, context), writer);
  else if (formats[format]) formats[format](result, writer, context);
  else throw notOffered(formats);
  return writer.finish();
}
