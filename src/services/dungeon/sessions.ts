// Games that a store keeps, each under an id.
import type {
  CreateSessionRequest,
  FormatQuery,
  GameHint,
  GameLog,
  GameMap,
  GameState,
  MoveRequest,
  ShootRequest,
  StateQuery,
} from '../../../schemas/session.ts';
import { describeState, RULES_OF_THE_HUNT } from '../../core/dungeon/describe.ts';
import { type Action, type Game, newGame } from '../../core/dungeon/game.ts';
import type { PlayerState } from '../../core/dungeon/state.ts';
import { type Hint, hintFor } from '../../core/dungeon/view.ts';
import { Problem } from '../../core/problem.ts';
import type { GameStore, Stored } from '../../store/store.ts';
import { randomId } from '../seed.ts';
import type { Formats } from '../service.ts';
import type { StoreContext, StoreService } from '../stores.ts';
import { hintFormats, logFormats, mapFormats, type Played, playerStateOf, stateFormats } from './formats.ts';
import { type MakeMoves, moveMaker, noSuchGame } from './moves.ts';
import { commandsOf, settingsOf } from './read-request.ts';
import { type Watched, watchedStateOf } from './watching.ts';

/** One for each store. */
export interface Games {
  store: GameStore;
  move: MakeMoves;
}

export interface Session extends Watched {
  id: string;
  /** For a new game: where the caller reached us, for the curl lines and the link. */
  origin?: string;
}

export function gamesIn(store: GameStore, maxTurns: number): Games {
  return { store, move: moveMaker(store, maxTurns) };
}

function keyIn({ games, id }: StoreContext): string {
  if (id === '') throw new Problem('not_found', 'the id of the game is missing from the URL; is $ID set?');
  return games.store.keyOf(id);
}

async function load(context: StoreContext): Promise<Stored & { key: string }> {
  const key = keyIn(context);
  const stored = await context.games.store.read(key);
  if (stored) return { key, ...stored };
  throw noSuchGame();
}

async function act(actions: Action[], { turn, drawing }: MoveRequest, context: StoreContext): Promise<Session> {
  const key = keyIn(context);
  const { game, expiresAt, applied, shot } = await context.games.move(key, { actions, turn, admit: context.admit });
  return { id: context.id, key, game, expiresAt, drawing, applied, shot };
}

function firstSteps({ id, key, origin }: Session, { settings, location }: PlayerState): string[] {
  const [way] = location.exits;
  return [
    ...(settings.monsters > 0 ? ['', ...RULES_OF_THE_HUNT] : []),
    '',
    `Others can watch at ${origin}/#watch/${key}`,
    '',
    ...(settings.monsters > 0 ? [`curl ${origin}/sessions/${id}/shoot -d ${way}1`] : []),
    `curl ${origin}/sessions/${id}/move -d ${way}`,
  ];
}

const sessionFormats: Formats<Session, GameState> = {
  ...stateFormats,
  json: (session) => ({ id: session.id, ...watchedStateOf(session) }),
  text(session, writer) {
    const state = playerStateOf(session);
    const isNew = session.origin !== undefined;
    if (isNew) writer.lines([`id: ${session.id}`, '']);
    writer.lines(describeState(state));
    if (isNew) writer.lines(firstSteps(session, state));
  },
};

export const creating: StoreService<CreateSessionRequest, Session, GameState> = {
  async serve(request, { games, origin, dig, admit }) {
    const settings = settingsOf(request);
    const game = newGame({ name: request.name, settings, layout: await dig(settings) });
    admit(settings.rows * settings.cols);
    const id = randomId();
    const key = games.store.keyOf(id);
    const expiresAt = await games.store.create(key, game);
    return { id, key, game, expiresAt, drawing: request.drawing, origin: origin() };
  },
  formats: sessionFormats,
};

export const moving: StoreService<MoveRequest, Session, GameState> = {
  serve: (request, context) => act(commandsOf(request), request, context),
  formats: sessionFormats,
};

export const shooting: StoreService<ShootRequest, Session, GameState> = {
  serve: (request, context) => act([{ direction: request.direction, distance: request.distance }], request, context),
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

export const hinting: StoreService<FormatQuery, Hint, GameHint> = {
  serve: async (_, context) => hintFor((await load(context)).game),
  formats: hintFormats,
};

export const logging: StoreService<FormatQuery, Played, GameLog> = {
  async serve(_, context) {
    const { key, game } = await load(context);
    const moves = await context.games.store.moves(key, 0, game.progress.turn);
    if (moves.length < game.progress.turn) throw noSuchGame();
    return { game, moves };
  },
  formats: logFormats,
};

export const deleting: StoreService<FormatQuery, void, never> = {
  async serve(_, context) {
    if (!(await context.games.store.delete(keyIn(context)))) throw noSuchGame();
  },
};
