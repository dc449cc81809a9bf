// From a service's result to what a library call returns.
import type { Format } from '../../schemas/formats.ts';
import { textOfUtf8 } from '../core/grid/bytes.ts';
import { expanded } from '../services/output/compact.ts';
import { type Context, type Formats, render } from '../services/service.ts';

/** The typed answer, unless the format asked for is another. */
export type Formatted<Answer, Chosen extends Format> = Chosen extends 'json'
  ? Answer
  : Chosen extends 'png'
    ? Uint8Array
    : string;

export function answerOf<Result, Answer>(
  formats: Formats<Result, Answer>,
  result: Result,
  format: Format | undefined,
  context: Context,
): Answer | string | Uint8Array {
  if (!format || format === 'json') return expanded(formats.json(result, context), context.budget);
  const body = render(formats, result, format, context);
  return format === 'png' ? body.slice() : textOfAnswer(body);
}

export function textOfAnswer(body: string | Uint8Array): string {
  return typeof body === 'string' ? body : textOfUtf8(body);
}
