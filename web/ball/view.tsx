import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Heading } from '../../src/core/dungeon/dungeon.ts';
import { arrowOf } from '../board/compass.ts';
import { cellCountOf, MOST_CELLS_EDITED, type Sketch, same } from '../board/sketch.ts';
import { CurlBox } from '../parts/curl-box.tsx';
import { Pad } from '../parts/pad.tsx';
import { Pager } from '../parts/pager.tsx';
import { useKeys } from '../parts/use-listener.ts';
import { type Call, withQuery } from '../server/call.ts';
import { curlOf } from '../server/curl.ts';
import { PrintButton, ShareButton, UndoButtons } from '../work/buttons.tsx';
import { amended, type Bench, changed, type Desk, withControls } from '../work/desk.ts';
import { Excerpt, TextSheet, useTextAnswer } from '../work/sheets.tsx';
import { useMaking } from '../work/use-making.ts';
import { rulesIn, type Source, type Work, withEdit, workOn } from '../work/work.ts';
import { BallBoard } from './board.tsx';
import { BallForms } from './forms.tsx';
import { printoutOfBoards } from './print.ts';
import { rollFrom, stopsOf } from './rolling.ts';
import { BallStatus } from './status.tsx';
import { MOST_PATHS, type ShownBall, useBall } from './use-ball.ts';

/** While a puzzle that was made is being tried, the command makes it again, and gives nothing away. */
function callFor({ source, edits, options }: Work, { question, index, path }: ShownBall, isTrying: boolean): Call {
  const isAsMade = source.kind === 'made' && !edits[index] && Object.keys(rulesIn(options)).length === 0;
  if (isTrying && isAsMade) return { path: source.path, form: source.settings };
  return withQuery(question.call, { ...(path > 0 && { all: 'true', maxSolutions: String(path + 1) }), format: 'text' });
}

