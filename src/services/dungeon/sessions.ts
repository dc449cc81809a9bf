// Games that a store keeps, each under an id.
import type {
  CreateSessionRequest,
  FormatQuery,
  GameHint,
  GameLog,
  GameMap,
  GameState,
  MoveRequest,
  StateQuery,
} from '../../../schemas/session.ts';
import { describeState } from '../../core/dungeon/describe.ts';
import type { Heading } from '../../core/dungeon/dungeon.ts';
import { type Game, newGame } from '../../core/dungeon/game.ts';
import { hintFor } from '../../core/dungeon/view.ts';
import type { GameStore, Stored } from '../../store/store.ts';
import { randomId } from '../seed.ts';
import type { Formats } from '../service.ts';
import type { StoreContext, StoreService } from '../stores.ts';
import {
  hintFormats,
  logFormats,
  mapFormats,
  type Played,
  playerStateOf,
  type Shown,
  stateFormats,
} from './formats.ts';
import { type MakeMoves, moveMaker, noSuchGame } from './moves.ts';
import { settingsOf } from './read-request.ts';

/** One for each store. */
export interface Games {
  store: GameStore;
  move: MakeMoves;
}

export interface Session extends Shown, Stored {
  id: string;
  /** For a new game: its address, for the curl line. */
  url?: string;
}

export function gamesIn(store: GameStore, maxTurns: number): Games {
  return { store, move: moveMaker(store, maxTurns) };
}

async function load({ games, id }: StoreContext): Promise<Stored> {
  const stored = await games.store.read(id);
  if (stored) return stored;
  throw noSuchGame(id);
}

const sessionFormats: Formats<Session, GameState> = {
  ...stateFormats,
  json(session) {
    const { status, turn, settings, player, location, start, end, drawing, applied } = playerStateOf(session);
    const expiresAt = new Date(session.expiresAt).toISOString();
    return { id: session.id, status, turn, expiresAt, settings, player, location, start, end, drawing, applied };
  },
  text(session, writer) {
    const { id, url } = session;
    const state = playerStateOf(session);
    if (url) writer.lines([`id: ${id}`, '']);
    writer.lines(describeState(state));
    if (url) writer.lines(['', `curl ${url}/move -d ${state.location.exits[0]}`]);
  },
};

export const creating: StoreService<CreateSessionRequest, Session, GameState> = {
  async serve(request, { games, origin, dig, admit }) {
    const settings = settingsOf(request);
    const game = newGame({ name: request.name, settings, layout: await dig(settings) });
    admit(settings.rows * settings.cols);
    const id = randomId();
    const expiresAt = await games.store.create(id, game);
    return { id, game, expiresAt, drawing: request.drawing, url: `${origin()}/sessions/${id}` };
  },
  formats: sessionFormats,
};

export const moving: StoreService<MoveRequest, Session, GameState> = {
  async serve(request, { games, id, admit }) {
    const { game, expiresAt, applied } = await games.move(id, request, admit);
    return { id, game, expiresAt, drawing: request.drawing, applied };
  },
  formats: sessionFormats,
};

export const looking: StoreService<StateQuery, Session, GameState> = {
  serve: async ({ drawing }, context) => ({ id: context.id, ...(await load(context)), drawing }),
  formats: sessionFormats,
};

export const mapping: StoreService<FormatQuery, { game: Game }, GameMap> = {
  serve: (_, context) => load(context),
  formats: mapFormats,
};

export const hinting: StoreService<FormatQuery, Heading[], GameHint> = {
  serve: async (_, context) => hintFor((await load(context)).game),
  formats: hintFormats,
};

export const logging: StoreService<FormatQuery, Played, GameLog> = {
  async serve(_, context) {
    const { game } = await load(context);
    const moves = await context.games.store.moves(context.id, 0, game.progress.turn);
    if (moves.length < game.progress.turn) throw noSuchGame(context.id);
    return { game, moves };
  },
  formats: logFormats,
};

export const deleting: StoreService<FormatQuery, void, never> = {
  async serve(_, { games, id }) {
    if (!(await games.store.delete(id))) throw noSuchGame(id);
  },
};
