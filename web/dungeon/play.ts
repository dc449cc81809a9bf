// The one state of a game in play, and what the server's word does to it. Only the server moves the player.
// A press is made in its turn, from the place that it was meant for, or else it is listed as not made.
import type { GameState, WatchedState } from '../../schemas/session.ts';
import { same } from '../../src/core/grid/points.ts';
import type { Point } from '../../src/index.ts';
import { HEADING_NAMES, type Heading, stepped, wrapped } from '../board/compass.ts';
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
  /** Its answer is late or will never come, so it may or may not have been made. */
  doubt?: 'overdue' | 'lost';
  /** Pressed while that was on its way. */
  queue: Press[];
  /** Presses that were dropped, and the turn at which they were. */
  unmade?: { presses: Press[]; turn: number };
  /** While set, a direction shoots. An aim that is held lasts until a kill, and any other for one shot. */
  aim?: { distance: number; isHeld: boolean };
  /** The latest press, if it was a shot and the player hasn't chosen Walk or Shoot since. */
  shot?: Press;
  /** The way to the end from where a hint was asked for: each place, and how it is left. */
  way?: { at: Point; heading?: Heading }[];
  smells: Smells;
  /** It is shown until the next press. */
  remark?: string;
}

const MOVED_ON = 'The game had moved on from the turn that you saw.';

export function dropped(play: Play, presses: Press[], remark = play.remark): Play {
  const turn = play.state?.turn ?? 0;
  const earlier = play.unmade?.turn === turn ? play.unmade.presses : [];
  const unmade = presses.length > 0 ? { presses: [...earlier, ...presses], turn } : play.unmade;
  return { ...play, queue: [], unmade, remark };
}

export const withNoOrder = (play: Play): Play => ({ ...play, sent: undefined, doubt: undefined });

/** A second shot would be wasted, since a cave has one monster. */
function hasJustKilled({ direction, distance }: Press, { lastShot }: WatchedState): boolean {
  return lastShot?.result === 'killed' && lastShot.direction === direction && lastShot.distance === distance;
}

function objectionTo({ direction, distance }: Press, { location, player }: WatchedState): string | undefined {
  if (distance && player.arrows === 0) return 'You have no arrows left. Press “Walk” to move.';
  const isOpen = direction === 'Q' || location.exits.includes(direction);
  return isOpen ? undefined : `There is no passage ${HEADING_NAMES[direction]}.`;
}

/** Sends the first of the queue. */
export function begun(play: Play): Play {
  const { state, queue } = play;
  const [press, ...rest] = queue;
  if (!press || state?.status !== 'playing') return dropped(play, queue);
  if (hasJustKilled(press, state)) return dropped(play, queue, 'That monster is dead already.');
  const objection = objectionTo(press, state);
  if (!objection) return { ...play, sent: { ...press, turn: state.turn, from: state.player.at }, queue: rest };

  // A shot that is refused uses up no aim, or the next try would be a step.
  const { distance, isAimed } = press;
  const aim = play.aim ?? (distance && isAimed ? { distance, isHeld: false } : undefined);
  return dropped({ ...play, aim }, rest.length > 0 ? queue : [], objection);
}

/** Whether the game stands just where the order has brought it. */
export function isJustMade({ direction, distance, turn, from }: Order, state: WatchedState | undefined): boolean {
  if (state?.turn !== turn + 1) return false;
  const { lastShot, player, settings, status } = state;
  if (direction === 'Q') return status === 'quit';
  if (distance) return lastShot?.direction === direction && lastShot.distance === distance;
  return same(player.at, wrapped(stepped(from, direction), settings));
}

/** What was pressed ahead needn't wait for an answer that is in doubt, once the events show that move. */
export function advanced(play: Play): Play {
  const { sent, doubt, queue, state } = play;
  return sent && doubt && queue.length > 0 && isJustMade(sent, state) ? begun(withNoOrder(play)) : play;
}

function withState(play: Play, state: WatchedState): Play {
  const { kills, at } = state.player;
  const places = { ...(play.smells.kills === kills && play.smells.places) };
  if (state.location.smell !== 'none') places[String(at)] = state.location.smell;
  const hasKilled = play.state !== undefined && kills > play.state.player.kills;
  return { ...play, state, smells: { kills, places }, aim: hasKilled && play.aim?.isHeld ? undefined : play.aim };
}

/** Answers and events may overtake one another, so an earlier turn is passed over. */
export function seen(play: Play, state: WatchedState): Play {
  return play.state && state.turn < play.state.turn ? play : advanced(withState(play, state));
}

/** A look that was asked for after `turn` was known can't have been overtaken by it. So an earlier turn is the truth. */
export function looked(play: Play, state: WatchedState, turn: number | undefined): Play {
  if (turn === undefined || play.state?.turn !== turn || state.turn >= turn) return seen(play, state);
  const remark = `The server has lost the latest turns, and gone back from turn ${turn} to turn ${state.turn}.`;
  const waiting = play.sent ? [play.sent, ...play.queue] : [];
  const unmade = play.unmade?.turn === turn ? play.unmade.presses : [];
  return dropped(withState({ ...withNoOrder(play), unmade: undefined }, state), [...unmade, ...waiting], remark);
}

export function answered(play: Play, order: Order, { value, trouble }: Outcome<GameState>): Play {
  if (trouble?.isRefusal) {
    const remark = trouble.code === 'stale_turn' ? MOVED_ON : sentenceOf(trouble);
    return dropped(withNoOrder(play), [order, ...play.queue], remark);
  }
  if (trouble) {
    const next = advanced({ ...play, doubt: 'lost' });
    return next.doubt ? dropped(next, next.queue, sentenceOf(trouble)) : next;
  }
  const next = seen(withNoOrder(play), value);
  if (value.applied === 0) next.remark = 'That was already done, and counts once.';
  // What was pressed ahead was meant for the place that this move led to.
  return next.queue.length === 0 || next.state?.turn === order.turn + 1
    ? begun(next)
    : dropped(next, next.queue, MOVED_ON);
}
