import type { GameHint, GameMap, GameState } from '../schemas/session.ts';
import { apiOf } from './api.ts';
import { arrowOf, type Heading, onPad } from './compass.ts';
import { byId, counted, field, onSubmit, valuesOf } from './dom.ts';
import { paintDungeon, type Scene } from './dungeon-map.ts';
import { Painter } from './painter.ts';

const SAVED_GAME = 'mazeway-game';

function gemsOf({ diamonds, rubies, sapphires }: GameState['player']['treasure']): string {
  const gems = [counted(diamonds, 'diamond'), counted(rubies, 'ruby', 'rubies'), counted(sapphires, 'sapphire')];
  return gems.filter((text) => !text.startsWith('0')).join(', ');
}

function headlineOf({ status, turn, player, location }: GameState): string {
  if (status === 'won') return `${player.name} reached the end in ${counted(turn, 'move')}!`;
  if (status === 'quit') return `${player.name} quit on turn ${turn}`;
  const found = gemsOf(location.pickedUp);
  return `Turn ${turn}: ${player.name} ${found ? `found ${found}!` : `is in a ${location.kind}`}`;
}

/** A browser may forbid storage, and the game then simply isn't resumed. */
function savedGame(id?: string): string | null {
  try {
    if (id) localStorage.setItem(SAVED_GAME, id);
    return localStorage.getItem(SAVED_GAME);
  } catch {
    return null;
  }
}

export function startDungeon(): void {
  const api = apiOf('dungeon');
  const settings = byId<HTMLFormElement>('dungeon-settings');
  const [view, stage, status, treasure, pad, canvas] = ['view', 'stage', 'status', 'treasure', 'pad', 'canvas'].map(
    (name) => byId(`dungeon-${name}`),
  );
  const [hint, quit] = ['hint', 'quit'].map((name) => byId<HTMLButtonElement>(`dungeon-${name}`));
  let scene: Scene<GameState> | undefined;
  /** Everything waits its turn, so that quick key presses are all made, and in order. */
  let queue: Promise<unknown> = Promise.resolve();
  const inTurn = (work: () => Promise<unknown>): void => {
    queue = queue.then(work, work);
  };
  const draw = (): void => scene && paintDungeon(painter, scene);
  const painter = new Painter(canvas as HTMLCanvasElement, draw);

  async function show(state: GameState | undefined, way: Heading[] = []): Promise<void> {
    const map = state && (await api.json<GameMap>({ path: `sessions/${state.id}/map`, cause: stage, aside: true }));
    if (!state || !map) return;
    scene = { state, cells: map.cells, hint: way };
    const isOver = state.status !== 'playing';
    savedGame(state.id);
    status.textContent = headlineOf(state);
    treasure.textContent = `Treasure: ${gemsOf(state.player.treasure) || 'none yet'}`;
    canvas.ariaLabel = `The dungeon. You are at row ${state.player.at[0]}, column ${state.player.at[1]}. Exits: ${state.location.exits.join(', ')}`;
    // Not `disabled`, which would take the keyboard's focus away in mid-game.
    for (const button of pad.querySelectorAll('button'))
      button.ariaDisabled = String(isOver || !state.location.exits.includes(button.value as Heading));
    hint.disabled = quit.disabled = isOver;
    draw();
  }

  const create = async (): Promise<void> =>
    show(await api.json({ path: 'sessions', body: valuesOf(settings), cause: settings }));

  function move(direction: Heading | 'Q'): void {
    inTurn(async () => {
      if (scene?.state.status !== 'playing') return;
      const way = scene.hint[0] === direction ? scene.hint.slice(1) : [];
      await show(await api.json({ path: `sessions/${scene.state.id}/move`, body: direction, cause: stage }), way);
    });
  }

  function askHint(): void {
    inTurn(async () => {
      const answer = scene && (await api.json<GameHint>({ path: `sessions/${scene.state.id}/hint`, cause: stage }));
      if (!scene || !answer) return;
      scene.hint = answer.directions;
      status.textContent = `The end is ${counted(answer.distance, 'move')} away${answer.distance ? `: go ${answer.directions[0]}` : ''}`;
      draw();
    });
  }

  onSubmit(settings, () => {
    inTurn(create);
    inTurn(async () => settings.querySelector('.error') ?? canvas.focus());
  });
  onPad(pad, move);
  hint.addEventListener('click', askHint);
  quit.addEventListener('click', () => move('Q'));
  canvas.addEventListener('click', (event) => {
    const [row, col] = painter.cellAt(event);
    const [down, across] = [row - (scene?.state.player.at[0] ?? row), col - (scene?.state.player.at[1] ?? col)];
    if (down !== 0 || across !== 0)
      move(Math.abs(down) > Math.abs(across) ? (down > 0 ? 'S' : 'N') : across > 0 ? 'E' : 'W');
  });
  addEventListener('keydown', (event) => {
    if (view.hidden || settings.contains(event.target as Node) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const letter = event.key.toUpperCase();
    const heading = arrowOf(event) ?? (/^[NSEW]$/.test(letter) ? (letter as Heading) : undefined);
    if (letter === 'H') askHint();
    if (!heading) return;
    event.preventDefault();
    move(heading);
  });

  inTurn(async () => {
    const id = savedGame();
    const state = id
      ? await api.json<GameState>({ path: `sessions/${encodeURIComponent(id)}`, cause: stage })
      : undefined;
    for (const [name, value] of Object.entries(state ? { ...state.settings, name: state.player.name, seed: '' } : {})) {
      if (settings.elements.namedItem(name))
        Object.assign(field(settings, name), typeof value === 'boolean' ? { checked: value } : { value });
    }
    await (state ? show(state) : create());
  });
}
