// A player's try at the board on show.

import type { Heading } from '../../src/core/grid/points.ts';
import type { BoardAsRead, Point } from '../../src/index.ts';
import { arrowOf } from '../board/compass.ts';
import { useKeys } from '../parts/use-listener.ts';
import { amended, type Bench, type Desk } from '../work/desk.ts';
import { isBeingTried } from '../work/work.ts';
import type { ShownBall } from './use-ball.ts';

export interface Trial {
  /** The start, and where each roll ended. */
  stops: Point[];
  roll(heading: Heading): void;
  takeBack(): void;
  startOver(): void;
}

const DIRECTIONS = { N: 'up', S: 'down', E: 'right', W: 'left' } as const;

/** As far as the rules allow the rolls, since those may have changed. */
function stopsOf(board: BoardAsRead, rolls: string): Point[] {
  const stops = [board.start];
  for (const heading of rolls) {
    const to = board.roll(stops[stops.length - 1], DIRECTIONS[heading as Heading]);
    if (typeof to === 'string') break;
    stops.push(to);
  }
  return stops;
}

function trialOn(board: BoardAsRead, index: number, { desk, update }: Bench): Trial {
  const rollsOn = ({ work }: Desk): string => work.rolls?.[index] ?? '';
  const madeOn = (now: Desk): string => rollsOn(now).slice(0, stopsOf(board, rollsOn(now)).length - 1);
  const withRolls = (now: Desk, rolls: string): Desk => amended(now, { rolls: { ...now.work.rolls, [index]: rolls } });
  function rolled(now: Desk, heading: Heading): Desk {
    const stops = stopsOf(board, rollsOn(now));
    const to = board.roll(stops[stops.length - 1], DIRECTIONS[heading]);
    if (to === 'falls') return { ...now, link: undefined, notice: 'The ball would fall that way.' };
    return to === 'blocked' ? now : withRolls(now, rollsOn(now).slice(0, stops.length - 1) + heading);
  }
  return {
    stops: stopsOf(board, rollsOn(desk)),
    roll: (heading) => update((now) => rolled(now, heading)),
    takeBack: () => update((now) => withRolls(now, madeOn(now).slice(0, -1))),
    startOver: () => update((now) => withRolls(now, '')),
  };
}

/** Undefined while the solution is on show. */
export function useTrial(bench: Bench, { index, drawn, board }: ShownBall): Trial | undefined {
  const trial = drawn && board && isBeingTried(bench.desk.work, index) ? trialOn(board, index, bench) : undefined;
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
