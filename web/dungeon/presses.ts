// What a key, a button or a tap means to a game in play. A press that may be meant as a shot is never a step.
import { LONGEST_SHOT } from '../../schemas/session.ts';
import { HEADING_NAMES, type Heading, same } from '../../src/core/grid/points.ts';
import type { Point } from '../../src/index.ts';
import { stepped, wrapped } from '../board/compass.ts';
import { dropQueue, type Play, type Press, sendNext, withNoOrder, withUnmade } from './play.ts';
import { headingTo } from './way.ts';

export function nameOfPress({ direction, distance }: Press): string {
  if (direction === 'Q') return 'quitting';
  return distance ? `a shot ${HEADING_NAMES[direction]}` : HEADING_NAMES[direction];
}

export function resent(play: Play): Play {
  const remark = 'That was sent again, and counts once.';
  return play.sent ? { ...play, sent: { ...play.sent }, doubt: 'resent', remark } : play;
}

/** An order that is on its way can't be called back, but one that was lost is given up. */
export function calledOff(play: Play): Play {
  return { ...dropQueue(play.doubt === 'lost' ? withNoOrder(play) : play), remark: undefined };
}

/** Whoever presses the same again while its answer is in doubt means the same turn, and not one more. */
function isRepeat({ sent, doubt, queue, state }: Play, { direction, distance }: Press): boolean {
  if (!sent || !doubt || queue.length > 0 || (state?.turn ?? 0) > sent.turn + 1) return false;
  return direction === sent.direction && (distance === undefined || distance === sent.distance);
}

/**
 * The direction of the latest shot, if a plain press that way could mean either another shot or a step. After an aimed shot
 * it always could. After one with Shift it is a step, unless that may be into a monster.
 */
export function unclearDirection({ afterShot, sent, queue, state }: Play): Press['direction'] | undefined {
  const waiting = queue.at(-1) ?? sent;
  const latest = waiting ?? state?.lastShot;
  const mayKill = waiting !== undefined || state?.lastShot?.result === 'wounded' || state?.location.smell === 'strong';
  const isUnclear = afterShot === 'aimed' || (afterShot !== 'chosen' && mayKill);
  return isUnclear && latest?.distance ? latest.direction : undefined;
}

function queued(play: Play, press: Press): Play {
  const { sent, doubt, state } = play;
  // Nobody knows whether this press is meant to follow no move, one or two.
  if (doubt === 'resent' || (doubt === 'lost' && sent?.turn === state?.turn)) return withUnmade(play, [press]);
  const aim = play.aim?.isHeld ? play.aim : undefined;
  const next: Play = { ...play, aim, queue: [...play.queue, press], remark: undefined };
  if (press.distance) next.afterShot = press.isAimed ? 'aimed' : undefined;
  return sent && doubt !== 'lost' ? next : sendNext(withNoOrder(next));
}

export function pressed(play: Play, direction: Heading, withShift = false): Play {
  const { aim } = play;
  const press = { direction, distance: aim?.distance ?? (withShift ? 1 : undefined), isAimed: aim && !withShift };
  if (isRepeat(play, press)) return resent({ ...play, aim: aim?.isHeld ? aim : undefined });
  if (press.distance || direction !== unclearDirection(play)) return queued(play, press);
  const remark = `Walk ${HEADING_NAMES[direction]} after your arrow, or shoot again? Press “Walk” or “Shoot” first.`;
  return { ...withUnmade(play, play.sent ? [press] : []), remark };
}

/** A tap means the place that it is on, so it is measured from where the presses before it lead. */
export function tapped(play: Play, place: Point): Play {
  const { sent, queue, state, doubt } = play;
  if (!state) return play;
  const after = (from: Point, { direction, distance }: Press): Point =>
    direction === 'Q' || distance ? from : wrapped(stepped(from, direction), state.settings);
  const from = sent && doubt !== 'lost' ? [sent, ...queue].reduce(after, sent.from) : state.player.at;
  const heading = headingTo(place, from, state.settings);
  if (heading) return pressed(play, heading);
  return sent && same(place, from) ? play : { ...play, remark: 'Tap a place beside P.' };
}

/** With no aim, a direction is a step. */
export function aimed(play: Play, aim: Play['aim']): Play {
  return { ...play, aim, afterShot: 'chosen', remark: play.doubt === 'lost' ? play.remark : undefined };
}

/** Any digit means that a shot is to follow, even one that is out of range. */
export function aimedByDigit(play: Play, digit: number): Play {
  const distance = Math.min(Math.max(digit, 1), LONGEST_SHOT);
  const next = aimed(play, { distance, isHeld: Boolean(play.aim?.isHeld) });
  return distance === digit ? next : { ...next, remark: `An arrow flies 1 to ${LONGEST_SHOT} caves.` };
}

export function quit(play: Play): Play {
  return queued(calledOff(play), { direction: 'Q' });
}
