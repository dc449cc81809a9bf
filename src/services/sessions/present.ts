// A game as an answer, in each format. All of it is made from the player's view.
import type { Format } from '../../../schemas/fields.ts';
import type { GameHint, GameLog, GameMap, GameState } from '../../../schemas/session.ts';
import { describeMap, describeTreasure, describeTurn } from '../../core/dungeon/describe.ts';
import { drawDungeon } from '../../core/dungeon/draw.ts';
import { headingsOf, isTunnel, pointOfPlace, treasureOf } from '../../core/dungeon/dungeon.ts';
import type { Command, Game } from '../../core/dungeon/game.ts';
import { dungeonSvg } from '../../core/dungeon/svg.ts';
import { hintFor, logOf, type View, viewOf } from '../../core/dungeon/view.ts';
import { showPoint } from '../../core/grid/points.ts';
import type { Budget } from '../../core/limits.ts';
import { counted } from '../../core/wording.ts';
import type { Stored } from '../../store/store.ts';
import { type Answer, answerOf, jsonAnswer, textAnswer } from '../../wire/answer.ts';
import { Writer } from '../writer.ts';

export interface Presentation {
  format: Format;
  drawing: boolean;
  /** For a move: how many moves it made. */
  applied?: number;
  /** For a new game: where the caller reached us, for the curl line. */
  origin?: string;
}

const STEPS_PER_ENTRY = 60;

function kindAt(view: View, place: number): 'cave' | 'tunnel' {
  return isTunnel(view.exitsAt(place)) ? 'tunnel' : 'cave';
}

export function presentState(id: string, { game, expiresAt }: Stored, how: Presentation): Answer {
  const view = viewOf(game);
  const { settings, at } = view;
  const exits = headingsOf(view.exitsAt(at));
  if (how.format === 'svg') return answerOf('svg', dungeonSvg(view));
  if (how.format === 'text') {
    const lines = [...(how.drawing ? [...describeMap(view), ''] : []), ...describeTurn(view)];
    if (how.applied === 0) lines.unshift('(Those moves were already made.)', '');
    if (how.origin === undefined) return textAnswer(lines);
    return textAnswer([`id: ${id}`, '', ...lines, '', `curl ${how.origin}/sessions/${id}/move -d ${exits[0]}`]);
  }
  return jsonAnswer<GameState>({
    id,
    status: view.status,
    turn: view.turn,
    expiresAt: new Date(expiresAt).toISOString(),
    settings,
    player: { name: view.name, at: pointOfPlace(settings, at), treasure: view.treasure },
    location: { kind: kindAt(view, at), exits, pickedUp: view.pickedUp },
    start: pointOfPlace(settings, view.start),
    end: view.end === null ? null : pointOfPlace(settings, view.end),
    drawing: how.drawing ? drawDungeon(view) : undefined,
    applied: how.applied,
  });
}

export function presentMap({ game, format }: { game: Game; format: Format }, budget: Budget): Answer {
  const view = viewOf(game);
  const { rows, cols } = view.settings;
  if (format === 'text') return textAnswer(describeMap(view));
  budget.spend(rows * cols * STEPS_PER_ENTRY);
  if (format === 'svg') return answerOf('svg', dungeonSvg(view));
  const cellAt = (place: number): GameMap['cells'][number][number] =>
    view.exitsAt(place) === 0
      ? null
      : {
          kind: kindAt(view, place),
          exits: headingsOf(view.exitsAt(place)),
          treasure: treasureOf(view.treasureAt(place)),
          visited: view.visited(place),
        };
  return jsonAnswer<GameMap>({
    cells: Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => cellAt(row * cols + col))),
  });
}

export function presentHint(game: Game, format: Format): Answer {
  const directions = hintFor(game);
  if (format === 'json') return jsonAnswer<GameHint>({ distance: directions.length, directions });
  if (directions.length === 0) return textAnswer(['You are at the end.']);
  return textAnswer([`The end is ${counted(directions.length, 'move')} away: ${directions.join(',')}`]);
}

export function presentLog(
  { game, moves, format }: { game: Game; moves: string; format: Format },
  budget: Budget,
): Answer {
  budget.spend(moves.length * (STEPS_PER_ENTRY + game.progress.visited.length / 100));
  const entries = logOf(game, [...moves] as Command[]);
  const writer = new Writer(budget);
  if (format === 'json') writer.text(JSON.stringify({ moves: entries } satisfies GameLog));
  else if (entries.length === 0) writer.lines(['No moves yet.']);
  else {
    for (const { turn, direction, to, pickedUp } of entries) {
      const found = describeTreasure(pickedUp);
      writer.lines([
        `${turn}. ${direction} ${direction === 'Q' ? 'at' : 'to'} ${showPoint(to)}${found && `, picking up ${found}`}`,
      ]);
    }
  }
  return answerOf(format, writer.finish());
}
