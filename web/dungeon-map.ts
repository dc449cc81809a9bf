import type { GameMap, WatchedState } from '../schemas/session.ts';
import { type Heading, type Point, STEPS } from './compass.ts';
import type { Painter } from './painter.ts';

export interface Scene<State = WatchedState> {
  state: State;
  cells: (Omit<NonNullable<GameMap['cells'][number][number]>, 'arrows' | 'visited'> | null)[][];
  hint: Heading[];
}

function halfway([row, col]: Point, heading: Heading, way = 1): Point {
  return [row + (way * STEPS[heading][0]) / 2, col + (way * STEPS[heading][1]) / 2];
}

export function paintDungeon(painter: Painter, { state, cells, hint }: Scene): void {
  const { rows, cols } = state.settings;
  const places = cells.flatMap((line, row) =>
    line.flatMap((place, col) => (place ? [{ ...place, at: [row, col] as Point }] : [])),
  );
  painter.begin(rows, cols, 'fog');
  painter.fill(
    places.map(({ at }) => at),
    'rock',
  );
  for (const { at, kind, exits } of places) {
    for (const exit of exits) painter.line([at, halfway(at, exit)], 'cave', 0.22);
    if (kind === 'cave') painter.mark(at, 'disc', 'cave', 0.37);
  }

  // In halves, since a passage that wraps leaves by one side and comes in by the other.
  let at = state.player.at;
  for (const heading of hint) {
    const next: Point = [(at[0] + STEPS[heading][0] + rows) % rows, (at[1] + STEPS[heading][1] + cols) % cols];
    painter.line([at, halfway(at, heading)], 'path', 0.08);
    painter.line([halfway(next, heading, -1), next], 'path', 0.08);
    at = next;
  }

  painter.mark(state.start, 'disc', 'start', 0.22, 'A');
  for (const {
    at: [row, col],
    treasure,
    monster,
  } of places) {
    const isEnd = state.end?.[0] === row && state.end[1] === col;
    if (monster)
      painter.mark([row, col], 'disc', 'error', monster === 'unhurt' ? 0.3 : 0.24, monster === 'unhurt' ? 'M' : 'm');
    if (isEnd)
      painter.mark(monster ? [row + 0.28, col + 0.28] : [row, col], 'square', 'end', monster ? 0.15 : 0.22, 'B');
    if (treasure.diamonds + treasure.rubies + treasure.sapphires === 0) continue;
    const aside = isEnd || monster ? 0.26 : 0;
    painter.mark([row - aside, col + aside], 'diamond', 'rock', 0.22);
    painter.mark([row - aside, col + aside], 'diamond', 'gold', 0.18);
  }
  painter.mark(state.player.at, 'diamond', 'path', 0.34, 'P');
}
