import { isUtf8, textOfCodes, textOfUtf8 } from '../grid/bytes.ts';
import { replaced } from '../long-text.ts';
import { invalid } from '../problem.ts';
import { say, sendFile } from '../sentence.ts';

export interface Decoded {
  text: string;
  /** Where the bytes stopped being UTF-8, if they did. The text is then read as Windows saves it in the West. */
  legacyLine?: number;
}

/** UTF-8 and UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): Decoded {
  const marked = bytes[0] + bytes[1] === 0xff + 0xfe;
  const halfZero = bytes.length > 1 && (bytes[0] === 0) !== (bytes[1] === 0);
  if (marked || halfZero) return { text: decodeUtf16(bytes, bytes[0] === 0xfe || bytes[0] === 0) };
  const lossy = textOfUtf8(bytes);
  if (!lossy.includes('\ufffd') || isUtf8(bytes))
    return { text: lossy.charCodeAt(0) === 0xfeff ? lossy.slice(1) : lossy };
  let legacyLine = 1;
  for (let i = 0; lossy[i] !== '\ufffd'; i++) if (lossy[i] === '\n') legacyLine++;
  const text = textOfCodes(bytes).replace(/^\xef\xbb\xbf/, '');
  return { text: replaced(text, /\x85/g, '…'), legacyLine };
}

function decodeUtf16(bytes: Uint8Array, bigEndian: boolean): string {
  if (bytes[2] === 0 && bytes[3] === 0) throw invalid('this looks like UTF-32 or binary data; save it as UTF-8 text');
  if (bytes.length % 2 === 1) {
    throw invalid(say`this looks like UTF-16 text with a byte missing, so the file is not whole; ${sendFile()}`);
  }
  const units = new Uint16Array(bytes.length / 2);
  const high = bigEndian ? 0 : 1;
  for (let i = 0; i < units.length; i++) units[i] = (bytes[2 * i + high] << 8) | bytes[2 * i + 1 - high];
  const text = textOfCodes(units);
  return text.startsWith('\ufeff') ? text.slice(1) : text;
}
