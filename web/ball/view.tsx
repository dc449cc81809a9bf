import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { same } from '../../src/core/grid/points.ts';
import { EditingHelp } from '../board/editor.tsx';
import { cellsIn, MOST_CELLS_EDITED, type Sketch, sizeOf } from '../board/sketch.ts';
import { CurlBox } from '../parts/curl-box.tsx';
import { Pad } from '../parts/pad.tsx';
import { Pager } from '../parts/pager.tsx';
import { Stage, View } from '../parts/stage.tsx';
import { type Call, withQuery } from '../server/call.ts';
import { curlOf } from '../server/curl.ts';
import { ShareButton, TextButton, UndoButtons } from '../work/buttons.tsx';
import { amended, type Bench, redone, redrawn, undone } from '../work/desk.ts';
import { PrintButton } from '../work/print.tsx';
import { Excerpt, TextSheet, useTextAnswer } from '../work/sheets.tsx';
import { useMaking } from '../work/use-making.ts';
import { asPuzzle, rulesIn, type Source, type Work, withSolution, workOn } from '../work/work.ts';
import { BallBoard } from './board.tsx';
import { BallForms } from './forms.tsx';
import { requestsFor } from './read.ts';
import { BallStatus } from './status.tsx';
import { type ShownBall, useBall } from './use-ball.ts';
import { useTrial } from './use-trial.ts';

/** While a puzzle that was made is being tried, the command makes it again, and gives nothing away. */
function callFor({ source, edits, options }: Work, { call, index }: ShownBall, isTrying: boolean): Call {
  const isAsMade = source.kind === 'made' && !edits[index] && Object.keys(rulesIn(options)).length === 0;
  return isTrying && isAsMade ? { path: source.path, form: source.settings } : withQuery(call, { format: 'text' });
}

/** While a puzzle is tried, Undo takes back rolls. So these go from one board to another. */
function OtherBoards({ bench: { desk, update } }: { bench: Bench }): JSX.Element {
  const isOther = (work = desk.work): boolean => work.source !== desk.work.source;
  return (
    <>
      {isOther(desk.past.at(-1)) && (
        <button type="button" onClick={() => update(undone)}>
          Back to the last board
        </button>
      )}
      {isOther(desk.future.at(-1)) && (
        <button type="button" onClick={() => update(redone)}>
          On to the next board
        </button>
      )}
    </>
  );
}

export function BallView({ bench, suitsMaze }: { bench: Bench; suitsMaze(source: Source): boolean }): JSX.Element {
  const { desk, update } = bench;
  const { work, controls } = desk;
  const shown = useBall(work);
  const { boards, index, original, drawn, board, solving, analysing } = shown;
  const making = useMaking(bench, (made) => ({ ...workOn(made), isTrying: true }));
  const [replays, setReplays] = useState(0);
  const { trouble } = solving.reply;
  const isMaze = useMemo(() => Boolean(trouble?.isRefusal) && !board && suitsMaze(work.source), [trouble]);

  const trial = useTrial(bench, shown);
  const solution = solving.answer?.moves;
  const stops = trial?.stops ?? (solution && board ? [board.start, ...solution.map(({ to }) => to)] : []);
  const rolls = stops.length - 1;
  const hasNoRim = board?.rules.edge === 'drop';
  // A player learns of a trap by falling into it.
  const stuck = (controls.stuck === 'true' ? (analysing.answer?.stuck.cells ?? []) : []).filter(
    (stop) => !trial || stops.slice(1).some((each) => same(each, stop)),
  );
  const canShowText = !trial && !trouble?.isRefusal && board !== undefined;
  const showsText = canShowText && (controls.text === 'true' || !drawn);
  const text = useTextAnswer(showsText ? shown.call : undefined);

  function change(edit: (sketch: Sketch) => Sketch, step?: string): void {
    update((now) => redrawn(now, index, original, (was) => ({ ...was, sketch: edit(was.sketch) }), step));
  }
  const canChange = drawn !== undefined && cellsIn(sizeOf(drawn.sketch)) <= MOST_CELLS_EDITED;

  const undo = <UndoButtons bench={bench} />;
  const footer = (
    <>
      <Pager
        noun="Puzzle"
        index={index}
        count={boards.length}
        onTurn={(to) => update((now) => amended(now, { index: to }))}
      />
      {drawn && (
        <button
          type="button"
          class={trial ? undefined : 'main'}
          onClick={() =>
            update((now) => amended(now, trial ? withSolution(now.work, index) : asPuzzle(now.work, index)))
          }
        >
          {trial ? 'Show the solution' : 'Try it yourself'}
        </button>
      )}
      {drawn && canShowText && <TextButton bench={bench} label="As text" isShown={showsText} />}
      <ShareButton bench={bench} />
      {board && (
        <PrintButton bench={bench} count={boards.length} puzzles={() => ({ boards: requestsFor(work, boards) })} />
      )}
    </>
  );
  const help = trial
    ? `Roll with the arrows, and get the ball to B${hasNoRim ? ' without falling off' : ''}.`
    : showsText
      ? !drawn && 'This board is too large to draw here.'
      : canChange && <EditingHelp letters="AB" />;

  return (
    <View id="ball" label="Ball" below={<CurlBox id="ball" command={curlOf(callFor(work, shown, Boolean(trial)))} />}>
      <div class="main-column">
        <BallStatus
          bench={bench}
          shown={shown}
          stops={trial?.stops}
          making={making.reply}
          text={text}
          suitsMaze={isMaze}
        >
          {drawn && solution && !trial && !showsText && (
            <button type="button" onClick={() => setReplays(replays + 1)}>
              Roll again
            </button>
          )}
          {trial && (
            <button type="button" aria-disabled={rolls === 0} onClick={trial.startOver}>
              Start over
            </button>
          )}
          {trial && <OtherBoards bench={bench} />}
        </BallStatus>
        <Stage id="ball" isOutgoing={making.reply.isWaiting} help={help} footer={footer}>
          {showsText ? (
            <TextSheet id="ball" text={text.value}>
              {undo}
            </TextSheet>
          ) : drawn ? (
            <BallBoard
              sketch={drawn.sketch}
              stops={stops}
              run={`${replays} ${index} ${Boolean(trial)}`}
              stuck={stuck}
              hasNoRim={hasNoRim}
              isFollowed={Boolean(trial)}
              change={canChange && !trial ? change : undefined}
            >
              {trial && <Pad id="ball" go={trial.roll} />}
              {trial ? (
                <button type="button" aria-disabled={rolls === 0} onClick={trial.takeBack}>
                  Take back
                </button>
              ) : (
                undo
              )}
            </BallBoard>
          ) : (
            <Excerpt text={boards[index].text} line={trouble?.line}>
              {undo}
            </Excerpt>
          )}
        </Stage>
      </div>
      <BallForms bench={bench} shown={shown} making={making} change={canChange ? change : undefined} />
    </View>
  );
}
