import { on } from 'node:events';
import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import type { Answer } from '../wire/answer.ts';
import { connect } from './connect.ts';
import { refusalOf } from './run-job.ts';
import { fitted, screenOf } from './screen.ts';
import { type Game, textOf } from './transport.ts';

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

export async function play(options: URLSearchParams, url?: string): Promise<void> {
  const transport = await connect(url);
  try {
    const game = await transport.createGame(options);
    if ('status' in game) throw refusalOf(game);
    await (process.stdin.isTTY && process.stdout.isTTY ? playByKeys(game) : playByLines(game));
  } finally {
    await transport.close();
  }
}

/** A wrong move is part of the game. Any other refusal ends it. */
async function act(game: Game, command: string): Promise<{ state?: string; remark?: string; refused: boolean }> {
  const isHint = /^h(int)?$/i.test(command);
  const answer: Answer = await (isHint ? game.hint() : game.move(command));
  if (answer.status === 400 || answer.status === 409) return { remark: refusalOf(answer).message, refused: true };
  if (answer.status !== 200) throw refusalOf(answer);
  return { [isHint ? 'remark' : 'state']: textOf(answer).trimEnd(), refused: false };
}

async function playByLines(game: Game): Promise<void> {
  console.log(textOf(await game.look()).trimEnd());
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim() === '') continue;
    const { state, remark, refused } = await act(game, line.trim());
    if (refused) console.error(`mazeway: ${remark}`);
    else console.log(`\n${state ?? remark}`);
    if (await game.isOver()) break;
  }
  process.stdin.destroy();
}

async function playByKeys(game: Game): Promise<void> {
  const { stdin, stdout, env } = process;
  let state = textOf(await game.look());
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
      const result = await act(game, KEYS[key.name ?? '']);
      const isOver = await game.isOver();
      state = result.state ?? state;
      footer = isOver ? '' : (result.remark?.replace(/^./, (first) => first.toUpperCase()) ?? KEY_HELP);
      draw();
      if (isOver) return;
    }
  } finally {
    stdout.off('resize', draw);
    stdin.setRawMode(false).pause();
  }
}
