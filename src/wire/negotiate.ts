import Negotiator from 'negotiator';
import { FORMATS, type Format, MEDIA_TYPES } from '../../schemas/formats.ts';
import type { ContentKind } from '../services/input/content.ts';
import { type Formats, notOffered, offeredBy } from '../services/service.ts';
import { CONTENT_TYPES } from './answer.ts';

/** What is known about the format that the caller wants. */
export interface Preference {
  format?: string;
  accept?: string;
  usual: Format;
}

export function usualFormat(kind: ContentKind): Format {
  return kind === 'json' || kind === 'none' ? 'json' : 'text';
}

export function chooseFormat(preference: Preference, formats: Formats<never, unknown>): Format {
  const format = preferred(preference, offeredBy(formats));
  if (!format) throw notOffered(formats);
  return format;
}

export function wantsText(preference: Preference): boolean {
  const isKnown = Object.hasOwn(MEDIA_TYPES, preference.format?.toLowerCase() ?? '');
  return preferred(isKnown ? preference : { ...preference, format: undefined }, FORMATS) === 'text';
}

function preferred({ format, accept, usual }: Preference, offered: readonly Format[]): Format | undefined {
  if (format !== undefined) return offered.find((each) => each === format.toLowerCase());
  if (!accept || accept === '*/*') return usual;
  // Every browser prefers HTML, and few of its users mean a booklet by that.
  const candidates = [usual, ...offered.filter((each) => each !== usual && each !== 'html')];
  const negotiator = new Negotiator({ headers: { accept: accept.replace(/problem\+(?=json)/gi, '') } });
  const type = negotiator.mediaType(candidates.map((each) => CONTENT_TYPES[each]));
  return candidates.find((each) => CONTENT_TYPES[each] === type);
}
