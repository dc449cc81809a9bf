// What a player asks of a game, here or on a server.
import type { GameState } from '../../../schemas/session.ts';
import { asJson, type Client, type Order, refusalOf, textOf } from '../client.ts';

/** What one line or key led to: a new state, a hint, or a refusal. */
export interface Turn {
  state?: GameState;
  remark?: string;
  refused?: boolean;
}

const LINES = 'a line is a move (N, S, E, W or Q), several with commas between, a shot such as "shoot N 2", or "hint"';

async function stateAfter(client: Client, order: Order): Promise<GameState> {
  const answer = await client.send({ ...order, options: asJson(order.options) });
  if (answer.status >= 300) throw refusalOf(answer);
  return JSON.parse(textOf(answer));
}

export function startGame(client: Client, settings: URLSearchParams): Promise<GameState> {
  return stateAfter(client, { operation: 'createSession', options: settings });
}

export function lookAt(client: Client, id: string): Promise<GameState> {
  return stateAfter(client, { operation: 'getSession', id });
}

function orderOf(line: string, turn?: number): Order {
  if (/^h(int)?$/i.test(line)) return { operation: 'getHint' };
  const options = asJson(new URLSearchParams(turn === undefined ? {} : { turn: String(turn) }));
  const [, aim] = /^shoot\b\s*(.*)$/i.exec(line) ?? [];
  return { operation: aim === undefined ? 'movePlayer' : 'shootArrow', options, body: aim ?? line };
}

/** `line` is moves, "hint", or as in "shoot N 2". A wrong one is part of the game. Any other refusal is thrown. */
export async function takeTurn(client: Client, id: string, line: string, turn?: number): Promise<Turn> {
  if (/^([nsew] ?\d|help|\?)$/i.test(line)) return { remark: LINES, refused: true };
  const order = { ...orderOf(line, turn), id };
  const answer = await client.send(order);
  if (answer.status === 400 || answer.status === 409) return { remark: refusalOf(answer).message, refused: true };
  if (answer.status !== 200) throw refusalOf(answer);
  return order.operation === 'getHint' ? { remark: textOf(answer).trimEnd() } : { state: JSON.parse(textOf(answer)) };
}
