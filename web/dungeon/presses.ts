// What a key, a button or a tap means to a game in play. A press that may be meant as a shot is never a step.
import { HEADING_NAMES, type Heading } from '../board/compass.ts';
import { advanced, begun, dropped, type Play, type Press, withNoOrder } from './play.ts';

export function nameOfPress({ direction, distance }: Press): string {
  if (direction === 'Q') return 'quitting';
  return distance ? `a shot ${HEADING_NAMES[direction]}` : HEADING_NAMES[direction];
}

export function resent(play: Play): Play {
  const remark = 'That was sent again, and counts once.';
  return play.sent ? { ...play, sent: { ...play.sent }, doubt: 'overdue', remark } : play;
}

/** An order that is on its way can't be called back, but one that was lost is given up. */
export function calledOff(play: Play): Play {
  const rest = play.doubt === 'lost' ? withNoOrder(play) : play;
  return { ...dropped(rest, rest.queue), remark: undefined };
}

/** Whoever presses the same again while its answer is in doubt means the same turn, and not one more. */
function isRepeat({ sent, doubt, queue, state }: Play, { direction, distance }: Press): boolean {
  if (!sent || !doubt || queue.length > 0 || (state?.turn ?? 0) > sent.turn + 1) return false;
  return direction === sent.direction && (distance === undefined || distance === sent.distance);
}

/**
 * After an aimed shot, the same press again could mean either a shot or a step. After one with Shift it is a step, unless
 * that may be into a monster.
 */
export function isUnclear({ shot, sent, state }: Play): boolean {
  const mayKill = sent !== undefined || state?.lastShot?.result === 'wounded' || state?.location.smell === 'strong';
  return shot !== undefined && (Boolean(shot.isAimed) || mayKill);
}

function queued(play: Play, press: Press): Play {
  const { sent, doubt, state } = play;
  if (doubt === 'lost' && sent?.turn === state?.turn) return dropped(play, [press]);
  const aim = play.aim?.isHeld ? play.aim : undefined;
  const next = {
    ...play,
    aim,
    shot: press.distance ? press : undefined,
    queue: [...play.queue, press],
    remark: undefined,
  };
  return sent && doubt !== 'lost' ? advanced(next) : begun(withNoOrder(next));
}

export function pressed(play: Play, direction: Heading, withShift = false): Play {
  const { aim, shot } = play;
  const press = { direction, distance: aim?.distance ?? (withShift ? 1 : undefined), isAimed: aim && !withShift };
  if (isRepeat(play, press)) return resent({ ...play, aim: aim?.isHeld ? aim : undefined });
  if (!press.distance && shot?.direction === direction && isUnclear(play))
    return {
      ...play,
      remark: `Walk ${HEADING_NAMES[direction]} after your arrow, or shoot again? Press “Walk” or “Shoot” first.`,
    };
  return queued(play, press);
}

/** With no aim, a direction is a step. */
export function aimed(play: Play, aim: Play['aim']): Play {
  return { ...play, aim, shot: undefined, remark: play.doubt === 'lost' ? play.remark : undefined };
}

export function quit(play: Play): Play {
  return queued(calledOff(play), { direction: 'Q' });
}
