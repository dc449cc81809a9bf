// The dungeon on the stage. It is painted from the drawing in a state, so the map is never of another turn than the words.
import type { ComponentChildren, JSX } from 'preact';
import type { WatchedState } from '../../schemas/session.ts';
import { COMPASS, HEADING_NAMES, type Heading, same, showPoint } from '../../src/core/grid/points.ts';
import type { Point } from '../../src/index.ts';
import { Board } from '../board/board.tsx';
import { stepped, wrapped } from '../board/compass.ts';
import type { Painter } from '../board/painter.ts';
import { useIsDark } from '../parts/use-listener.ts';
import type { Smells } from './play.ts';
import { type Loot, useLoot } from './use-loot.ts';

interface Props {
  id: string;
  state: WatchedState;
  hint?: Heading[];
  smells?: Smells['places'];
  onTap?(at: Point): void;
  children?: ComponentChildren;
}

interface Place {
  at: Point;
  sign: string;
  exits: Heading[];
}

const LEAST_CELL = 14;

/** Those that fog doesn't hide. In the drawing they are two lines and four columns apart, inside a margin if it wraps. */
function placesOf({ settings, drawing = [] }: WatchedState, cells: Point[]): Place[] {
  const margin = Number(settings.wrapping);
  return cells.flatMap((at) => {
    const spot: Point = [2 * at[0] + margin, 4 * at[1] + 2 * margin];
    const signAt = ([line, column]: Point): string => drawing[line]?.[column] ?? ' ';
    const exits = COMPASS.filter((heading) => signAt(stepped(spot, heading)) !== ' ');
    return signAt(spot) === ' ' ? [] : [{ at, sign: signAt(spot), exits }];
  });
}

/** In halves, since a passage that wraps leaves by one side and comes in by the other. */
function paintHint(painter: Painter, { player, settings }: WatchedState, hint: Heading[]): void {
  let { at } = player;
  for (const heading of hint) {
    painter.line([at, stepped(at, heading, 0.5)], 'path', 0.09);
    at = wrapped(stepped(at, heading), settings);
    painter.line([stepped(at, heading, -0.5), at], 'path', 0.09);
  }
}

/** What shares a place with something else is drawn small, in a corner. */
function paintThings(painter: Painter, state: WatchedState, { at, sign }: Place, loot: Loot): void {
  const [row, col] = at;
  const isMonster = sign === 'M' || sign === 'm';
  if (isMonster) painter.mark(at, 'disc', 'error', sign === 'M' ? 0.3 : 0.24, sign);
  if (same(at, state.start)) painter.mark(at, 'disc', 'start', 0.22, 'A');
  if (same(at, state.end ?? undefined))
    painter.mark(isMonster ? [row + 0.28, col + 0.28] : at, 'square', 'end', isMonster ? 0.15 : 0.22, 'B');
  if (loot.arrows) painter.mark([row - 0.29, col - 0.29], 'square', 'start', 0.14, '↗');
  if (sign !== '$' && !loot.treasure) return;
  const [spot, radius]: [Point, number] = sign === '$' ? [at, 0.18] : [[row - 0.27, col + 0.27], 0.14];
  painter.mark(spot, 'diamond', 'rock', radius + 0.04);
  painter.mark(spot, 'diamond', 'gold', radius);
}

export function DungeonBoard({ id, state, hint = [], smells = {}, onTap, children }: Props): JSX.Element {
  const lootAt = useLoot(state);
  const { player, location, settings, status } = state;
  useIsDark();

  function paint(painter: Painter): void {
    const places = placesOf(state, painter.cellsInView());
    painter.fill('fog');
    painter.fill(
      'rock',
      places.map(({ at }) => at),
    );
    for (const { at, exits } of places) {
      const smell = status === 'playing' ? smells[String(at)] : undefined;
      if (smell) painter.mark(at, 'disc', smell === 'strong' ? 'error' : 'gold', exits.length === 2 ? 0.24 : 0.45);
      for (const exit of exits) painter.line([at, stepped(at, exit, 0.5)], 'cave', 0.22);
      if (exits.length !== 2) painter.mark(at, 'disc', 'cave', 0.37);
    }
    paintHint(painter, state, hint);
    for (const place of places) paintThings(painter, state, place, lootAt(place.at));
    painter.mark(player.at, 'diamond', status === 'dead' ? 'error' : 'path', 0.34, status === 'dead' ? '×' : 'P');
  }

  const exits = location.exits.map((heading) => HEADING_NAMES[heading]).join(', ');
  return (
    <Board
      id={id}
      size={settings}
      label={`The dungeon. The player is at ${showPoint(player.at)}. Exits: ${exits}`}
      paint={paint}
      focus={player.at}
      leastCell={LEAST_CELL}
      onTap={onTap && (({ at }) => onTap(at))}
    >
      {children}
    </Board>
  );
}
