import {
  CreateSessionRequest,
  FormatQuery,
  GameHint,
  GameLog,
  GameMap,
  GameState,
  MoveRequest,
  ShootRequest,
  StateQuery,
} from '../schemas/session.ts';
import { aimFromText, movesFromText } from '../src/services/dungeon/read-request.ts';
import {
  creating,
  deleting,
  hinting,
  logging,
  looking,
  mapping,
  moving,
  shooting,
} from '../src/services/dungeon/sessions.ts';
import { stored } from './operation.ts';

const state = { schema: GameState, text: 'The map and its key, what happened, the score and the possible moves.' };

export const createSession = stored({
  method: 'POST',
  url: '/sessions',
  tag: 'dungeon',
  summary: 'Start a game',
  description:
    'As text, the first line is `id: ` and the id, a later one links to a page for watchers, and the last is the curl line for a first move.',
  request: CreateSessionRequest,
  service: creating,
  body: {
    required: false,
    // The seed is one that makes the examples of a move and a shot work.
    example: { name: 'Ada', rows: 4, cols: 5, wrapping: true, interconnectivity: 4, monsters: 1, seed: '7' },
    text: { instead: 'name=Ada&rows=4' },
  },
  answer: {
    ...state,
    status: 201,
    headers: { Location: { about: "The game's path.", of: ({ id }) => `/sessions/${id}` } },
  },
  refusals: ['impossible', 'gave_up'],
  command: {
    words: ['play'],
    about: 'Play the dungeon: by keys in a terminal, or one move a line from a pipe.',
    examples: ['--monsters 3 --fog', '--name Ada --seed 1', '--rows 7 --cols 7 --wrapping --interconnectivity 7 --fog'],
    without: ['drawing', 'format'],
    plays: true,
  },
});

export const movePlayer = stored({
  method: 'POST',
  url: '/sessions/:id/move',
  tag: 'dungeon',
  summary: 'Make a move, or several',
  description: 'Moves on one game apply one at a time, and none that got a 200 is lost.',
  request: MoveRequest,
  service: moving,
  body: {
    required: false,
    example: { direction: 'W' },
    text: { about: 'A move, or several with commas between.', example: 'W', read: movesFromText },
    list: 'directions',
  },
  answer: state,
  refusals: ['not_found', 'blocked', 'game_over', 'stale_turn', 'turn_limit'],
});

export const shootArrow = stored({
  method: 'POST',
  url: '/sessions/:id/shoot',
  tag: 'dungeon',
  summary: 'Shoot an arrow',
  description:
    "It takes a turn and an arrow. The arrow follows a tunnel's bends, flies straight through a cave or else drops there, " +
    'and hits only in the cave at exactly that distance. Races and retries are as for moves.',
  request: ShootRequest,
  service: shooting,
  body: {
    required: false,
    example: { direction: 'W', distance: 2 },
    text: { about: 'The direction, and then the distance.', example: 'W2', read: aimFromText },
  },
  answer: state,
  refusals: ['not_found', 'blocked', 'no_arrows', 'game_over', 'stale_turn', 'turn_limit'],
});

export const getSession = stored({
  method: 'GET',
  url: '/sessions/:id',
  tag: 'dungeon',
  summary: 'Look at a game',
  description: "Looking doesn't put off its expiry.",
  request: StateQuery,
  service: looking,
  answer: state,
  refusals: ['not_found'],
});

export const deleteSession = stored({
  method: 'DELETE',
  url: '/sessions/:id',
  tag: 'dungeon',
  summary: 'Delete a game',
  description: 'Its id is 404 from then on.',
  request: FormatQuery,
  service: deleting,
  refusals: ['not_found'],
});

export const getMap = stored({
  method: 'GET',
  url: '/sessions/:id/map',
  tag: 'dungeon',
  summary: 'Get every place of the dungeon',
  description: 'Under fog, only the places visited.',
  request: FormatQuery,
  service: mapping,
  answer: { schema: GameMap, text: 'The map and its key.' },
  refusals: ['not_found'],
});

export const getHint = stored({
  method: 'GET',
  url: '/sessions/:id/hint',
  tag: 'dungeon',
  summary: 'Get a shortest way to the end',
  description: 'It ignores monsters. Under fog it is refused until the game is over.',
  request: FormatQuery,
  service: hinting,
  answer: { schema: GameHint, text: 'One sentence.' },
  refusals: ['not_found', 'hidden_by_fog'],
});

export const getLog = stored({
  method: 'GET',
  url: '/sessions/:id/log',
  tag: 'dungeon',
  summary: 'List the moves and shots made',
  description: 'It is enough to replay the game. Under fog, the seed is null until the game is over.',
  request: FormatQuery,
  service: logging,
  answer: { schema: GameLog, text: 'One line a turn.' },
  refusals: ['not_found'],
});
