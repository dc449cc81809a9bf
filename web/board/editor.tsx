// Drawing on a board and placing its ends, by mouse, finger or keyboard.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isInside, same, showPoint } from '../../src/core/grid/points.ts';
import type { Point, Size } from '../../src/index.ts';
import { Select } from '../parts/fields.tsx';
import { Board, type Drag, type Touch } from './board.tsx';
import { arrowOf, stepped } from './compass.ts';
import type { Painter } from './painter.ts';
import { charAt, ENDS, type End, painted, type Sketch, withEnd } from './sketch.ts';

/** Cells to paint. Without it, only the ends can be placed. */
export interface Drawing {
  sketch: Sketch;
  /** The name of each character that can be painted. */
  inks: Record<string, string>;
  /** The characters that an end can't stand on. */
  solid: string;
  /** Changes with the same `step` are undone together. */
  change(edit: (sketch: Sketch) => Sketch, step?: string): void;
}

interface Props {
  id: string;
  size: Size;
  label: string;
  /** Of the start and the end. */
  letters: string;
  paint(painter: Painter): void;
  /** It is kept in view, unless the keyboard's cursor is. */
  focus?: Point;
  drawing?: Drawing;
  place?(end: End, at: Point): void;
  /** An end that was refused where it is, and so is the next to place. */
  misplaced?: End;
  /** Buttons for the row below. */
  children?: ComponentChildren;
}

/** In CSS pixels: a mark stays large enough to see on a large board. */
export const SMALLEST_MARK = 8;
/** In CSS pixels, from an end's centre. */
const FINGERTIP = 24;
const isEnd = (tool: string): tool is End => tool === 'start' || tool === 'end';

/** A fast pointer skips cells, so these are the ones in between, and the last. */
function cellsTo(to: Point, from: Point): Point[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis: number, i: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * (i + 1)) / steps);
  return Array.from({ length: steps }, (_, i) => [along(0, i), along(1, i)]);
}

