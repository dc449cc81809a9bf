import type { z } from 'zod';
import type { TextFormat } from '../../schemas/formats.ts';
import { isObject } from '../../schemas/point.ts';
import {
  Aim,
  FormatQuery,
  type GameHint,
  type GameLog,
  type GameMap,
  Moves,
  CreateGameRequest as Schema,
  StateQuery,
} from '../../schemas/session.ts';
import { type Action, newGame, play } from '../core/dungeon/game.ts';
import { generateLayout } from '../core/dungeon/generate.ts';
import { recordOf } from '../core/dungeon/record.ts';
import type { PlayerState } from '../core/dungeon/state.ts';
import { hintFor } from '../core/dungeon/view.ts';
import { hintFormats, logFormats, mapFormats, stateFormats } from '../services/dungeon/formats.ts';
import { aimFromText, commandsOf, fieldOfMoves, settingsOf } from '../services/dungeon/read-request.ts';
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
  /** Along that passage, at the cave that is `distance` caves away: 1 to 5, and 1 unless set. */
  shoot<Chosen extends TextFormat = 'json'>(
    direction: string,
    distance?: number,
    options?: StateOptions<Chosen>,
  ): Formatted<PlayerState, Chosen>;
  /** The aim may also be one value: "N2", or the route's fields. */
  shoot<Chosen extends TextFormat = 'json'>(
    aim: string | { direction: string; distance?: number },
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

  function act(actions: Action[], options: unknown): unknown {
    const { drawing, format } = stateOptions(options);
    const progress = play(game, actions, Infinity);
    const applied = progress.turn - game.progress.turn;
    game = { world: game.world, progress };
    moves += recordOf(actions.slice(0, applied), progress);
    return answerOf(stateFormats, { game, drawing, applied, shot: progress.hunt?.shot?.result }, format, context);
  }

  const played: Record<keyof Game, (...given: never[]) => unknown> = {
    move(given: unknown, options: unknown) {
      const field = typeof given === 'string' ? fieldOfMoves(given) : Array.isArray(given) ? 'directions' : 'direction';
      return act(commandsOf(validate(Moves, { [field]: given })), options);
    },
    shoot(aim: unknown, second: unknown, third: unknown) {
      if (second !== undefined && !isObject(second))
        return act([validate(Aim, { direction: aim, distance: second })], third);
      return act([validate(Aim, typeof aim === 'string' ? aimFromText(aim) : fieldsOf(aim))], second ?? third);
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
