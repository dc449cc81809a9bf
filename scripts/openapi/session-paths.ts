import {
  CreateSessionRequest,
  FormatQuery,
  GameHint,
  GameLog,
  GameMap,
  GameState,
  MoveRequest,
  SessionParams,
  StateQuery,
} from '../../schemas/session.ts';
import type { Json } from './json-schema.ts';
import { type Operation, operation } from './operation.ts';

const state = {
  schema: GameState,
  text: 'The map and its key, the player, their treasure and the possible moves.',
  svg: true,
};
const ofGame = { tag: 'dungeon', path: SessionParams, fields: FormatQuery, errors: [404] } satisfies Partial<Operation>;

export const sessionPaths: Json = {
  '/sessions': {
    post: operation({
      operationId: 'createSession',
      tag: 'dungeon',
      summary: 'Start a game',
      description: 'As text, the first line is `id: ` and the id, and the last is the curl line for a first move.',
      fields: CreateSessionRequest,
      body: { required: false, json: { name: 'Ada', rows: 4, cols: 5, wrapping: true, interconnectivity: 4 } },
      answer: { ...state, status: 201, headers: { Location: "The game's path." } },
      errors: [422],
    }),
  },
  '/sessions/{id}/move': {
    post: operation({
      ...ofGame,
      operationId: 'movePlayer',
      summary: 'Make a move, or several',
      description: 'Moves on one game apply one at a time, and none that got a 200 is lost.',
      fields: MoveRequest,
      body: {
        required: false,
        json: { direction: 'N' },
        text: { description: 'A move, or several with commas between.', example: 'N' },
      },
      answer: state,
      errors: [404, 409],
    }),
  },
  '/sessions/{id}': {
    get: operation({
      ...ofGame,
      operationId: 'getSession',
      summary: 'Look at a game',
      description: "Looking doesn't put off its expiry.",
      fields: StateQuery,
      answer: state,
    }),
    delete: operation({
      ...ofGame,
      operationId: 'deleteSession',
      summary: 'Delete a game',
      description: 'Its id is 404 from then on.',
    }),
  },
  '/sessions/{id}/map': {
    get: operation({
      ...ofGame,
      operationId: 'getMap',
      summary: 'Get every place of the dungeon',
      description: 'Under fog, only the places visited.',
      answer: { schema: GameMap, text: 'The map and its key.', svg: true },
    }),
  },
  '/sessions/{id}/hint': {
    get: operation({
      ...ofGame,
      operationId: 'getHint',
      summary: 'Get a shortest way to the end',
      description: 'Under fog it is refused until the game is over.',
      answer: { schema: GameHint, text: 'One sentence.', svg: false },
      errors: [404, 409],
    }),
  },
  '/sessions/{id}/log': {
    get: operation({
      ...ofGame,
      operationId: 'getLog',
      summary: 'List the moves made',
      description: 'With the seed and the settings, enough to replay the game.',
      answer: { schema: GameLog, text: 'One line a move.', svg: false },
    }),
  },
};
