import type { z } from 'zod';
import type { TextFormat } from '../../schemas/formats.ts';
import {
  FormatQuery,
  type GameHint,
  type GameLog,
  type GameMap,
  Moves,
  CreateGameRequest as Schema,
  StateQuery,
} from '../../schemas/session.ts';
import { newGame, play } from '../core/dungeon/game.ts';
import { generateLayout } from '../core/dungeon/generate.ts';
import type { PlayerState } from '../core/dungeon/state.ts';
import { hintFor } from '../core/dungeon/view.ts';
import { hintFormats, logFormats, mapFormats, stateFormats } from '../services/dungeon/formats.ts';
import { commandsOf, fieldOfMoves, settingsOf } from '../services/dungeon/read-request.ts';
import { validate } from '../services/input/validate.ts';
import type { Formats } from '../services/service.ts';
import { answerOf, type Formatted } from './answer.ts';
import { contextOf, fieldsOf } from './request.ts';

export type CreateGameRequest = z.input<typeof Schema>;

type WithoutPicture = Exclude<TextFormat, 'svg'>;

interface StateOptions<Chosen> {
  /** Whether the state has the picture. Unless set, as `createGame` was told. */
  drawing?: boolean;
  format?: Chosen;
}

export interface Game {
  /** N, S, E, W or Q, or a list of them. If one is refused, none is made. */
  move<Chosen extends TextFormat = 'json'>(
    moves: string | readonly string[],
    options?: StateOptions<Chosen>,
  ): Formatted<PlayerState, Chosen>;
  state<Chosen extends TextFormat = 'json'>(options?: StateOptions<Chosen>): Formatted<PlayerState, Chosen>;
  /** Every place; under fog, those visited. */
  map<Chosen extends TextFormat = 'json'>(options?: { format?: Chosen }): Formatted<GameMap, Chosen>;
  /** A shortest way to the end. Under fog it is refused until the game is over. */
  hint<Chosen extends WithoutPicture = 'json'>(options?: { format?: Chosen }): Formatted<GameHint, Chosen>;
  log<Chosen extends WithoutPicture = 'json'>(options?: { format?: Chosen }): Formatted<GameLog, Chosen>;
}

/** Starts a dungeon game. A seed gives the same dungeon as it does on a server. */
export function createGame(request: CreateGameRequest = {}): Game {
  const checked = validate(Schema, fieldsOf(request));
  const settings = settingsOf(checked);
  const context = contextOf();
  let game = newGame({ name: checked.name, settings, layout: generateLayout(settings) });
  let moves = '';

  const stateOptions = (options: unknown = {}): StateQuery =>
    validate(StateQuery, { drawing: checked.drawing, ...fieldsOf(options) });
  const formatted = <Result>(formats: Formats<Result, unknown>, result: Result, options: unknown = {}): unknown =>
    answerOf(formats, result, validate(FormatQuery, fieldsOf(options)).format, context);

  const played: Record<keyof Game, (...given: never[]) => unknown> = {
    move(given: unknown, options: unknown) {
      const { drawing, format } = stateOptions(options);
      const field = typeof given === 'string' ? fieldOfMoves(given) : Array.isArray(given) ? 'directions' : 'direction';
      const commands = commandsOf(validate(Moves, { [field]: given }));
      const progress = play(game, commands, Infinity);
      const applied = progress.turn - game.progress.turn;
      game = { world: game.world, progress };
      moves += commands.slice(0, applied).join('');
      return answerOf(stateFormats, { game, drawing, applied }, format, context);
    },
    state(options: unknown) {
      const { drawing, format } = stateOptions(options);
      return answerOf(stateFormats, { game, drawing }, format, context);
    },
    map: (options: unknown) => formatted(mapFormats, { game }, options),
    hint: (options: unknown) => formatted(hintFormats, hintFor(game), options),
    log: (options: unknown) => formatted(logFormats, { game, moves }, options),
  };
  return played as Game;
}
