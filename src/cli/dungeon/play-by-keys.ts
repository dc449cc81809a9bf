import type { Key } from 'node:readline';
import type { GameState } from '../../../schemas/session.ts';
import { RULES_OF_THE_HUNT } from '../../core/dungeon/describe.ts';
import { LONGEST_SHOT } from '../../core/dungeon/hunt.ts';
import { counted, inShell } from '../../core/wording.ts';
import { type Client, CommandError } from '../client.ts';
import { INTERRUPTED, openTerminal } from '../terminal.ts';
import { openKeyboard } from './keyboard.ts';
import { type Scene, sceneAfter, screenOf } from './screen.ts';
import { lookAt, startGame, takeTurn } from './turns.ts';

const ARROW_KEYS = new Map(Object.entries({ up: 'N', down: 'S', right: 'E', left: 'W' }));
const LETTER_KEYS = new Map(Object.entries({ n: 'N', s: 'S', e: 'E', w: 'W', q: 'Q', h: 'hint' }));
const HELP = {
  walk: ['Move: ←↑↓→   Hint: H   Quit: Q'],
  hunt: ['Move: ←↑↓→   Help: ?   Quit: Q', `Shoot: Shift+←↑↓→, or 1-${LONGEST_SHOT} then ←↑↓→`],
  rules: [...RULES_OF_THE_HUNT, 'To shoot 2 caves away, press 2 and then a direction. Without fog, H hints.'],
  over: ['R: new dungeon   A: this one   Q: leave'],
};
const SLOW_MS = 700;

interface Table {
  state: GameState;
  /** The distance of a shot that still needs its direction. */
  aim?: number;
  /** In place of the help. */
  remark?: string[];
  leaves?: true;
}

const capitalised = (text: string): string => text.replace(/^(?!http)./, (first) => first.toUpperCase());

function footerOf({ state, aim, remark }: Table, { url }: Client): string[] {
  if (remark || state.status !== 'playing') return remark ?? HELP.over;
  if (aim !== undefined)
    return [`Aiming ${counted(aim, 'cave')} away. Which direction?`, 'Any other key lowers the bow.'];
  const [first, ...rest] = state.settings.monsters ? HELP.hunt : HELP.walk;
  return [url ? `${first}   Id, watch key: I` : first, ...rest];
}

async function act(client: Client, state: GameState, line: string): Promise<Table> {
  // With the turn, a key that is pressed again after a lost answer acts once, and none acts on a game that has moved on.
  const { state: next, remark = '', refused } = await takeTurn(client, state.id, line, state.turn);
  if (next) return { state: next };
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
  if (name === 'i' && client.url) return { state, remark: waysBack(client, state) };
  if (state.settings.monsters) {
    const distance = aim ?? (shift && ARROW_KEYS.has(name) ? 1 : undefined);
    if (distance !== undefined && line && 'NSEW'.includes(line)) return act(client, state, `shoot ${line} ${distance}`);
    // One that is too far is refused with its direction, which would otherwise be a move.
    if (/^\d$/.test(name)) return { state, aim: Number(name) };
    if (sequence === '?') return { state, remark: HELP.rules };
  }
  return line && aim === undefined ? act(client, state, line) : { state };
}

/** For a game on a server. */
function waysBack({ url }: Client, { id, status, watchKey }: GameState): string[] {
  if (!url || status !== 'playing') return [];
  const watch = watchKey ? [`To watch:  mazeway watch ${watchKey} --url ${inShell(url)}`] : [];
  return [`To resume: mazeway play --resume ${id} --url ${inShell(url)}`, ...watch];
}

/** The bow stays drawn, or the same key would then walk where it was meant to shoot. */
function afterFailure(table: Table, error: unknown): Table {
  if (!(error instanceof CommandError) || error.status === 404) throw error;
  const again = table.aim === undefined ? 'Press the key again' : 'Still aiming: press the direction again';
  return { ...table, remark: [capitalised(error.message), `${again} to retry, or Ctrl-C to leave.`] };
}

export async function playByKeys(client: Client, first: GameState): Promise<void> {
  const [terminal, keyboard] = [openTerminal('top'), openKeyboard()];
  let table: Table = { state: first };
  let scene: Scene | undefined;
  const show = (footer: string[]): void => {
    const next = sceneAfter(scene, table.state, footer);
    scene = next;
    terminal.show((size) => screenOf(next, size));
  };
  // Without monsters there is nothing to try again for.
  const isDone = (): boolean => table.leaves || (table.state.status !== 'playing' && !table.state.settings.monsters);

  let waiting: NodeJS.Timeout | undefined;
  async function next(): Promise<Table> {
    const key = await keyboard.next();
    let wasSlow = false;
    waiting = setTimeout(() => {
      wasSlow = true;
      show(['Waiting for the server…']);
    }, SLOW_MS);
    const after = await pressed(client, table, key).catch((error: unknown) => afterFailure(table, error));
    clearTimeout(waiting);
    // Keys pressed meanwhile were pressed blind.
    if (wasSlow) keyboard.forget();
    return after;
  }
  try {
    while (!isDone()) {
      show(footerOf(table, client));
      const after = await Promise.race([keyboard.interrupted, next()]);
      if (!after && table.state.status === 'playing') process.exitCode = INTERRUPTED;
      if (!after) break;
      if (after.state.id !== table.state.id) scene = undefined;
      table = after;
    }
  } finally {
    clearTimeout(waiting);
    show([]);
    keyboard.close();
    terminal.close();
  }
  for (const line of waysBack(client, table.state)) console.log(line);
}
