import Negotiator from 'negotiator';
import type { Format } from '../../schemas/fields.ts';
import { Problem } from '../core/problem.ts';
import { listed } from '../core/wording.ts';
import type { BodyKind } from './body.ts';
import type { Wish } from './call.ts';

const MEDIA_TYPES: Record<Format, string> = { json: 'application/json', text: 'text/plain', svg: 'image/svg+xml' };

export const WITHOUT_PICTURE: readonly Format[] = ['json', 'text'];

export function usualFormat(kind: BodyKind): Format {
  return kind === 'json' || kind === 'none' ? 'json' : 'text';
}

export function chooseFormat(wish: Wish, offered: readonly Format[]): Format {
  const format = preferred(wish, offered);
  if (format) return format;
  const choices = listed(offered.map((each) => `${each} (${MEDIA_TYPES[each]})`));
  throw new Problem('not_acceptable', `this route answers in ${choices}; ask for one with format= or Accept`);
}

export function wantsText(wish: Wish): boolean {
  const known = /^(json|text|svg)$/i.test(wish.format ?? '');
  return preferred(known ? wish : { ...wish, format: undefined }, ['json', 'text', 'svg']) === 'text';
}

function preferred({ format, accept, usual }: Wish, offered: readonly Format[]): Format | undefined {
  if (format !== undefined) return offered.find((each) => each === format.toLowerCase());
  if (!accept || accept === '*/*') return usual;
  const candidates = [usual, ...offered.filter((each) => each !== usual)];
  const negotiator = new Negotiator({ headers: { accept: accept.replace(/problem\+(?=json)/gi, '') } });
  const type = negotiator.mediaType(candidates.map((each) => `${MEDIA_TYPES[each]};charset=utf-8`));
  return candidates.find((each) => type?.startsWith(MEDIA_TYPES[each]));
}
