// What kind of file someone has brought, for a program that takes several kinds in one place.
import type { Bitmap } from '../core/draw/bitmap.ts';
import type { Budget } from '../core/limits.ts';
import { invalid, Problem } from '../core/problem.ts';
import { looksLikeAssignment } from '../core/read/formats/assignment.ts';
import { isMovingAiMap } from '../core/read/formats/movingai.ts';
import { splitLines } from '../core/read/lines.ts';
import { isScenario } from '../core/read/scenario.ts';
import { shown } from '../core/wording.ts';
import { readImage } from '../services/image/read-image.ts';
import { type ImageKind, imageKindOf } from '../services/input/binary.ts';
import { contentOf, textOfField } from '../services/input/content.ts';
import type { Fields } from '../services/input/form.ts';
import { bytesOf, contextOf, type Limits } from './request.ts';

export type InspectedFile =
  /** `toPixels` decodes the very bytes that were given, so leave them unchanged until then. */
  | { kind: 'picture'; type: ImageKind; toPixels(): Bitmap }
  /** JSON or a form. */
  | { kind: 'request'; text: string; fields: Fields }
  | { kind: 'scenario' | 'movingai' | 'assignment' | 'text'; text: string };

/** In characters. */
const BEGINNING = 4096;

/** Undefined for broken JSON too. The solvers say what is wrong with it. */
function fieldsIn(text: string, budget: Budget): Fields | undefined {
  try {
    const { kind, fields } = contentOf(text, budget);
    return kind === 'json' || kind === 'form' ? fields : undefined;
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

/** It goes by how the file begins, so a solver may still refuse it. It throws for what is neither text nor a picture. */
export function inspectFile(file: string | Uint8Array | ArrayBuffer, limits?: Limits): InspectedFile {
  const { budget } = contextOf(limits);
  const bytes = bytesOf(file);
  const type = bytes && imageKindOf(bytes);
  if (type) return { kind: 'picture', type, toPixels: () => readImage(bytes, budget) };

  const text = bytes ? textOfField('file', bytes) : file;
  if (typeof text !== 'string') throw invalid(`expected the text or the bytes of a file, but got ${shown(file)}`);
  const fields = fieldsIn(text, budget);
  if (fields) return { kind: 'request', text, fields };

  const lines = splitLines(text.slice(0, BEGINNING), budget);
  if (isScenario(lines)) return { kind: 'scenario', text };
  if (isMovingAiMap(lines)) return { kind: 'movingai', text };
  return { kind: looksLikeAssignment(lines) ? 'assignment' : 'text', text };
}
