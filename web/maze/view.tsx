import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CurlBox } from '../parts/curl-box.tsx';
import { Pager } from '../parts/pager.tsx';
import { save } from '../parts/take-away.tsx';
import { type Call, withQuery } from '../server/call.ts';
import { type Command, curlOf } from '../server/curl.ts';
import { useAnswer } from '../server/use-answer.ts';
import { PrintButton, ShareButton, UndoButtons } from '../work/buttons.tsx';
import { amended, type Bench, withControls } from '../work/desk.ts';
import { Excerpt, TextSheet, useTextAnswer } from '../work/sheets.tsx';
import { useMaking } from '../work/use-making.ts';
import { only, rulesIn, type Source, workOn } from '../work/work.ts';
import { isEditable, isPointedAt, MazeBoard } from './board.tsx';
import { MazeForms } from './forms.tsx';
import { curlOfHeat, type Heat, heatOf } from './heat.ts';
import { printoutOfMazes } from './print.ts';
import { MazeStatus } from './status.tsx';
import { useCheck } from './use-check.ts';
import { type ShownMaze, useMaze } from './use-maze.ts';
import { usePicture } from './use-picture.ts';

function Help({ shown, heat }: { shown: ShownMaze; heat?: Heat }): JSX.Element {
  if (heat)
    return (
      <>
        Cost to the end: 0 <span class="scale" /> {Number(heat.dearest.toFixed(1))}
      </>
    );
  if (isPointedAt(shown)) return <>Click or tap where the start is, and then the end.</>;
  if (!isEditable(shown.drawn?.sketch)) return <>This maze is too large to edit here.</>;
  return (
    <>
      <span class="for-mice">
        Draw walls, and drag S and E. By keyboard: arrows move, Space draws, S and E place the ends.
      </span>
      <span class="for-fingers">Tap a cell to draw, and drag S and E.</span>
    </>
  );
}

function commandOf({ content, isEdited, question: { call } }: ShownMaze): Command {
  if (!content.picture) return curlOf(content.fields || isEdited ? withQuery(call, { format: 'text' }) : call);
  const command = curlOf(withQuery(call, { format: 'png' }));
  return { ...command, line: `${command.line} -o solved.png` };
}

export function MazeView({ bench, suitsBall }: { bench: Bench; suitsBall(source: Source): boolean }): JSX.Element {
  const { desk, update } = bench;
  const { work, controls } = desk;
  const shown = useMaze(work);
  const { content, drawn, question, rules, reply, index, count } = shown;
  const check = useCheck(bench, shown);
  const making = useMaking(bench, (made, { options }) =>
    workOn(
      made,
      only(rulesIn(options), (name) => name !== 'costs'),
    ),
  );
  const picture = usePicture(content.picture);
  const wantsHeat = controls.heat === 'true' && !check.call;
  const heat = useMemo(
    () => (wantsHeat && drawn ? heatOf(drawn.sketch, rules) : undefined),
    [wantsHeat, drawn, question],
  );
  const isBoard = useMemo(() => Boolean(reply.trouble?.isRefusal) && !drawn && suitsBall(work.source), [reply.trouble]);

  const showsText = controls.text === 'true' && !content.picture && !reply.trouble?.isRefusal && !check.call;
  const text = useTextAnswer(showsText ? question.call : undefined);
  const [saving, setSaving] = useState<{ of: Call; call: Call }>();
  const saved = useAnswer<Blob>(saving?.of === question.call ? saving.call : undefined, {
    settled: ({ value }) => value && save('solved.png', value),
  });

  const buttons = (
    <>
      <UndoButtons bench={bench} />
      <Pager
        noun={shown.mazes?.cases[index]?.maze.queried ? 'Query' : 'Maze'}
        index={index}
        count={count}
        onTurn={(to) => update((now) => amended(now, { index: to }))}
      />
      {content.picture ? (
        <button
          type="button"
          onClick={() => setSaving({ of: question.call, call: withQuery(question.call, { format: 'png' }) })}
        >
          Save the route
        </button>
      ) : (
        !check.call && (
          <button
            type="button"
            aria-pressed={showsText}
            onClick={() => update((now) => withControls(now, { text: showsText ? '' : 'true' }))}
          >
            Lettered answer
          </button>
        )
      )}
      <ShareButton bench={bench} />
      <PrintButton bench={bench} count={count} printout={() => printoutOfMazes(work, shown)} />
    </>
  );
  const hasBoard = !showsText && (drawn ?? picture) !== undefined;
  const textIsOf = shown.isEdited ? 'this edited maze' : count > 1 ? 'all the mazes, as they came' : 'this maze';

  return (
    <section id="maze-view" aria-label="Maze">
      <div class="main-column">
        <MazeStatus
          bench={bench}
          shown={shown}
          check={check}
          making={making.reply}
          others={[text, saved]}
          suitsBall={isBoard}
        />
        <div class={making.reply.isWaiting ? 'stage outgoing' : 'stage'}>
          {hasBoard && (
            <MazeBoard bench={bench} shown={shown} picture={picture} heat={heat} check={check}>
              {buttons}
            </MazeBoard>
          )}
          {showsText && (
            <TextSheet id="maze" text={text.value}>
              {buttons}
            </TextSheet>
          )}
          {!hasBoard && !showsText && (
            <Excerpt
              text={shown.mazes ? undefined : content.text}
              line={reply.trouble?.line}
              otherwise={shown.mazes ? 'This maze is too large to draw here.' : ''}
            >
              {buttons}
            </Excerpt>
          )}
          <p class="help" id="maze-help">
            {hasBoard && wantsHeat && !heat && !picture && 'This has no heat map. '}
            {hasBoard && <Help shown={shown} heat={heat} />}
            {showsText && `The answer to ${textIsOf}.`}
          </p>
        </div>
      </div>
      <MazeForms bench={bench} shown={shown} making={making} />
      <CurlBox
        id="maze"
        command={
          check.call
            ? curlOf(check.call)
            : heat && drawn && !showsText
              ? curlOfHeat(drawn.sketch, rules)
              : commandOf(shown)
        }
      />
    </section>
  );
}
