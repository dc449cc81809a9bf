// What outlives a reload. A tab has its own copy, and a new tab begins with whatever was saved last.
import type { z } from 'zod';

type Scope = 'tab' | 'browser';

// A browser that forbids storage throws as soon as it is named.
const storageOf = (scope: Scope): Storage => (scope === 'tab' ? sessionStorage : localStorage);

/** Undefined if there is nothing that fits the schema. */
export function load<Schema extends z.ZodType>(
  name: string,
  schema: Schema,
  scopes: Scope[] = ['tab', 'browser'],
): z.output<Schema> | undefined {
  for (const scope of scopes) {
    const text = loadText(name, scope);
    try {
      if (text) return schema.parse(JSON.parse(text));
    } catch {}
  }
  return undefined;
}

export function loadText(name: string, scope: Scope): string | undefined {
  try {
    return storageOf(scope).getItem(`mazeway-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

function tries(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/**
 * Returns whether the first of the scopes took it. Where one doesn't, it keeps nothing older in its place. The old text goes
 * only then, since another tab could find it missing and save over it.
 */
export function saveText(name: string, text: string, scopes: Scope[] = ['tab', 'browser']): boolean {
  const saved = scopes.map((scope) => {
    const isSaved = tries(() => storageOf(scope).setItem(`mazeway-${name}`, text));
    if (!isSaved) tries(() => storageOf(scope).removeItem(`mazeway-${name}`));
    return isSaved;
  });
  return saved[0];
}
