// The record of a game has one letter for each turn: a move's own, or one that stands for a shot and its result.
// Records are stored, so a letter must keep its meaning.
import { COMPASS } from '../grid/points.ts';
import type { Action, Command, Progress } from './game.ts';
import { LONGEST_SHOT, SHOT_RESULTS, type Shot } from './hunt.ts';

/** By result, then heading, then distance. */
const SHOT_LETTERS = 'abcdefghijklmnopqrstuvwxyz0123456789ABCDFGHIJKLMOPRTUVXYZ+-*';
const SHOTS: Shot[] = SHOT_RESULTS.flatMap((result) =>
  COMPASS.flatMap((direction) =>
    Array.from({ length: LONGEST_SHOT }, (_, i) => ({ direction, distance: i + 1, result })),
  ),
);

export function isSameAction(a: Action, b: Action): boolean {
  if (typeof a === 'string' || typeof b === 'string') return a === b;
  return a.direction === b.direction && a.distance === b.distance;
}

/** For the turns that led to `after`, which were all moves or else one shot. */
export function recordOf(made: readonly Action[], after: Progress): string {
  const shot = after.hunt?.shot;
  if (!shot) return made.join('');
  return SHOT_LETTERS[SHOTS.findIndex((each) => isSameAction(each, shot) && each.result === shot.result)];
}

export function turnsOf(record: string): (Command | Shot)[] {
  return Array.from(record, (letter) => SHOTS[SHOT_LETTERS.indexOf(letter)] ?? (letter as Command));
}
