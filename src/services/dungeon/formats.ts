// A game in each format. All of it is made from the player's view.
import type { TextFormat } from '../../../schemas/formats.ts';
import type { GameHint, GameLog, GameMap } from '../../../schemas/session.ts';
import { describeMap, describeState, describeTreasure } from '../../core/dungeon/describe.ts';
import { type Heading, treasureOf } from '../../core/dungeon/dungeon.ts';
import type { Command, Game } from '../../core/dungeon/game.ts';
import { type PlayerState, stateOf, surroundingsOf } from '../../core/dungeon/state.ts';
import { dungeonSvg } from '../../core/dungeon/svg.ts';
import { type LogEntry, logOf, viewOf } from '../../core/dungeon/view.ts';
import { showPoint } from '../../core/grid/points.ts';
import { counted } from '../../core/wording.ts';
import type { Writer } from '../output/writer.ts';
import type { Context, Formats } from '../service.ts';

export interface Shown {
  game: Game;
  drawing: boolean;
  /** For a move: how many moves it made. */
  applied?: number;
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

export function playerStateOf({ game, drawing, applied }: Shown): PlayerState {
  return stateOf(viewOf(game), drawing, applied);
}

function writeSvg({ game }: { game: Game }, writer: Writer, { budget }: Context): void {
  budget.spend(game.progress.visited.length * STEPS_PER_ENTRY);
  writer.text(dungeonSvg(viewOf(game)));
}

export const stateFormats: Formats<Shown, PlayerState> = {
  json: playerStateOf,
  text: (shown, writer) => writer.lines(describeState(playerStateOf(shown))),
  svg: writeSvg,
  bounded: true,
};

export const mapFormats: Formats<{ game: Game }, GameMap> = {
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
            visited: view.visited(place),
          };
    return {
      cells: Array.from({ length: rows }, (_, row) =>
        Array.from({ length: cols }, (_, col) => cellAt(row * cols + col)),
      ),
    };
  },
  text: ({ game }, writer) => writer.lines(describeMap(playerStateOf({ game, drawing: true }))),
  svg: writeSvg,
  bounded: true,
};

export const hintFormats: Formats<Heading[], GameHint> = {
  json: (directions) => ({ distance: directions.length, directions }),
  text(directions, writer) {
    const away = `The end is ${counted(directions.length, 'move')} away: ${directions.join(',')}`;
    writer.lines([directions.length === 0 ? 'You are at the end.' : away]);
  },
  bounded: true,
};

function replayed({ game, moves }: Played, { budget }: Context): LogEntry[] {
  budget.spend(moves.length * (STEPS_PER_ENTRY + game.progress.visited.length / 100));
  return logOf(game, [...moves] as Command[]);
}

export const logFormats: Formats<Played, GameLog> = {
  json: (played, context) => ({ moves: replayed(played, context) }),
  text(played, writer, context) {
    if (played.moves === '') writer.lines(['No moves yet.']);
    for (const { turn, direction, to, pickedUp } of replayed(played, context)) {
      const found = describeTreasure(pickedUp);
      writer.lines([
        `${turn}. ${direction} ${direction === 'Q' ? 'at' : 'to'} ${showPoint(to)}${found && `, picking up ${found}`}`,
      ]);
    }
  },
};
