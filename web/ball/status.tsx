// What the Ball view says of its answer, or of a player's rolls.
import type { ComponentChildren, JSX } from 'preact';
import type { RollAnswer } from '../../schemas/roll.ts';
import { same } from '../../src/core/grid/points.ts';
import type { Reading } from '../../src/core/read/reading.ts';
import { counted, countOfPaths, numeral } from '../../src/core/wording.ts';
import type { Point } from '../../src/index.ts';
import { Choices } from '../choices.tsx';
import { Pager } from '../parts/pager.tsx';
import { headlineOf, Status, type Tone } from '../parts/status.tsx';
import type { Reply } from '../server/use-answer.ts';
import type { Bench } from '../work/desk.ts';
import { Cures, Notes } from '../work/notes.tsx';
import type { ShownBall } from './use-ball.ts';
import { lengthOf } from './use-trail.ts';

interface Props {
  bench: Bench;
  shown: ShownBall;
  /** Of a player who is trying it. */
  stops?: Point[];
  making: Reply;
  text: Reply;
  suitsMaze: boolean;
  children?: ComponentChildren;
}

const NO_PATH: Record<string, string> = {
  cannot_stop: "The ball can cross B, but can't stop on it",
  start_on_wall: 'No path exists: A is on a wall or in a hole',
  end_on_wall: 'No path exists: B is on a wall or in a hole',
};

const scoreOf = (rolls: number, distance: number): string => `${counted(rolls, 'roll')}, distance ${numeral(distance)}`;

function summaryOf({ found, reason = '', rolls = 0, distance = 0 }: RollAnswer): string {
  return found ? scoreOf(rolls, distance) : (NO_PATH[reason] ?? 'No path exists');
}

function goalOf({ metric, rolls = 0, distance = 0 }: RollAnswer): string {
  return metric === 'rolls' ? counted(rolls, 'roll') : `a distance of ${numeral(distance)}`;
}

function compared(stops: Point[], best: RollAnswer): string {
  if (best.metric === 'rolls')
    return stops.length - 1 === best.rolls ? ', the fewest possible!' : `, but ${best.rolls} would do`;
  return lengthOf(stops) === best.distance ? ', the shortest possible!' : `, but ${goalOf(best)} would do`;
}

/** The player is measured against the very answer that "Show the solution" shows, and against nothing until it has come. */
function progressOf(stops: Point[], { board, solving: { answer }, analysing }: ShownBall): [string, Tone?] {
  const [rolls, ball] = [stops.length - 1, stops[stops.length - 1]];
  const score = board?.rules.metric === 'rolls' ? counted(rolls, 'roll') : scoreOf(rolls, lengthOf(stops));
  if (same(ball, board?.end)) return [`Solved in ${score}${answer?.found ? compared(stops, answer) : ''}`, 'good'];
  if (answer && !answer.found) return [summaryOf(answer)];
  if (rolls === 0) return [answer ? `It can be done in ${goalOf(answer)}` : 'Get the ball to B'];
  const isStuck = analysing.answer?.stuck.cells.some((stop) => same(stop, ball));
  return isStuck ? [`${score}, and stuck: take back, or start over`, 'bad'] : [score];
}

export function BallStatus({ bench, shown, stops, making, text, suitsMaze, children }: Props): JSX.Element {
  const { solving, analysing, index, path, call, drawn } = shown;
  const { answer, reply } = solving;
  const paths = answer?.solutionCount ?? 0;
  const hasPager = !stops && drawn !== undefined;
  const [headline, tone] = stops
    ? progressOf(stops, shown)
    : [answer ? summaryOf(answer) : headlineOf(reply, 'Solving…', "This can't be solved as it is")];
  // One button asks again for both.
  const both = [reply, analysing.reply].map((each) => ({
    ...each,
    retry: () => [reply, analysing.reply].map(({ retry }) => retry()),
  }));
  return (
    <Status
      id="ball"
      headline={making.isWaiting ? 'Making a puzzle…' : headline}
      tone={making.isWaiting ? undefined : tone}
      replies={making.isWaiting ? [making] : [making, ...both, text]}
      cures={!making.trouble && <Cures bench={bench} trouble={reply.trouble} suitsOther={suitsMaze} />}
    >
      {!making.isWaiting && !making.trouble && <Choices bench={bench} choices={reply.trouble?.choices} />}
      {!making.isWaiting && (
        <Notes bench={bench} index={index} sent={call.query} reading={answer?.read as Reading | undefined}>
          {!stops && paths > 0 && (paths === 1 || paths > shown.paths || !hasPager) && (
            <span>{paths === 1 ? 'The only shortest path' : `One of ${countOfPaths(paths)}`}</span>
          )}
          {hasPager && <Pager noun="Shortest path" index={path} count={shown.paths} onTurn={shown.showPath} />}
          {children}
        </Notes>
      )}
    </Status>
  );
}
