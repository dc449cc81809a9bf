import { z } from 'zod';

export type Json = Record<string, unknown>;

const OPTIONS: z.core.ToJSONSchemaParams = {
  // As input, answers don't forbid the fields that later releases may add.
  io: 'input',
  override({ zodSchema, jsonSchema }) {
    // Client generators take a field with a `default` for a required one, so the description says it instead.
    if (zodSchema instanceof z.ZodDefault) {
      delete jsonSchema.default;
      jsonSchema.description = `${jsonSchema.description} Default: \`${zodSchema.def.defaultValue}\`.`;
    }
    if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    if (jsonSchema.maximum !== Number.MAX_SAFE_INTEGER) return;
    delete jsonSchema.maximum;
    jsonSchema.format = 'int64';
  },
};

const uri = (id: string): string => `#/components/schemas/${id}`;

function bare({ $schema, $id, id, $defs, ...schema }: Json): Json {
  return schema;
}

/** Every schema that has an id. */
export function namedSchemas(): Record<string, Json> {
  const { schemas } = z.toJSONSchema(z.globalRegistry, { ...OPTIONS, uri });
  return Object.fromEntries(
    Object.keys(schemas)
      .sort()
      .map((id) => [id, bare(schemas[id])]),
  );
}

/** A reference if the schema has an id, or else the schema itself. */
export function schemaOf(schema: z.ZodType): Json {
  const id = schema.meta()?.id;
  if (id) return { $ref: uri(id) };
  return JSON.parse(JSON.stringify(bare(z.toJSONSchema(schema, OPTIONS))).replaceAll('#/$defs/', uri('')));
}
