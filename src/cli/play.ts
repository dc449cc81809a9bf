import { on } from 'node:events';
import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import type { GameState } from '../../schemas/session.ts';
import { describeState } from '../core/dungeon/describe.ts';
import { asJson, type Client, refusalOf, textOf } from './client.ts';
import { connect } from './connect.ts';
import { fitted, screenOf } from './screen.ts';

const KEYS: Record<string, string> = {
  up: 'N',
  down: 'S',
  right: 'E',
  left: 'W',
  n: 'N',
  s: 'S',
  e: 'E',
  w: 'W',
  q: 'Q',
  h: 'hint',
};
const KEY_HELP = 'Arrow keys or N, S, E, W to move; H for a hint; Q to quit.';
const CLEAR = '\x1b[H\x1b[J';
const INTERRUPTED = 130;

/** What one line or key led to: a new state, a hint, or a refusal. */
interface Turn {
  state?: GameState;
  remark?: string;
  refused?: boolean;
}

type Act = (command: string) => Promise<Turn>;

export async function play(options: URLSearchParams, url?: string): Promise<void> {
  const client = await connect(url);
  try {
    const created = await client.send({ operation: 'createSession', options: asJson(options) });
    if (created.status !== 201) throw refusalOf(created);
    const first: GameState = JSON.parse(textOf(created));
    const player = process.stdin.isTTY && process.stdout.isTTY ? playByKeys : playByLines;
    await player(first, (command) => act(client, first.id, command));
  } finally {
    await client.close();
  }
}

/** A wrong move is part of the game. Any other refusal ends it. */
async function act(client: Client, id: string, command: string): Promise<Turn> {
  const isHint = /^h(int)?$/i.test(command);
  const answer = await client.send(
    isHint ? { operation: 'getHint', id } : { operation: 'movePlayer', id, options: asJson(), body: command },
  );
  if (answer.status === 400 || answer.status === 409) return { remark: refusalOf(answer).message, refused: true };
  if (answer.status !== 200) throw refusalOf(answer);
  return isHint ? { remark: textOf(answer).trimEnd() } : { state: JSON.parse(textOf(answer)) };
}

async function playByLines(first: GameState, act: Act): Promise<void> {
  console.log(describeState(first).join('\n'));
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim() === '') continue;
    const { state, remark, refused } = await act(line.trim());
    if (refused) console.error(`mazeway: ${remark}`);
    else console.log(`\n${state ? describeState(state).join('\n') : remark}`);
    if (state && state.status !== 'playing') break;
  }
  process.stdin.destroy();
}

async function playByKeys(first: GameState, act: Act): Promise<void> {
  const { stdin, stdout, env } = process;
  let state = first;
  let footer = KEY_HELP;
  const draw = (): void => {
    const size = { columns: stdout.columns || 80, rows: stdout.rows || 24 };
    stdout.write(
      `${CLEAR}${screenOf(state, size, !env.NO_COLOR && env.TERM !== 'dumb')}\n${footer && `\n${fitted(footer, size.columns)}\n`}`,
    );
  };

  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  stdout.on('resize', draw);
  try {
    draw();
    for await (const [, key] of on(stdin, 'keypress') as AsyncIterable<[string, Key]>) {
      if (key.ctrl && (key.name === 'c' || key.name === 'd')) {
        process.exitCode = INTERRUPTED;
        return;
      }
      if (!Object.hasOwn(KEYS, key.name ?? '')) continue;
      const result = await act(KEYS[key.name ?? '']);
      state = result.state ?? state;
      const isOver = state.status !== 'playing';
      footer = isOver ? '' : (result.remark?.replace(/^./, (first) => first.toUpperCase()) ?? KEY_HELP);
      draw();
      if (isOver) return;
    }
  } finally {
    stdout.off('resize', draw);
    stdin.setRawMode(false).pause();
  }
}
