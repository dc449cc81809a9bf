// The one state of a game in play, and what the server's word does to it. Only the server moves the player.
// A press is made in its turn, from the place that it was meant for, or else it is listed as not made.
import type { GameState, WatchedState } from '../../schemas/session.ts';
import { HEADING_NAMES, type Heading, same } from '../../src/core/grid/points.ts';
import type { Point } from '../../src/index.ts';
import { stepped, wrapped } from '../board/compass.ts';
import { sentenceOf } from '../parts/status.tsx';
import type { Outcome } from '../server/call.ts';

/** What a press means is settled when it is pressed, however long it then waits. */
export interface Press {
  direction: Heading | 'Q';
  /** With it, the press is a shot at the cave that is this far away. */
  distance?: number;
  /** The shot took the same key or tap as a step does, with no Shift. */
  isAimed?: boolean;
}

/** A press and the turn that it was meant for, which makes it safe to send again. */
export interface Order extends Press {
  turn: number;
  from: Point;
}

/** What was smelled where, since the latest kill. The places are as "row,col". */
export interface Smells {
  kills: number;
  places: Record<string, WatchedState['location']['smell']>;
}

export interface Play {
  /** The latest that any answer or event has told. */
  state?: WatchedState;
  /** On its way, or else `lost`. */
  sent?: Order;
  /** Its answer is late, or will never come, or has been asked for again. So it may or may not have been made. */
  doubt?: 'overdue' | 'lost' | 'resent';
  /** Pressed while that was on its way. */
  queue: Press[];
  /** Presses that were dropped, and the turn at which they were. */
  unmade?: { presses: Press[]; turn: number };
  /** While set, a direction shoots. An aim that is held lasts until a kill, and any other for one shot. */
  aim?: { distance: number; isHeld: boolean };
  /** The latest shot was `aimed`, or else the player has `chosen` Walk or Shoot since. */
  afterShot?: 'aimed' | 'chosen';
  /** The way to the end from where a hint was asked for: each place, and how it is left. */
  way?: { at: Point; heading?: Heading }[];
  smells: Smells;
  /** It is shown until the next press. */
  remark?: string;
}

const MOVED_ON = 'The game had moved on from the turn that you saw.';

export function withUnmade(play: Play, presses: Press[]): Play {
  const turn = play.state?.turn ?? 0;
  const earlier = play.unmade?.turn === turn ? play.unmade.presses : [];
  return presses.length > 0 ? { ...play, unmade: { presses: [...earlier, ...presses], turn } } : play;
}

export function dropQueue(play: Play, remark = play.remark): Play {
  return { ...withUnmade(play, play.queue), queue: [], remark };
}

export const withNoOrder = (play: Play): Play => ({ ...play, sent: undefined, doubt: undefined });

function objectionTo({ direction, distance }: Press, { location, player, lastShot }: WatchedState): string | undefined {
  if (distance && player.arrows === 0) return 'You have no arrows left. Press “Walk” to move.';
  if (lastShot?.result === 'killed' && lastShot.direction === direction && lastShot.distance === distance)
    return 'That monster is dead already. Press “Walk” to move.';
  const isOpen = direction === 'Q' || location.exits.includes(direction);
  return isOpen ? undefined : `There is no passage ${HEADING_NAMES[direction]}.`;
}

export function sendNext(play: Play): Play {
  const { state } = play;
  const [press, ...rest] = play.queue;
  if (!press || state?.status !== 'playing') return dropQueue(play);
  const objection = objectionTo(press, state);
  if (!objection) return { ...play, sent: { ...press, turn: state.turn, from: state.player.at }, queue: rest };

  // A shot that is refused leaves the player aiming, or the next try could be a step.
  const { distance } = press;
  const aim = play.aim ?? (distance ? { distance, isHeld: false } : undefined);
  // The objection says all that there is to say of a lone press.
  return dropQueue({ ...play, aim, queue: rest.length > 0 ? play.queue : [] }, objection);
}

/** Whether the game stands just where the order has brought it. */
export function isJustMade({ direction, distance, turn, from }: Order, state: WatchedState | undefined): boolean {
  if (state?.turn !== turn + 1) return false;
  const { lastShot, player, settings, status } = state;
  if (direction === 'Q') return status === 'quit';
  if (distance) return lastShot?.direction === direction && lastShot.distance === distance;
  return same(player.at, wrapped(stepped(from, direction), settings));
}

/** Once the events have shown the order as made, nothing need wait for its answer. */
export function withDoubt(play: Play, doubt: Play['doubt']): Play {
  return play.sent && isJustMade(play.sent, play.state) ? sendNext(withNoOrder(play)) : { ...play, doubt };
}

function withState(play: Play, state: WatchedState): Play {
  const { kills, at } = state.player;
  const places = { ...(play.smells.kills === kills && play.smells.places) };
  if (state.location.smell !== 'none') places[String(at)] = state.location.smell;
  const endsAim = play.state && kills > play.state.player.kills && play.aim?.isHeld && play.afterShot !== 'chosen';
  return { ...play, state, smells: { kills, places }, aim: endsAim ? undefined : play.aim };
}

/** Answers and events may overtake one another, so an earlier turn is passed over. */
export function withNews(play: Play, state: WatchedState): Play {
  if (play.state && state.turn < play.state.turn) return play;
  const next = withState(play, state);
  // After a lost answer, the player has been told to press again, and may be doing so now.
  return next.doubt && next.doubt !== 'lost' ? withDoubt(next, next.doubt) : next;
}

/** If we knew of turn 5 before we asked, and the server then says turn 3, it has lost turns. `known` is the 5. */
export function withReread(play: Play, state: WatchedState, known: number | undefined): Play {
  if (known === undefined || play.state?.turn !== known || state.turn >= known) return withNews(play, state);
  const remark = `The server has lost the latest turns, and gone back from turn ${known} to turn ${state.turn}.`;
  const unmade = play.unmade?.turn === known ? play.unmade.presses : [];
  const queue = [...unmade, ...(play.sent ? [play.sent] : []), ...play.queue];
  return dropQueue(withState({ ...withNoOrder(play), queue, unmade: undefined }, state), remark);
}

export function answered(play: Play, order: Order, { value, trouble }: Outcome<GameState>): Play {
  if (trouble?.isRefusal) {
    const remark = trouble.code === 'stale_turn' ? MOVED_ON : sentenceOf(trouble);
    return dropQueue({ ...withNoOrder(play), queue: [order, ...play.queue] }, remark);
  }
  if (trouble) {
    const next = withDoubt(play, 'lost');
    return next.doubt ? dropQueue(next, sentenceOf(trouble)) : next;
  }
  const next = withNews(withNoOrder(play), value);
  if (value.applied === 0) next.remark = 'That was already done, and counts once.';
  // What was pressed ahead was meant for the place that this move led to.
  const isWhereMeant = next.queue.length === 0 || next.state?.turn === order.turn + 1;
  return isWhereMeant ? sendNext(next) : dropQueue(next, MOVED_ON);
}
