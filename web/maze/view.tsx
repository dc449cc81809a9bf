import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { EditingHelp } from '../board/editor.tsx';
import { CurlBox } from '../parts/curl-box.tsx';
import { Pager } from '../parts/pager.tsx';
import { Stage, View } from '../parts/stage.tsx';
import { save } from '../parts/take-away.tsx';
import { type Call, withQuery } from '../server/call.ts';
import { type Command, curlOf } from '../server/curl.ts';
import { useAnswer } from '../server/use-answer.ts';
import { ShareButton, TextButton, UndoButtons } from '../work/buttons.tsx';
import { amended, type Bench } from '../work/desk.ts';
import { PrintButton } from '../work/print.tsx';
import { Excerpt, TextSheet, useTextAnswer } from '../work/sheets.tsx';
import { useMaking } from '../work/use-making.ts';
import { only, rulesIn, type Source, workOn } from '../work/work.ts';
import { isEditable, isPointedAt, MazeBoard } from './board.tsx';
import { MazeForms } from './forms.tsx';
import { curlOfHeat, type Heat, heatOf } from './heat.ts';
import { SearchColumn } from './search.tsx';
import { MazeStatus } from './status.tsx';
import { useCheck } from './use-check.ts';
import { requestsFor, type ShownMaze, useMaze } from './use-maze.ts';
import { usePicture } from './use-picture.ts';
import { useSearch } from './use-search.ts';

function Help({ shown, heat, wantsHeat }: { shown: ShownMaze; heat?: Heat; wantsHeat: boolean }): JSX.Element {
  if (heat)
    return (
      <>
        Cost to the end: 0 <span class="scale" /> {Number(heat.dearest.toFixed(1))}
        {shown.rules.costs && '. Dots mark terrain.'}
      </>
    );
  if (isPointedAt(shown)) return <>Click or tap where the start is, and then the end.</>;
  if (!isEditable(shown.drawn?.sketch))
    return <>This maze can't be edited here{wantsHeat && ', and is too large for a heat map'}.</>;
  return <EditingHelp letters="SE" />;
}

/** In the format that the file's extension names. */
function curlToFile(call: Call, name: string): Command {
  const command = curlOf(withQuery(call, { format: name.split('.')[1] }));
  return { ...command, line: `${command.line} -o ${name}` };
}

function commandOf({ content, isEdited, question: { call } }: ShownMaze): Command {
  if (!content.picture) return curlOf(content.fields || isEdited ? withQuery(call, { format: 'text' }) : call);
  return curlToFile(call, 'solved.png');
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
  const [isWatching, setIsWatching] = useState(false);
  const search = useSearch(shown, work.options, isWatching && !check.call);
  const picture = usePicture(content.picture);
  const wantsHeat = controls.heat === 'true' && !check.call;
  const heat = useMemo(
    () => (wantsHeat && drawn ? heatOf(drawn.sketch, rules) : undefined),
    [wantsHeat, drawn, question],
  );
  const isBoard = useMemo(() => Boolean(reply.trouble?.isRefusal) && !drawn && suitsBall(work.source), [reply.trouble]);

  const canShowText = !content.picture && !reply.trouble?.isRefusal && !check.call;
  const showsText = canShowText && controls.text === 'true';
  const text = useTextAnswer(showsText ? question.call : undefined);
  const [saving, setSaving] = useState<{ of: Call; call: Call }>();
  const saved = useAnswer<Blob>(saving?.of === question.call ? saving.call : undefined, {
    settled: ({ value }) => value && save('solved.png', value),
  });

  const undo = <UndoButtons bench={bench} />;
  const pager = (
    <Pager
      noun={shown.noun}
      index={index}
      count={count}
      onTurn={(to) => update((now) => amended(now, { index: to }))}
    />
  );
  function watchOrStop(): void {
    setIsWatching(!search);
    // The button is drawn anew, in the other column.
    setTimeout(() => document.getElementById('maze-watch')?.focus({ preventScroll: true }));
  }
  const watchButton = (
    <button type="button" id="maze-watch" onClick={watchOrStop}>
      {search ? 'Stop watching' : 'Watch the search'}
    </button>
  );
  const footer = (
    <>
      {pager}
      {content.picture && reply.value && (
        <button
          type="button"
          class="quiet"
          onClick={() => setSaving({ of: question.call, call: withQuery(question.call, { format: 'png' }) })}
        >
          Save the route
        </button>
      )}
      {canShowText && <TextButton bench={bench} label="Lettered answer" isShown={showsText} />}
      <ShareButton bench={bench} />
      {(drawn?.sketch.start ?? (picture && reply.value)) && (
        <PrintButton bench={bench} count={count} puzzles={() => ({ mazes: requestsFor(work, shown) })} />
      )}
    </>
  );
  const hasBoard = !showsText && (drawn ?? picture) !== undefined;
  const textIsOf = shown.isEdited ? 'this edited maze' : count > 1 ? 'all the mazes, as they came' : 'this maze';
  const boardHelp = check.call ? (
    'To draw on it, stop checking.'
  ) : (
    <Help shown={shown} heat={heat} wantsHeat={wantsHeat} />
  );
  const help = hasBoard ? boardHelp : showsText && `The answer to ${textIsOf}.`;

  function command(): Command {
    if (check.call) return curlOf(check.call);
    if (search) return curlToFile(search.call, 'search.svg');
    return heat && drawn && !showsText ? curlOfHeat(drawn.sketch, rules) : commandOf(shown);
  }

  return (
    <View id="maze" label="Maze" below={<CurlBox id="maze" command={command()} />}>
      {search ? (
        <SearchColumn bench={bench} search={search} costs={rules.costs} making={making.reply} footer={pager}>
          {watchButton}
        </SearchColumn>
      ) : (
        <div class="main-column">
          <MazeStatus
            bench={bench}
            shown={shown}
            picture={picture}
            check={check}
            making={making.reply}
            others={[text, saved]}
            suitsBall={isBoard}
          >
            {drawn?.sketch.start && canShowText && watchButton}
          </MazeStatus>
          <Stage id="maze" isOutgoing={making.reply.isWaiting} help={help} footer={footer}>
            {hasBoard ? (
              <MazeBoard bench={bench} shown={shown} picture={picture} heat={heat} check={check}>
                {undo}
              </MazeBoard>
            ) : showsText ? (
              <TextSheet id="maze" text={text.value}>
                {undo}
              </TextSheet>
            ) : (
              <Excerpt
                text={shown.read ? undefined : content.text}
                line={reply.trouble?.line}
                otherwise={shown.read && 'This maze is too large to draw here.'}
              >
                {undo}
              </Excerpt>
            )}
          </Stage>
        </div>
      )}
      <MazeForms bench={bench} shown={shown} making={making} />
    </View>
  );
}
