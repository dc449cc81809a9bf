// "Watch the search": the maze on show, as its search goes through it.
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { MazeResult } from '../../schemas/maze.ts';
import { counted, numeral } from '../../src/core/wording.ts';
import type { Replay } from '../../src/index.ts';
import { Board } from '../board/board.tsx';
import { paintEnds } from '../board/editor.tsx';
import type { Painter } from '../board/painter.ts';
import { type Sketch, sizeOf } from '../board/sketch.ts';
import { Select } from '../parts/fields.tsx';
import { Stage } from '../parts/stage.tsx';
import { headlineOf, Status, sentenceOf } from '../parts/status.tsx';
import { prefersReducedMotion, useIsDark } from '../parts/use-listener.ts';
import type { Reply } from '../server/use-answer.ts';
import type { Bench } from '../work/desk.ts';
import { Cures, Notice } from '../work/notes.tsx';
import { imageOfMaze, paintPath, paintSearch } from './paint.ts';
import { type Pace, type Player, SPEEDS, usePlayer } from './use-player.ts';
import type { Search } from './use-search.ts';

const SPEED_CHOICES = Object.fromEntries(SPEEDS.map((speed) => [speed, `${numeral(speed)}/s`]));

function endingOf({ found }: MazeResult, { backtracks, deepest, visits }: Replay): string {
  const outcome = found ? 'Found a path' : 'No path';
  return `${outcome}. ${backtracks ? `Greatest depth ${numeral(deepest)}` : `Settled ${counted(visits.length, 'cell')}`}`;
}

function Controls({ player, last, caption }: { player: Player; last: number; caption: string }): JSX.Element {
  const { step, isPlaying, goTo } = player;
  return (
    <>
      <span class="playhead">
        <b id="maze-search" aria-live={isPlaying ? 'off' : 'polite'}>
          {caption}
        </b>
        <input
          type="range"
          aria-label="How far the search has got"
          max={last}
          value={step}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
      </span>
      <button type="button" class="main play" disabled={last === 0} onClick={player.playOrPause}>
        {isPlaying ? 'Pause' : 'Play'}
      </button>
      <span class="joined">
        <button type="button" aria-label="Step back" aria-disabled={step === 0} onClick={() => goTo(step - 1)}>
          Back
        </button>
        <button type="button" aria-disabled={step === last} onClick={() => goTo(step + 1)}>
          Step
        </button>
      </span>
      <Select
        label="Speed"
        value={String(player.speed)}
        choices={SPEED_CHOICES}
        onChange={(speed) => player.setSpeed(Number(speed))}
      />
    </>
  );
}

interface BoardProps extends NonNullable<Search['traced']> {
  sketch: Sketch;
  costs?: Record<string, number>;
  pace: Pace;
}

/** The step after the trace's last is the answer. */
function SearchBoard({ sketch, costs, pace, result, replay }: BoardProps): JSX.Element {
  const last = replay.trace.length;
  const player = usePlayer(last, pace);
  const { step } = player;
  const isDark = useIsDark();
  const cells = useMemo(() => imageOfMaze(sketch, costs), [sketch, isDark]);
  const size = sizeOf(sketch);

  function paint(painter: Painter): void {
    painter.image(cells);
    paintSearch(painter, replay, step);
    if (step === last) paintPath(painter, result, replay.backtracks ? 'lettered' : 'plain', false);
    paintEnds(painter, sketch, 'SE', 0.46);
  }
  return (
    <Board
      id="maze"
      size={size}
      label={`A search in a maze of ${size.rows} rows and ${size.cols} columns`}
      paint={paint}
      focus={replay.backtracks ? replay.trace[step] : undefined}
    >
      <Controls player={player} last={last} caption={step < last ? replay.captionAt(step) : endingOf(result, replay)} />
    </Board>
  );
}

interface Props {
  bench: Bench;
  search: Search;
  costs?: Record<string, number>;
  making: Reply;
  footer: ComponentChildren;
  /** The button that stops it. */
  children: ComponentChildren;
}

export function SearchColumn({ bench, search, costs, making, footer, children }: Props): JSX.Element {
  const { drawn, backtracks, swap, reply, traced } = search;
  const pace = useRef<Pace>({ isPaused: prefersReducedMotion() }).current;
  const name = backtracks ? 'Backtracking, by recursion' : "Dijkstra's algorithm";
  const help = backtracks
    ? "It tries south, east, north and west. Blue cells are calls that haven't returned, and pink ones are given up."
    : 'It settles cells in the order of their cost from the start, and marks them pink.';
  return (
    <div class="main-column">
      <Status
        id="maze"
        headline={headlineOf(reply, name, "This search can't be watched")}
        replies={[making, reply]}
        cures={!making.trouble && <Cures bench={bench} trouble={reply.trouble} suitsOther={false} />}
      >
        <Notice bench={bench} />
        {traced?.result.detail && <span>{sentenceOf({ detail: traced.result.detail })}</span>}
        {swap && !reply.trouble && (
          <button type="button" onClick={swap}>
            {backtracks ? "Watch Dijkstra's algorithm" : 'Watch backtracking'}
          </button>
        )}
        {children}
      </Status>
      <Stage id="maze" isOutgoing={making.isWaiting} help={traced && help} footer={footer}>
        {traced ? (
          <SearchBoard key={traced} sketch={drawn.sketch} costs={costs} pace={pace} {...traced} />
        ) : (
          <div key="waiting" class="room" />
        )}
      </Stage>
    </div>
  );
}
