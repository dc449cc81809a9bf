import type { CreateGameRequest, MoveRequest } from '../../../schemas/session.ts';
import type { Settings } from '../../core/dungeon/dungeon.ts';
import type { Command } from '../../core/dungeon/game.ts';
import { invalid } from '../../core/problem.ts';
import { operation, say } from '../../core/sentence.ts';
import { quote } from '../../core/wording.ts';
import { type Fields, parseForm } from '../input/form.ts';
import { randomSeed } from '../seed.ts';

export function settingsOf(request: CreateGameRequest): Settings {
  const {
    rows,
    cols,
    wrapping,
    interconnectivity,
    treasurePercent,
    monsters,
    mode,
    fog,
    seed = randomSeed(),
  } = request;
  return { rows, cols, wrapping, interconnectivity, treasurePercent, monsters, mode, fog, seed };
}

export function fieldOfMoves(text: string): 'direction' | 'directions' {
  return /[,\s]/.test(text) ? 'directions' : 'direction';
}

/** `curl -d N -d turn=3` joins a form to a bare body. */
function bareAndForm(text: string): [bare: string, form: Fields] {
  const [bare, ...form] = text.trim().split('&');
  return [bare.replace(/^(['"])(.*)\1$/, '$2'), parseForm(form.join('&'))];
}

/** A bare body is one move or several. */
export function movesFromText(text: string): Fields {
  if (text.length === 1) return { direction: text };
  const [moves, fields] = bareAndForm(text);
  if (/^(shoot\b|[nsew] ?\d$)/i.test(moves))
    throw invalid(say`${quote(moves)} is no move; a shot such as N2 goes to ${operation('shootArrow')}`, {
      pointer: '/direction',
    });
  if ('direction' in fields || 'directions' in fields) throw invalid('give the moves once');
  return { ...fields, [fieldOfMoves(moves)]: moves };
}

/** As in N, N2 or north 2. */
export function aimFromText(text: string): Fields {
  const [aim, fields] = bareAndForm(text);
  const [, direction, distance] = /^([a-z]+)(?:[ \t]*(?:,[ \t]*)?(\d+))?$/i.exec(aim) ?? [];
  if (!direction)
    throw invalid(`a shot is a direction and then a number of caves, such as N2, but this is ${quote(aim)}`);
  if ('direction' in fields || (distance && 'distance' in fields))
    throw invalid('give the direction and the distance once');
  return { ...fields, direction, ...(distance && { distance }) };
}

export function commandsOf({ direction, directions }: Pick<MoveRequest, 'direction' | 'directions'>): Command[] {
  if (direction && directions) throw invalid('give direction or directions, not both', { pointer: '/directions' });
  const commands = directions ?? (direction && [direction]);
  if (commands) return commands;
  throw invalid('direction is missing; give N, S, E, W or Q', { pointer: '/direction' });
}
