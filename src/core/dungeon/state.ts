// What a player is told, as plain data. The words and the terminal's screen are made from it.
import type { Point } from '../grid/grid.ts';
import type { Heading } from '../grid/points.ts';
import { drawDungeon } from './draw.ts';
import { headingsOf, isTunnel, pointOfPlace, type Treasure } from './dungeon.ts';
import type { Shot, ShotResult, Smell } from './hunt.ts';
import type { View } from './view.ts';

export interface Surroundings {
  kind: 'cave' | 'tunnel';
  exits: Heading[];
}

export interface PlayerState {
  status: View['status'];
  turn: number;
  score: number;
  settings: View['settings'];
  player: { name: string; at: Point; treasure: Treasure; arrows: number; kills: number };
  location: Surroundings & { pickedUp: Treasure; arrowsFound: number; smell: Smell };
  start: Point;
  /** Null while fog hides it. */
  end: Point | null;
  /** Only if the latest turn was a shot. */
  lastShot?: Shot;
  drawing?: string[];
  /** After a move or a shot: how many turns were taken. */
  applied?: number;
  /** After a shot: what it did. */
  shot?: ShotResult;
}

export type Outcome = Pick<PlayerState, 'applied' | 'shot'>;

export function surroundingsOf(view: View, place: number): Surroundings {
  const exits = view.exitsAt(place);
  return { kind: isTunnel(exits) ? 'tunnel' : 'cave', exits: headingsOf(exits) };
}

export function stateOf(view: View, drawn: boolean, { applied, shot }: Outcome = {}): PlayerState {
  const { settings } = view;
  const { kind, exits } = surroundingsOf(view, view.at);
  return {
    status: view.status,
    turn: view.turn,
    score: view.score,
    settings,
    player: {
      name: view.name,
      at: pointOfPlace(settings, view.at),
      treasure: view.treasure,
      arrows: view.arrows,
      kills: view.kills,
    },
    location: { kind, exits, pickedUp: view.pickedUp, arrowsFound: view.arrowsFound, smell: view.smell },
    start: pointOfPlace(settings, view.start),
    end: view.end === null ? null : pointOfPlace(settings, view.end),
    lastShot: view.lastShot,
    drawing: drawn ? drawDungeon(view) : undefined,
    applied,
    shot,
  };
}
