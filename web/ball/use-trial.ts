// A player's try at the board on show.
import type { Heading } from '../../src/core/dungeon/dungeon.ts';
import type { Point } from '../../src/core/grid/grid.ts';
import { same } from '../../src/core/grid/points.ts';
import { Ball, FALLS } from '../../src/core/roll/ball.ts';
import { DOWN, LEFT, type Puzzle, RIGHT, UP } from '../../src/core/roll/board.ts';
import { arrowOf, stepped } from '../board/compass.ts';
import { useKeys } from '../parts/use-listener.ts';
import { amended, type Bench, type Desk } from '../work/desk.ts';
import type { ShownBall } from './use-ball.ts';

export interface Trial {
  /** The start, and where each roll ended. */
  stops: Point[];
  roll(heading: Heading): void;
  takeBack(): void;
  startOver(): void;
}

const DIRECTIONS = { N: UP, S: DOWN, E: RIGHT, W: LEFT };

/** Where a roll ends by the solver's own rule, or why it can't be made. */
function rollFrom(puzzle: Puzzle, from: Point, heading: Heading): Point | 'blocked' | 'falls' {
  if (same(from, puzzle.end) || puzzle.surface.isWall(...from)) return 'blocked';
  const length = new Ball(puzzle.surface, puzzle, puzzle.end).roll(...from, DIRECTIONS[heading]);
  return length === FALLS ? 'falls' : length === 0 ? 'blocked' : stepped(from, heading, length);
}

/** As far as the rules allow the rolls, since those may have changed. */
function stopsOf(puzzle: Puzzle, rolls: string): Point[] {
  const stops = [puzzle.start];
  for (const heading of rolls) {
    const to = rollFrom(puzzle, stops[stops.length - 1], heading as Heading);
    if (typeof to === 'string') break;
    stops.push(to);
  }
  return stops;
}

/** Undefined while the solution is on show. */
export function useTrial({ desk, update }: Bench, { index, drawn, read }: ShownBall): Trial | undefined {
  const puzzle = desk.work.isTrying && drawn ? read?.puzzle : undefined;
  const rollsOn = ({ work }: Desk): string => work.rolls?.[index] ?? '';
  const withRolls = (now: Desk, rolls: string): Desk => amended(now, { rolls: { ...now.work.rolls, [index]: rolls } });

  const trial: Trial | undefined = puzzle && {
    stops: stopsOf(puzzle, rollsOn(desk)),
    roll: (heading) =>
      update((now) => {
        const stops = stopsOf(puzzle, rollsOn(now));
        const to = rollFrom(puzzle, stops[stops.length - 1], heading);
        if (to === 'falls') return { ...now, link: undefined, notice: 'The ball would fall that way.' };
        return to === 'blocked' ? now : withRolls(now, rollsOn(now).slice(0, stops.length - 1) + heading);
      }),
    takeBack: () =>
      update((now) =>
        withRolls(
          now,
          rollsOn(now)
            .slice(0, stopsOf(puzzle, rollsOn(now)).length - 1)
            .slice(0, -1),
        ),
      ),
    startOver: () => update((now) => withRolls(now, '')),
  };
  useKeys((event) => {
    const heading = trial && arrowOf(event);
    if (heading) trial.roll(heading);
    return heading !== undefined;
  });
  useKeys(
    ({ key }) => {
      if (key === 'z') trial?.takeBack();
      return key === 'z' && trial !== undefined;
    },
    { withControl: true },
  );
  return trial;
}
