// What the Ball view says of its answer, or of a player's rolls.
import type { ComponentChildren, JSX } from 'preact';
import type { RollAnswer } from '../../schemas/roll.ts';
import type { AnalyzeRollAnswer } from '../../schemas/roll-analyze.ts';
import type { Point } from '../../src/core/grid/grid.ts';
import { same } from '../../src/core/grid/points.ts';
import type { Reading } from '../../src/core/read/reading.ts';
import { counted, numeral } from '../../src/core/wording.ts';
import { countOfPaths } from '../../src/services/roll/sentences.ts';
import { Choices } from '../choices.tsx';
import { Pager } from '../parts/pager.tsx';
import { headlineOf, Status, type Tone } from '../parts/status.tsx';
import type { Reply } from '../server/use-answer.ts';
import type { Bench } from '../work/desk.ts';
import { Cures, Notes } from '../work/notes.tsx';
import type { ShownBall } from './use-ball.ts';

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

function summaryOf({ found, reason = '', solutions = [] }: RollAnswer, path: number): string {
  if (!found) return NO_PATH[reason] ?? 'No path exists';
  return `${counted(solutions[path].rolls, 'roll')}, distance ${numeral(solutions[path].distance)}`;
}

/** It claims nothing of the analysis that it doesn't have. */
function progressOf(stops: Point[], end: Point | undefined, analysis: AnalyzeRollAnswer | undefined): [string, Tone?] {
  const [rolls, ball] = [stops.length - 1, stops[stops.length - 1]];
  const fewest = analysis?.rolls;
  if (same(ball, end)) {
    const compared =
      fewest === undefined ? '' : rolls === fewest ? ', the fewest possible!' : `, but ${fewest} would do`;
    return [`Solved in ${counted(rolls, 'roll')}${compared}`, 'good'];
  }
  if (analysis && !analysis.solvable) return [NO_PATH[analysis.reason ?? ''] ?? 'No path exists'];
  if (rolls === 0) return [fewest === undefined ? 'Get the ball to B' : `It can be done in ${counted(fewest, 'roll')}`];
  const isStuck = analysis?.stuck.cells.some((stop) => same(stop, ball));
  return isStuck ? [`${counted(rolls, 'roll')}, and stuck: take back, or start over`, 'bad'] : [counted(rolls, 'roll')];
}

export function BallStatus({ bench, shown, stops, making, text, suitsMaze, children }: Props): JSX.Element {
  const { solving, analysing, index, path, question, drawn } = shown;
  const { answer, reply } = solving;
  const paths = answer?.solutionCount ?? 0;
  const hasPager = !stops && drawn !== undefined && bench.desk.controls.text !== 'true';
  const [headline, tone] = stops
    ? progressOf(stops, drawn?.sketch.end, analysing.answer)
    : [answer ? summaryOf(answer, path) : headlineOf(reply, 'Solving…', "This can't be solved as it is")];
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
        <Notes bench={bench} index={index} sent={question.call.query} reading={answer?.read as Reading | undefined}>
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
