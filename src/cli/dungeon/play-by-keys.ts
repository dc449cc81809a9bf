import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import type { GameState } from '../../../schemas/session.ts';
import { RULES_OF_THE_HUNT } from '../../core/dungeon/describe.ts';
import { LONGEST_SHOT } from '../../core/dungeon/hunt.ts';
import { counted } from '../../core/wording.ts';
import { inShell } from '../../wire/terms.ts';
import { type Client, CommandError } from '../client.ts';
import { type Scene, sceneAfter } from './screen.ts';
import { INTERRUPTED, openTerminal } from './terminal.ts';
import { lookAt, startGame, takeTurn } from './turns.ts';

const ARROW_KEYS = new Map(Object.entries({ up: 'N', down: 'S', right: 'E', left: 'W' }));
const LETTER_KEYS = new Map(Object.entries({ n: 'N', s: 'S', e: 'E', w: 'W', q: 'Q', h: 'hint' }));
const HELP = {
  walk: ['Move: arrow keys or N, S, E, W.   Hint: H   Quit: Q'],
  hunt: [
    'Move: arrow keys or N, S, E, W.   Rules: ?   Quit: Q',
    `Shoot: Shift and an arrow key, or 1 to ${LONGEST_SHOT} (the caves) and then a direction.`,
  ],
  over: ['R: a new dungeon   A: this one again   Q: leave'],
};

interface Table {
  state: GameState;
  /** The distance of a shot that still needs its direction. */
  aim?: number;
  /** In place of the help. */
  remark?: string[];
  leaves?: true;
}

const capitalised = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());
const isInterruption = ({ ctrl, name }: Key): boolean => ctrl === true && (name === 'c' || name === 'd');

function footerOf({ state, aim, remark }: Table, { url }: Client): string[] {
  if (aim) return [`Aiming ${counted(aim, 'cave')} away. Which direction? Any other key lowers the bow.`];
  if (remark || state.status !== 'playing') return remark ?? HELP.over;
  const [first, ...rest] = state.settings.monsters ? HELP.hunt : HELP.walk;
  return [url ? `${first}   Id, watch key: I` : first, ...rest];
}

async function act(client: Client, state: GameState, line: string): Promise<Table> {
  // With the turn, a key that is pressed again after a lost answer acts once, and none acts on a game that has moved on.
  const { state: next, remark = '', refused } = await takeTurn(client, state.id, line, state.turn);
  if (next) return { state: { ...next, applied: undefined } };
  const now = refused && client.url ? await lookAt(client, state.id) : state;
  if (now.turn === state.turn) return { state, remark: [capitalised(remark)] };
  return {
    state: now,
    remark: now.status === 'playing' ? ['The game had moved on, so that key did nothing.'] : undefined,
  };
}

async function startAgain(client: Client, { player, settings }: GameState, isSame: boolean): Promise<Table> {
  const chosen = new URLSearchParams(Object.entries(settings).map(([name, value]) => [name, String(value)]));
  chosen.set('name', player.name);
  if (!isSame) chosen.delete('seed');
  return { state: await startGame(client, chosen) };
}

async function pressed(client: Client, { state, aim }: Table, { name = '', shift, sequence }: Key): Promise<Table> {
  if (state.status !== 'playing') {
    if (name === 'r' || name === 'a') return startAgain(client, state, name === 'a');
    return name === 'q' || name === 'escape' ? { state, leaves: true } : { state };
  }
  const line = ARROW_KEYS.get(name) ?? LETTER_KEYS.get(name);
  if (state.settings.monsters) {
    const distance = aim ?? (shift && ARROW_KEYS.has(name) ? 1 : 0);
    if (distance && line && 'NSEW'.includes(line)) return act(client, state, `shoot ${line} ${distance}`);
    if (Number(name) >= 1 && Number(name) <= LONGEST_SHOT) return { state, aim: Number(name) };
    if (sequence === '?') return { state, remark: RULES_OF_THE_HUNT };
  }
  return line && !aim ? act(client, state, line) : { state };
}

/** For a game on a server. */
function waysBack({ url }: Client, { id, status, watchKey }: GameState): string[] {
  if (!url || status !== 'playing') return [];
  const watch = watchKey ? [`To watch:  mazeway watch ${watchKey} --url ${inShell(url)}`] : [];
  return [`To resume: mazeway play --resume ${id} --url ${inShell(url)}`, ...watch];
}

export async function playByKeys(client: Client, first: GameState): Promise<void> {
  const { stdin } = process;
  const terminal = openTerminal();
  let table: Table = { state: first };
  let scene: Scene | undefined;
  const show = (footer: string[]): void => {
    scene = sceneAfter(scene, table.state, footer);
    terminal.show(scene);
  };
  // Without monsters there is nothing to try again for.
  const isDone = (): boolean => table.leaves || (table.state.status !== 'playing' && !table.state.settings.monsters);

  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  // Apart from the other keys, so that it needn't wait for a server that doesn't answer.
  const interrupted = new Promise<undefined>((resolve) =>
    stdin.on('keypress', (_, key: Key) => isInterruption(key) && resolve(undefined)),
  );
  const keys = on(stdin, 'keypress') as AsyncIterator<[string, Key]>;
  async function next(): Promise<Table> {
    const [, key]: [string, Key] = (await keys.next()).value;
    if (key.name === 'i' && client.url && table.state.status === 'playing')
      return { state: table.state, remark: waysBack(client, table.state) };
    return pressed(client, table, key.ctrl ? {} : key).catch((error: unknown) => {
      if (!(error instanceof CommandError)) throw error;
      return {
        state: table.state,
        remark: [capitalised(error.message), 'Press the key again to retry, or Ctrl-C to leave.'],
      };
    });
  }
  try {
    while (!isDone()) {
      show(footerOf(table, client));
      const after = await Promise.race([interrupted, next()]);
      if (!after && table.state.status === 'playing') process.exitCode = INTERRUPTED;
      if (!after) break;
      if (after.state.id !== table.state.id) scene = undefined;
      table = after;
    }
    show([]);
  } finally {
    stdin.setRawMode(false).pause();
    terminal.close();
  }
  for (const line of waysBack(client, table.state)) console.log(line);
}
