import { invalid } from '../../core/problem.ts';
import { sourceOfGrid } from '../../core/read/json-grid.ts';
import { type Lines, type Source, splitLines } from '../../core/read/lines.ts';
import { option, say } from '../../core/sentence.ts';
import type { Context } from '../service.ts';
import { refuseFileName } from './file-name.ts';

interface Given {
  file?: string;
  grid?: unknown[];
  openValues?: number[];
  wallChars?: string;
}

/** The lines of a field that holds a file. */
export function linesOfFile(text: string, field: string, { budget }: Context): Lines {
  if (!/\S/.test(text))
    throw invalid(`${field} is empty; check the name of the file, and that it was saved`, { pointer: `/${field}` });
  refuseFileName(text, field);
  return splitLines(text, budget);
}

/** The maze or the board of a request, whether it came as a file or as `grid`. */
export function sourceOf({ file, grid, openValues, wallChars }: Given, context: Context): Source | undefined {
  if (file !== undefined && grid) throw invalid('send either a file or a grid, not both', { pointer: '/grid' });
  if (openValues && wallChars !== undefined)
    throw invalid(say`give either ${option('openValues')} or ${option('wallChars')}, not both`, {
      pointer: '/openValues',
    });
  if (grid) return sourceOfGrid(grid, '/grid', context.budget);
  return file === undefined ? undefined : { lines: linesOfFile(file, 'file', context) };
}
