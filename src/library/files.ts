// From the arguments of a library call that may hold files to a checked request.
import type { z } from 'zod';
import { UPLOADED_FIELDS } from '../../schemas/text-forms.ts';
import { contentOf, type Takes, textOfField } from '../services/input/content.ts';
import type { Fields } from '../services/input/form.ts';
import { BESIDE_A_FILE, mergeFields } from '../services/input/merge.ts';
import { validate } from '../services/input/validate.ts';
import type { Context } from '../services/service.ts';
import { bytesOf, fieldsOf } from './request.ts';

/** A copy of the caller's fields, with all bytes decoded but those of `file`. */
export function fieldsWithFiles(request: unknown, takesFile: boolean): Fields {
  const fields = fieldsOf(request, takesFile);
  for (const name of UPLOADED_FIELDS) {
    const bytes = bytesOf(fields[name]);
    if (bytes) fields[name] = name === 'file' ? bytes : textOfField(name, bytes);
  }
  return fields;
}

/** A `file` may hold whatever an uploaded one may. */
export function requestOf<Schema extends z.ZodObject>(
  schema: Schema,
  request: unknown,
  { budget }: Context,
  takes?: Takes,
): z.output<Schema> {
  const given = fieldsWithFiles(request, 'file' in schema.shape);
  const { file, ...beside } = given;
  if (!(typeof file === 'string' || file instanceof Uint8Array) || !('file' in schema.shape))
    return validate(schema, given);
  const { kind, fields, text = '' } = contentOf(file, budget, takes);
  if (kind === 'text' || kind === 'none') return validate(schema, { ...beside, file: text });
  // The call alone decides what type comes back.
  delete fields.format;
  return validate(schema, mergeFields(schema, fields, beside, BESIDE_A_FILE));
}
