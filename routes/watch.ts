import { EventsQuery, FormatQuery, GameMap, StateQuery, WatchedState } from '../schemas/session.ts';
import { watching, watchingMap } from '../src/services/dungeon/watching.ts';
import { stored } from './operation.ts';

export const watchGame = stored({
  method: 'GET',
  url: '/watch/:key',
  tag: 'dungeon',
  summary: "Look at someone's game",
  description: 'The state as the player sees it, without the id.',
  request: StateQuery,
  service: watching,
  answer: { schema: WatchedState, text: 'As for the player.' },
  refusals: ['not_found'],
});

export const watchMap = stored({
  method: 'GET',
  url: '/watch/:key/map',
  tag: 'dungeon',
  summary: "Get every place of someone's dungeon",
  description: 'Under fog, only the places visited.',
  request: FormatQuery,
  service: watchingMap,
  answer: { schema: GameMap, text: 'The map and its key.' },
  refusals: ['not_found'],
});

/** It has no one answer, so it is no Operation, and only a server has it. */
export const WATCH_EVENTS = {
  operationId: 'watchEvents',
  url: '/watch/:key/events',
  tag: 'dungeon',
  summary: "Follow someone's game",
  description:
    'Server-sent events: a `state` now and after each change, with the turn as its id and a `WatchedState` as its data. ' +
    'A slow reader skips to the latest. The stream ends when the game does, or is deleted.',
  request: EventsQuery,
  statuses: { 200: 'The stream.', 204: '`Last-Event-ID` is the last turn of a game that is over.' },
} as const;
