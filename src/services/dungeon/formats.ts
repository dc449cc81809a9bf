// A game in each format. All of it is made from the player's view.
import type { TextFormat } from '../../../schemas/formats.ts';
import type { GameHint, GameLog, GameMap } from '../../../schemas/session.ts';
import { describeFinds, describeMap, describeState, type Reader } from '../../core/dungeon/describe.ts';
import { pointOfPlace, treasureOf } from '../../core/dungeon/dungeon.ts';
import type { Game } from '../../core/dungeon/game.ts';
import { type Outcome, type PlayerState, stateOf, surroundingsOf } from '../../core/dungeon/state.ts';
import { dungeonSvg } from '../../core/dungeon/svg.ts';
import { type Hint, type LogEntry, logOf, type View, viewOf } from '../../core/dungeon/view.ts';
import { showPoint } from '../../core/grid/points.ts';
import { counted } from '../../core/wording.ts';
import type { Writer } from '../output/writer.ts';
import type { Context, Formats } from '../service.ts';

export interface Seen {
  game: Game;
  /** The player, unless set. */
  reader?: Reader;
}

export interface Shown extends Seen, Outcome {
  drawing: boolean;
}

export interface Played {
  game: Game;
  /** A letter for each. */
  moves: string;
}

const STEPS_PER_ENTRY = 60;

/** About what a drawn state takes to write, and to hold. */
export const COST_PER_PLACE: Record<TextFormat, { steps: number; bytes: number }> = {
  json: { steps: 2, bytes: 8 },
  text: { steps: 2, bytes: 8 },
  svg: { steps: STEPS_PER_ENTRY, bytes: 48 },
};

export function playerStateOf(shown: Shown): PlayerState {
  return stateOf(viewOf(shown.game), shown.drawing, shown);
}

function writeSvg({ game, reader }: Seen, writer: Writer, { budget }: Context): void {
  budget.spend(game.progress.visited.length * STEPS_PER_ENTRY);
  writer.text(dungeonSvg(viewOf(game), reader));
}

export const stateFormats: Formats<Shown, PlayerState> = {
  json: playerStateOf,
  text: (shown, writer) => writer.lines(describeState(playerStateOf(shown), shown.reader)),
  svg: writeSvg,
  bounded: true,
};

/** The drawing has no room for them. */
function describeArrows({ settings, arrowsAt }: View): string[] {
  const bundles: string[] = [];
  for (let place = 0; settings.monsters > 0 && place < settings.rows * settings.cols; place++)
    if (arrowsAt(place)) bundles.push(`${arrowsAt(place)} at ${showPoint(pointOfPlace(settings, place))}`);
  return bundles.length > 0 ? [`Arrows: ${bundles.join(', ')}`] : [];
}

export const mapFormats: Formats<Seen, GameMap> = {
  json({ game }, { budget }) {
    const view = viewOf(game);
    const { rows, cols } = view.settings;
    budget.spend(rows * cols * STEPS_PER_ENTRY);
    const cellAt = (place: number): GameMap['cells'][number][number] =>
      view.exitsAt(place) === 0
        ? null
        : {
            ...surroundingsOf(view, place),
            treasure: treasureOf(view.treasureAt(place)),
            arrows: view.arrowsAt(place),
            monster: view.monsterAt(place),
            visited: view.visited(place),
          };
    return {
      cells: Array.from({ length: rows }, (_, row) =>
        Array.from({ length: cols }, (_, col) => cellAt(row * cols + col)),
      ),
    };
  },
  text({ game }, writer, { budget }) {
    if (game.progress.hunt) budget.spend(game.progress.visited.length * STEPS_PER_ENTRY);
    const view = viewOf(game);
    writer.lines([...describeMap(stateOf(view, true)), ...describeArrows(view)]);
  },
  svg: writeSvg,
  bounded: true,
};

export const hintFormats: Formats<Hint, GameHint> = {
  json: (hint) => hint,
  text({ distance, directions, ignoresMonsters }, writer) {
    const away = `${ignoresMonsters ? 'Ignoring monsters, the' : 'The'} end is ${counted(distance, 'move')} away: ${directions.join(',')}`;
    writer.lines([distance === 0 ? 'You are at the end.' : away]);
  },
  bounded: true,
};

function replayed({ game, moves }: Played, { budget }: Context): LogEntry[] {
  budget.spend(moves.length * (STEPS_PER_ENTRY + game.progress.visited.length / 100));
  return logOf(game, moves);
}

function describeEntry({ turn, direction, to, pickedUp, arrowsFound, shot }: LogEntry): string {
  if (shot) return `${turn}. shoot ${direction} ${shot.distance} from ${showPoint(to)}: ${shot.result}`;
  const found = describeFinds(pickedUp, arrowsFound);
  return `${turn}. ${direction} ${direction === 'Q' ? 'at' : 'to'} ${showPoint(to)}${found && `, picking up ${found}`}`;
}

export const logFormats: Formats<Played, GameLog> = {
  json(played, context) {
    const { settings } = viewOf(played.game);
    return { settings, seed: settings.seed, moves: replayed(played, context) };
  },
  text(played, writer, context) {
    if (played.moves === '') writer.lines(['No moves yet.']);
    for (const entry of replayed(played, context)) writer.lines([describeEntry(entry)]);
    if (played.game.progress.status === 'dead') writer.lines(['A monster was there.']);
  },
};
