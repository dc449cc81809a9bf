// --output FILE: the answer goes there, in the format that its extension names.
import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { Format } from '../../schemas/formats.ts';
import { listed, printable } from '../core/wording.ts';
import { CommandError } from './client.ts';
import { folderFaultOf, STANDARD_INPUT } from './files.ts';

const EXTENSIONS: Record<string, Format | undefined> = {
  '.json': 'json',
  '.txt': 'text',
  '.svg': 'svg',
  '.png': 'png',
  '.html': 'html',
  '.htm': 'html',
};
/** Written with anything that we can make, these would only look like pictures. */
const UNWRITTEN = /^\.(jpe?g|gif|bmp|webp|tiff?|pdf)$/;

/** Sets the format in `options`, and refuses before any work is done. Any other extension leaves the format as it is. */
export function prepareOutput(path: string, options: URLSearchParams, offered: Format[], inputs: string[]): void {
  const extension = extname(path).toLowerCase();
  const format = EXTENSIONS[extension];
  if (UNWRITTEN.test(extension) || (format && !offered.includes(format))) {
    const known = Object.keys(EXTENSIONS).filter((each) => offered.some((one) => one === EXTENSIONS[each]));
    const advice = extension === '.pdf' && offered.includes('html') ? '. A browser prints .html to PDF' : '';
    throw new CommandError(
      `this answer can't be written as ${extension}; end the name after --output in ${listed(known)}${advice}`,
    );
  }
  refuseTwoFormats(options.get('format')?.toLowerCase(), format, extension);
  refuseToOverwrite(path, inputs);
  if (format) options.set('format', format);
}

/** `named` is the format that the extension stands for. */
export function refuseTwoFormats(asked: string | undefined, named: string | undefined, extension: string): void {
  if (asked && named && asked !== named)
    throw new CommandError(`--format is ${printable(asked)}, but --output ends in ${extension}; leave out --format`);
}

export function refuseToOverwrite(path: string, inputs: string[]): void {
  if (inputs.some((input) => input !== STANDARD_INPUT && isSameFile(input, path)))
    throw new CommandError(`--output would overwrite the input, ${printable(path)}; choose another name`);
}

export async function writeOutput(path: string, body: string | Uint8Array): Promise<void> {
  try {
    await writeFile(path, body);
  } catch (error) {
    throw new CommandError(`can't write ${printable(path)}: ${folderFaultOf(error as Error)}`);
  }
}

function isSameFile(a: string, b: string): boolean {
  try {
    const [first, second] = [statSync(a), statSync(b)];
    return first.isFile() && first.dev === second.dev && first.ino === second.ino;
  } catch {
    return false;
  }
}