export function Editor({
  id,
  size,
  label,
  letters,
  paint,
  focus,
  drawing,
  place,
  misplaced,
  children,
}: Props): JSX.Element {
  const [hand, setHand] = useState<{ tool?: string; fingerDraws?: boolean; cursor?: Point }>({});
  const [hasFocus, setFocus] = useState(false);
  const tools: Record<string, string> = { ...drawing?.inks, start: `Place ${letters[0]}`, end: `Place ${letters[1]}` };
  const tool = hand.tool && hand.tool in tools ? hand.tool : Object.keys(tools)[0];
  const cursor = hand.cursor && isInside(size, hand.cursor) ? hand.cursor : undefined;
  const isLive = Boolean(drawing ?? place);
  useEffect(() => misplaced && setHand((was) => ({ ...was, tool: misplaced })), [misplaced]);

  /** A cell that has the ink already loses it. */
  const inkAt = (sketch: Sketch, at: Point, ink: string): string => (charAt(sketch, at) === ink ? sketch.floor : ink);

  function apply(what: string, at: Point, step?: string): void {
    if (!isInside(size, at)) return;
    if (!drawing) {
      place?.(what as End, at);
      setHand((was) => ({ ...was, tool: what === 'start' ? 'end' : undefined }));
    } else if (isEnd(what)) drawing.change((sketch) => withEnd(sketch, what, at, drawing.solid), step);
    else drawing.change((sketch) => painted(sketch, [at], inkAt(drawing.sketch, at, what)), step);
  }

  /** The nearer end, if it is within reach: of a fingertip, or where cells are tiny, of the mark that covers several. */
  function endNear(touch: Touch, { sketch }: Drawing, isFinger: boolean): End | undefined {
    const distanceTo = (end: End): number =>
      same(sketch[end], touch.at) ? 0 : touch.distanceTo(sketch[end] ?? [Infinity, Infinity]);
    const nearer = distanceTo('start') <= distanceTo('end') ? 'start' : 'end';
    const reach = isFinger && !hand.fingerDraws ? FINGERTIP : SMALLEST_MARK;
    return distanceTo(nearer) <= reach ? nearer : undefined;
  }

  function drag(touch: Touch, isFinger: boolean): Drag | undefined {
    setHand((was) => ({ ...was, cursor: undefined }));
    if (!drawing) return undefined;
    const { sketch, solid, change } = drawing;
    const grabbed = endNear(touch, drawing, isFinger);
    if (isFinger && !hand.fingerDraws && !grabbed) return undefined;

    const [step, what] = [`stroke ${performance.now()}`, grabbed ?? tool];
    let last = touch.at;
    function reach(at: Point): void {
      const cells = cellsTo(at, last);
      const open = cells.findLast((cell) => !solid.includes(charAt(sketch, cell) ?? solid));
      last = at;
      if (!isEnd(what)) change((drawn) => painted(drawn, cells, inkAt(sketch, touch.at, what)), step);
      else if (open) change(() => withEnd(sketch, what, open, solid), step);
    }
    // A tap beside an end still means its own cell.
    if (grabbed) return { reach, tap: () => same(sketch[grabbed], touch.at) || apply(tool, touch.at) };
    apply(tool, touch.at, step);
    return { reach };
  }

  function pressKey(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const at = cursor ?? drawing?.sketch.start ?? [size.rows >> 1, size.cols >> 1];
    const heading = arrowOf(event);
    const end = event.key.length === 1 ? ENDS[letters.indexOf(event.key.toUpperCase())] : undefined;
    const next = heading && stepped(at, heading, event.shiftKey ? 10 : 1);
    if (next) setHand({ ...hand, cursor: isInside(size, next) ? next : at });
    else if (event.key === 'Escape') setHand({ ...hand, cursor: undefined });
    else if (end) apply(end, at);
    else if ([' ', 'Enter'].includes(event.key)) apply(tool, at);
    else return false;
    return true;
  }

  function paintWithCursor(painter: Painter): void {
    paint(painter);
    if (cursor && isLive && hasFocus) painter.frame(cursor, 'end', Math.max(0.5, 4 / painter.cell), 3);
  }

  return (
    <Board
      id={id}
      size={size}
      label={cursor ? `${label}. The cursor is at ${showPoint(cursor)}` : label}
      paint={paintWithCursor}
      focus={(isLive && cursor) || focus}
      onTap={isLive ? ({ at }) => apply(tool, at) : undefined}
      onDrag={drag}
      onKey={isLive ? pressKey : undefined}
      onFocus={setFocus}
    >
      {isLive && (
        <Select label="Tool" value={tool} choices={tools} onChange={(chosen) => setHand({ ...hand, tool: chosen })} />
      )}
      {drawing && (
        <button
          type="button"
          class="for-fingers"
          aria-label="Draw by swiping"
          aria-pressed={hand.fingerDraws ?? false}
          onClick={() => setHand({ ...hand, fingerDraws: !hand.fingerDraws })}
        >
          Draw
        </button>
      )}
      {children}
    </Board>
  );
}

export function EditingHelp({ letters: [start, end] }: { letters: string }): JSX.Element {
  return (
    <>
      <span class="for-mice">
        Draw, and drag {start} and {end}. By keyboard: arrows, Space, {start} and {end}.
      </span>
      <span class="for-fingers">
        Tap cells, or press Draw and swipe. Drag {start} and {end}.
      </span>
    </>
  );
}

export function paintEnds(
  painter: Painter,
  ends: Pick<Sketch, End | 'targets'>,
  letters: string,
  radius: number,
): void {
  const seen = Math.max(radius, SMALLEST_MARK / painter.cell);
  for (const end of ends.targets ?? (ends.end ? [ends.end] : [])) painter.mark(end, 'square', 'end', seen, letters[1]);
  if (ends.start) painter.mark(ends.start, 'disc', 'start', seen, letters[0]);
}
