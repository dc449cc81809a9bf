// Files that are no text, told by their first bytes.
import { textOfCodes } from '../../core/grid/bytes.ts';
import { invalid } from '../../core/problem.ts';
import { operation, say } from '../../core/sentence.ts';

const LONGEST_SIGNATURE = 16;

export type ImageKind = 'PNG' | 'JPEG' | 'GIF' | 'BMP';

const IMAGES: [signature: RegExp, kind: ImageKind][] = [
  [/^\x89PNG/, 'PNG'],
  [/^\xff\xd8\xff/, 'JPEG'],
  [/^GIF8[79]a/, 'GIF'],
  [/^BM.{4}\0\0\0\0/s, 'BMP'],
];
const OTHER_PICTURES: [signature: RegExp, name: string][] = [
  [/^RIFF.{4}WEBP/s, 'a WebP'],
  [/^(II\*\0|MM\0\*)/, 'a TIFF'],
  [/^.{4}ftypavi[fs]/s, 'an AVIF'],
  [/^.{4}ftyp(hei|hev|mif1|msf1)/s, 'a HEIC'],
  [/^(\xff\n|\0\0\0.JXL )/s, 'a JPEG XL'],
  [/^\0\0\0.jP {2}/s, 'a JPEG 2000'],
  [/^P[1-6]\r?\n(#|\d+ \d+\s)/, 'a Netpbm'],
  [/^8BPS/, 'a Photoshop'],
];
const DOCUMENTS: [signature: string, name: string][] = [
  ['PK\x03\x04', 'a zip archive, or a Word or Excel file'],
  ['%PDF-', 'a PDF'],
  ['\xd0\xcf\x11\xe0', 'a Word or Excel file'],
  ['{\\rtf', 'rich text (RTF)'],
];
/** A zero byte, where no byte-order mark of UTF-16 explains it. */
const NO_TEXT = /^(?!\xff\xfe|\xfe\xff).*\0|^\xff\xfe\0\0/s;

export function imageKindOf(bytes: Uint8Array): ImageKind | undefined {
  const beginning = textOfCodes(bytes.subarray(0, LONGEST_SIGNATURE));
  return IMAGES.find(([signature]) => signature.test(beginning))?.[1];
}

/** For a place that takes only text. */
export function refuseBinary(bytes: Uint8Array): void {
  const beginning = textOfCodes(bytes.subarray(0, LONGEST_SIGNATURE));
  if (beginning.startsWith('\x1f\x8b')) throw invalid('this is packed with gzip; unpack it first');
  const image = imageKindOf(bytes);
  if (image)
    throw invalid(
      say`this is a ${image} picture, not plain text; only ${operation('solveMaze')} reads a picture, as its one file`,
    );
  const picture = OTHER_PICTURES.find(([signature]) => signature.test(beginning));
  if (picture) throw invalid(`this is ${picture[1]} picture; save it as PNG or JPEG`);
  const document = DOCUMENTS.find(([signature]) => beginning.startsWith(signature));
  if (document)
    throw invalid(
      `this is ${document[1]}, not plain text; save or paste its content as a .txt or .csv file, or a maze in it as a PNG picture`,
    );
  if (NO_TEXT.test(beginning)) throw invalid('this is no text, or UTF-16 with no byte-order mark; save it as UTF-8');
}
