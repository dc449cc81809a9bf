import type { CreateGameRequest, MoveRequest } from '../../../schemas/session.ts';
import type { Settings } from '../../core/dungeon/dungeon.ts';
import type { Command } from '../../core/dungeon/game.ts';
import { invalid } from '../../core/problem.ts';
import { type Fields, parseForm } from '../input/form.ts';
import { randomSeed } from '../seed.ts';

export function settingsOf(request: CreateGameRequest): Settings {
  const { rows, cols, wrapping, interconnectivity, treasurePercent, mode, fog, seed = randomSeed() } = request;
  return { rows, cols, wrapping, interconnectivity, treasurePercent, mode, fog, seed };
}

export function fieldOfMoves(text: string): 'direction' | 'directions' {
  return /[,\s]/.test(text) ? 'directions' : 'direction';
}

/** A bare body is one move or several. `curl -d N -d turn=3` joins a form to it. */
export function movesFromText(text: string): Fields {
  if (text.length === 1) return { direction: text };
  const [moves, ...form] = text.trim().split('&');
  const fields = parseForm(form.join('&'));
  if ('direction' in fields || 'directions' in fields) throw invalid('give the moves once');
  return { ...fields, [fieldOfMoves(moves)]: moves.replace(/^(['"])(.*)\1$/, '$2') };
}

export function commandsOf({ direction, directions }: Pick<MoveRequest, 'direction' | 'directions'>): Command[] {
  if (direction && directions) throw invalid('give direction or directions, not both', { pointer: '/directions' });
  const commands = directions ?? (direction && [direction]);
  if (commands) return commands;
  throw invalid('direction is missing; give N, S, E, W or Q', { pointer: '/direction' });
}
