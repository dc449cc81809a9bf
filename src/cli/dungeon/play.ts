import { createInterface } from 'node:readline';
import type { GameState } from '../../../schemas/session.ts';
import { describeState } from '../../core/dungeon/describe.ts';
import { flagOf } from '../../wire/terms.ts';
import { type Client, CommandError } from '../client.ts';
import { connect } from '../connect.ts';
import { playByKeys } from './play-by-keys.ts';
import { lookAt, startGame, takeTurn } from './turns.ts';

export interface PlayOptions {
  url?: string;
  /** The id of a game on that server. */
  resume?: string;
}

export async function play(settings: URLSearchParams, { url, resume }: PlayOptions): Promise<void> {
  const [setting] = settings.keys();
  if (resume === '') throw new CommandError('--resume is empty; give the id of the game');
  if (resume !== undefined && url === undefined)
    throw new CommandError('--resume is for a game on a server; add --url, such as --url http://localhost:3000');
  if (resume !== undefined && setting)
    throw new CommandError(`a game that is resumed keeps its settings; leave out --${flagOf(setting)}`);
  const client = await connect(url);
  try {
    const first = await (resume === undefined ? startGame(client, settings) : lookAt(client, resume));
    await (process.stdin.isTTY && process.stdout.isTTY ? playByKeys : playByLines)(client, first);
  } finally {
    await client.close();
  }
}

async function playByLines(client: Client, first: GameState): Promise<void> {
  if (client.url) console.log(`id: ${first.id}\n`);
  console.log(describeState(first).join('\n'));
  const lines = first.status === 'playing' ? createInterface({ input: process.stdin }) : [];
  for await (const line of lines) {
    if (line.trim() === '') continue;
    const { state, remark, refused } = await takeTurn(client, first.id, line.trim());
    if (refused) console.error(`mazeway: ${remark}`);
    else console.log(`\n${state ? describeState(state).join('\n') : remark}`);
    if (state && state.status !== 'playing') break;
  }
  process.stdin.destroy();
}
