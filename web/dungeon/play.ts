// The one state of a game in play, and every way in which it changes. Only the server moves the player.
import type { GameHint, GameState, WatchedState } from '../../schemas/session.ts';
import { COMPASS, HEADING_NAMES, type Heading } from '../../src/core/dungeon/dungeon.ts';
import type { Action } from '../../src/core/dungeon/game.ts';
import type { Smell } from '../../src/core/dungeon/hunt.ts';
import { isSameAction } from '../../src/core/dungeon/record.ts';
import type { Point } from '../../src/core/grid/grid.ts';
import { same } from '../../src/core/grid/points.ts';
import { stepped, wrapped } from '../board/compass.ts';
import { sentenceOf } from '../parts/status.tsx';
import type { Outcome } from '../server/call.ts';

/** An action and the turn that it was meant for, which makes it safe to send again. */
export interface Order {
  action: Action;
  turn: number;
}

/** What was smelled where, since the latest kill. The places are as "row,col". */
export interface Smells {
  kills: number;
  places: Record<string, Smell>;
}

export interface Play {
  /** The latest that any answer or event has told. */
  state?: WatchedState;
  /** On its way. */
  sent?: Order;
  /** Pressed while that was on its way. */
  queue: Action[];
  /** Its answer never came, so it may or may not have been made. */
  lost?: Order;
  /** While set, a direction shoots this many caves away. */
  aim?: number;
  /** The aim was taken with a button, and outlasts a shot that kills nothing. */
  isAimHeld?: boolean;
  /** The way to the end from where a hint was asked for: each place, and how it is left. */
  way?: { at: Point; heading?: Heading }[];
  smells: Smells;
  /** About the latest press. It is shown for as long as the game is at that turn. */
  remark?: { text: string; turn?: number };
}

/** Answers and events may overtake one another. */
export function seen(play: Play, state: WatchedState): Play {
  if (play.state && state.turn < play.state.turn) return play;
  const { kills, at } = state.player;
  const places = { ...(play.smells.kills === kills && play.smells.places) };
  if (state.location.smell !== 'none') places[String(at)] = state.location.smell;
  return { ...play, state, smells: { kills, places } };
}

export function remarking(play: Play, text: string, turn = play.state?.turn): Play {
  return { ...play, remark: { text, turn } };
}

function objectionTo(action: Action, { location, player }: WatchedState): string | undefined {
  const heading = typeof action === 'string' ? action : action.direction;
  if (heading !== 'Q' && !location.exits.includes(heading)) return `There is no passage ${HEADING_NAMES[heading]}.`;
  return typeof action !== 'string' && player.arrows === 0 ? 'You have no arrows left.' : undefined;
}

function begun(play: Play, [action, ...queue]: Action[]): Play {
  const { state } = play;
  if (!action || state?.status !== 'playing') return { ...play, queue: [] };
  const objection = objectionTo(action, state);
  if (objection) return remarking({ ...play, queue: [], lost: undefined }, objection);
  return { ...play, sent: { action, turn: state.turn }, queue, lost: undefined, remark: undefined };
}

/**
 * Quick presses are all made, in order. But whoever presses the same again after a lost or an overdue answer means the same
 * turn, and not one more.
 */
export function pressed(before: Play, key: Heading | 'Q', isOverdue: boolean): Play {
  const action = before.aim && key !== 'Q' ? { direction: key, distance: before.aim } : key;
  const play = before.isAimHeld ? before : { ...before, aim: undefined };
  const unsure = play.sent ?? play.lost;
  // The key of a shot whose result is not known yet never walks after the arrow.
  const followsArrow = typeof unsure?.action === 'object' && unsure.action.direction === action;
  if (play.sent && !isOverdue) return followsArrow ? play : { ...play, queue: [...play.queue, action] };
  const isRepeat =
    unsure && (followsArrow || isSameAction(unsure.action, action)) && (play.state?.turn ?? 0) <= unsure.turn + 1;
  return isRepeat ? resent(play) : begun({ ...play, sent: undefined }, [action]);
}

export function resent(play: Play): Play {
  const order = play.sent ?? play.lost;
  return order ? { ...play, sent: { ...order }, queue: [], lost: undefined, remark: undefined } : play;
}

export function answered(play: Play, { value, trouble }: Outcome<GameState>): Play {
  const [order, done] = [play.sent, { ...play, sent: undefined }];
  if (trouble?.code === 'stale_turn')
    return remarking({ ...done, queue: [] }, 'Not done: the game had moved on elsewhere.', trouble.turn);
  if (trouble)
    return remarking({ ...done, queue: [], lost: trouble.isRefusal ? undefined : order }, sentenceOf(trouble));
  const isShotOut = value.shot === 'killed' || value.player.arrows === 0;
  const next = seen(isShotOut ? { ...done, aim: undefined, isAimHeld: false } : done, value);
  // What was pressed ahead was meant for the place that this move led to.
  const queue = order && next.state?.turn === order.turn + 1 ? next.queue : [];
  return begun(value.applied === 0 ? remarking(next, 'That was already done, and counts once.') : next, queue);
}

/** A hint doesn't say where it starts, and the player may have moved meanwhile. So it is traced back from the end. */
export function hinted(play: Play, { directions }: GameHint): Play {
  const { end, settings } = play.state ?? {};
  if (!end || !settings) return play;
  const way: Play['way'] = [{ at: end }];
  for (const heading of directions.toReversed())
    way.unshift({ at: wrapped(stepped(way[0].at, heading, -1), settings), heading });
  return { ...play, way, remark: undefined };
}

/** Undefined once the player has left the hinted way. */
export function hintFor({ way = [], state }: Play): Heading[] | undefined {
  const here = way.findIndex(({ at }) => same(at, state?.player.at));
  return here < 0 || state?.status !== 'playing' ? undefined : way.slice(here).flatMap(({ heading }) => heading ?? []);
}

/** The way to a place beside the player, across the rim too. */
export function headingTo(place: Point, { player, settings }: WatchedState): Heading | undefined {
  const leadsThere = (to: Point): boolean => same(to, place);
  const direct = COMPASS.find((heading) => leadsThere(stepped(player.at, heading)));
  const isPlayer = leadsThere(player.at);
  const across = COMPASS.find((heading) => leadsThere(wrapped(stepped(player.at, heading), settings)));
  return direct ?? (settings.wrapping && !isPlayer ? across : undefined);
}
