import { randomBytes } from 'node:crypto';
import type { Format } from '../../../schemas/fields.ts';
import type { CreateSessionRequest, MoveRequest, StateQuery } from '../../../schemas/session.ts';
import { newGame } from '../../core/dungeon/game.ts';
import type { GameStore, Stored } from '../../store/store.ts';
import type { Answer } from '../../wire/answer.ts';
import type { RunTask } from '../../workers/tasks.ts';
import { randomSeed } from '../seed.ts';
import { moveMaker, noSuchGame } from './moves.ts';
import { type Presentation, presentHint, presentState } from './present.ts';

/** Who is asking. */
export interface Caller {
  format: Format;
  /** Runs work that may be large, for as long as this caller stays. */
  run: RunTask;
}

export interface Sessions {
  create(request: CreateSessionRequest, caller: Caller, origin: string): Promise<Answer>;
  move(id: string, request: MoveRequest, caller: Caller): Promise<Answer>;
  state(id: string, query: StateQuery, caller: Caller): Promise<Answer>;
  map(id: string, caller: Caller): Promise<Answer>;
  hint(id: string, caller: Caller): Promise<Answer>;
  log(id: string, caller: Caller): Promise<Answer>;
  remove(id: string): Promise<void>;
}

const ID_BYTES = 16;

export function createSessions(store: GameStore, maxTurns: number): Sessions {
  const makeMoves = moveMaker(store, maxTurns);

  async function load(id: string): Promise<Stored> {
    const stored = await store.read(id);
    if (stored) return stored;
    throw noSuchGame(id);
  }

  /** A large picture is drawn on a worker. If none is free it is drawn here, since a change that was made must be answered. */
  function present(id: string, stored: Stored, how: Presentation, run: RunTask): Answer | Promise<Answer> {
    if (how.format !== 'svg') return presentState(id, stored, how);
    return run('presentMap', { game: stored.game, format: 'svg' }).catch(() => presentState(id, stored, how));
  }

  return {
    async create({ name, drawing, format: _, seed, ...chosen }, { format, run }, origin) {
      const settings = { ...chosen, seed: seed ?? randomSeed() };
      const game = newGame({ name, settings, layout: await run('digDungeon', settings) });
      const id = randomBytes(ID_BYTES).toString('hex');
      const expiresAt = await store.create(id, game);
      const answer = await present(id, { game, expiresAt }, { format, drawing, origin }, run);
      return { ...answer, status: 201, headers: { location: `/sessions/${id}` } };
    },
    async move(id, request, { format, run }) {
      const moved = await makeMoves(id, request);
      return present(id, moved, { format, drawing: request.drawing, applied: moved.applied }, run);
    },
    state: async (id, { drawing }, { format, run }) => present(id, await load(id), { format, drawing }, run),
    map: async (id, { format, run }) => run('presentMap', { game: (await load(id)).game, format }),
    hint: async (id, { format }) => presentHint((await load(id)).game, format),
    async log(id, { format, run }) {
      const { game } = await load(id);
      const moves = await store.moves(id, 0, game.progress.turn);
      if (moves.length < game.progress.turn) throw noSuchGame(id);
      return run('presentLog', { game, moves, format });
    },
    async remove(id) {
      if (!(await store.delete(id))) throw noSuchGame(id);
    },
  };
}
