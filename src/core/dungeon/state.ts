// What a player is told, as plain data. The words and the terminal's screen are made from it.
import type { Point } from '../grid/grid.ts';
import { drawDungeon } from './draw.ts';
import { type Heading, headingsOf, isTunnel, pointOfPlace, type Treasure } from './dungeon.ts';
import type { View } from './view.ts';

export interface Surroundings {
  kind: 'cave' | 'tunnel';
  exits: Heading[];
}

export interface PlayerState {
  status: View['status'];
  turn: number;
  settings: View['settings'];
  player: { name: string; at: Point; treasure: Treasure };
  location: Surroundings & { pickedUp: Treasure };
  start: Point;
  /** Null while fog hides it. */
  end: Point | null;
  drawing?: string[];
  /** After a move: how many moves were made. */
  applied?: number;
}

export function surroundingsOf(view: View, place: number): Surroundings {
  const exits = view.exitsAt(place);
  return { kind: isTunnel(exits) ? 'tunnel' : 'cave', exits: headingsOf(exits) };
}

export function stateOf(view: View, drawn: boolean, applied?: number): PlayerState {
  const { settings } = view;
  const { kind, exits } = surroundingsOf(view, view.at);
  return {
    status: view.status,
    turn: view.turn,
    settings,
    player: { name: view.name, at: pointOfPlace(settings, view.at), treasure: view.treasure },
    location: { kind, exits, pickedUp: view.pickedUp },
    start: pointOfPlace(settings, view.start),
    end: view.end === null ? null : pointOfPlace(settings, view.end),
    drawing: drawn ? drawDungeon(view) : undefined,
    applied,
  };
}