export function BallView({ bench, suitsMaze }: { bench: Bench; suitsMaze(source: Source): boolean }): JSX.Element {
  const { desk, update } = bench;
  const { work, controls } = desk;
  const shown = useBall(work);
  const { boards, index, drawn, read, question, solving, analysing, path } = shown;
  const making = useMaking(bench, (made) => ({ ...workOn(made), isTrying: true }));
  const [replays, setReplays] = useState(0);
  const { trouble } = solving.reply;
  const isMaze = useMemo(() => Boolean(trouble?.isRefusal) && !read && suitsMaze(work.source), [trouble]);

  const tried = work.isTrying && drawn ? read?.puzzle : undefined;
  const played = tried && stopsOf(tried, work.rolls?.[index] ?? '');
  const solution = solving.answer?.solutions?.[path];
  const stops = played ?? (solution && read ? [read.puzzle.start, ...solution.moves.map(({ to }) => to)] : []);
  // A player learns of a trap by falling into it.
  const stuck = (controls.stuck === 'true' ? (analysing.answer?.stuck.cells ?? []) : []).filter(
    (stop) => !played || played.slice(1).some((each) => same(each, stop)),
  );
  const showsText = !tried && !trouble?.isRefusal && read !== undefined && (controls.text === 'true' || !drawn);
  const text = useTextAnswer(showsText ? question.call : undefined);

  /** `redo` gets the rolls that the rules still allow. */
  function withRolls(now: Desk, redo: (rolls: string) => string): Desk {
    const rolls = now.work.rolls?.[index] ?? '';
    const allowed = tried ? rolls.slice(0, stopsOf(tried, rolls).length - 1) : '';
    return amended(now, { rolls: { ...now.work.rolls, [index]: redo(allowed) } });
  }

  function roll(heading: Heading): void {
    update((now) => {
      const from = tried && stopsOf(tried, now.work.rolls?.[index] ?? '').at(-1);
      const to = from && !now.making ? rollFrom(tried, from, heading) : 'over';
      if (to === 'falls') return { ...now, link: undefined, notice: 'The ball would fall that way.' };
      return typeof to === 'string' ? now : withRolls(now, (rolls) => rolls + heading);
    });
  }

  useKeys((event) => {
    const heading = tried && arrowOf(event);
    if (heading) roll(heading);
    return heading !== undefined;
  });

  function change(edit: (sketch: Sketch) => Sketch, step?: string): void {
    update((now) => {
      const was = now.work.edits[index] ?? drawn;
      const sketch = edit(was.sketch);
      return sketch === was.sketch
        ? now
        : changed(now, { ...withEdit(now.work, index, { ...was, sketch }), isTrying: false }, step);
    });
  }
  const canChange = drawn !== undefined && cellCountOf(drawn.sketch) <= MOST_CELLS_EDITED;

  const buttons = (
    <>
      {tried && <Pad id="ball" go={roll} />}
      <UndoButtons
        bench={bench}
        takeBack={
          played && played.length > 1 ? () => update((now) => withRolls(now, (rolls) => rolls.slice(0, -1))) : undefined
        }
      />
      <Pager
        noun="Puzzle"
        index={index}
        count={boards.length}
        onTurn={(to) => update((now) => amended(now, { index: to }))}
      />
      {!tried && drawn && !showsText && (
        <Pager
          noun="Path"
          index={path}
          count={Math.min(solving.answer?.solutionCount ?? 0, MOST_PATHS)}
          onTurn={shown.showPath}
        />
      )}
      {drawn && !showsText && (
        <button
          type="button"
          onClick={() => (tried ? update((now) => withRolls(now, () => '')) : setReplays(replays + 1))}
        >
          {tried ? 'Start over' : 'Roll again'}
        </button>
      )}
      {drawn && (
        <button type="button" class="main" onClick={() => update((now) => amended(now, { isTrying: !tried }))}>
          {tried ? 'Show the solution' : 'Try it yourself'}
        </button>
      )}
      {drawn && !tried && (
        <button
          type="button"
          aria-pressed={showsText}
          onClick={() => update((now) => withControls(now, { text: showsText ? '' : 'true' }))}
        >
          As text
        </button>
      )}
      <ShareButton bench={bench} />
      <PrintButton bench={bench} count={boards.length} printout={() => printoutOfBoards(work, boards)} />
    </>
  );

  return (
    <section id="ball-view" aria-label="Ball">
      <div class="main-column">
        <BallStatus bench={bench} shown={shown} stops={played} making={making.reply} text={text} suitsMaze={isMaze} />
        <div class={making.reply.isWaiting ? 'stage outgoing' : 'stage'}>
          {showsText ? (
            <TextSheet id="ball" text={text.value}>
              {buttons}
            </TextSheet>
          ) : drawn ? (
            <BallBoard
              sketch={drawn.sketch}
              stops={stops}
              run={`${replays} ${index} ${Boolean(tried)}`}
              stuck={stuck}
              isFollowed={Boolean(tried)}
              change={canChange && !tried ? change : undefined}
            >
              {buttons}
            </BallBoard>
          ) : (
            <Excerpt text={boards[index].text} line={trouble?.line} otherwise="">
              {buttons}
            </Excerpt>
          )}
          <p class="help" id="ball-help">
            {tried && 'Roll with the arrow keys or the buttons, and get the ball to B.'}
            {showsText && !drawn && 'This board is too large to draw here.'}
            {!tried && !showsText && canChange && (
              <>
                <span class="for-mice">
                  Draw walls, and drag A and B. By keyboard: arrows move, Space draws, A and B place the ends.
                </span>
                <span class="for-fingers">Tap a cell to draw, and drag A and B.</span>
              </>
            )}
          </p>
        </div>
      </div>
      <BallForms bench={bench} shown={shown} making={making} change={canChange ? change : undefined} />
      <CurlBox id="ball" command={curlOf(callFor(work, shown, Boolean(tried)))} />
    </section>
  );
}
