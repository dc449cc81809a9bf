// A canvas that fits a board to its room, and can be zoomed and scrolled. Only what is in view is painted.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point, Size } from '../../src/index.ts';
import { useListener } from '../parts/use-listener.ts';
import { Painter } from './painter.ts';

/** Where on the board a pointer is. */
export interface Touch {
  at: Point;
  /** From the centre of any cell, in CSS pixels. */
  distanceTo(point: Point): number;
}

/** What a pointer does once it is down. */
export interface Drag {
  /** Told of each cell that it then reaches. */
  reach(at: Point): void;
  /** With it, nothing is told until the pointer has really moved, and this is told if it never does. */
  tap?(): void;
}

interface Props {
  id: string;
  size: Size;
  label: string;
  paint(painter: Painter): void;
  /** It is kept in view. */
  focus?: Point;
  /** In CSS pixels. The board begins zoomed in as far as it takes for a cell to be this large. */
  leastCell?: number;
  /** A tap, or a click that began no drag. */
  onTap?(touch: Touch): void;
  /** Returns nothing to leave the pointer to the browser. */
  onDrag?(touch: Touch, isFinger: boolean): Drag | undefined;
  /** Keys count only while the board has the focus. It returns whether it took the key. */
  onKey?(event: KeyboardEvent): boolean;
  onFocus?(hasFocus: boolean): void;
  /** The buttons before the zoom's own. */
  children?: ComponentChildren;
}

/** In CSS pixels. */
const [LARGEST_CELL, ROOMY_CELL, LONGEST_SIDE] = [80, 26, 8_000_000];
/** In CSS pixels: how far a pointer may slip in a tap. */
const SLIP = { mouse: 3, finger: 8 };
const ZOOM_STEP = 2;

/** A whole number of device pixels for each cell keeps walls sharp. */
function sharp(cell: number): number {
  const pixels = cell * devicePixelRatio;
  return (pixels < 2 ? pixels : Math.floor(pixels)) / devicePixelRatio;
}

/** What a stroke brings about may take more lines or fewer, which would move the board under the pointer. */
function holdStill(until: AbortSignal): void {
  for (const part of document.querySelectorAll<HTMLElement>('.status, .tools, .footer')) {
    Object.assign(part.style, { height: `${part.getBoundingClientRect().height}px`, overflow: 'clip' });
    until.addEventListener('abort', () => Object.assign(part.style, { height: '', overflow: '' }));
  }
}

export function Board(props: Props): JSX.Element {
  const { id, size, label, paint, focus, leastCell = 0, onTap, onDrag, onKey, onFocus, children } = props;
  const [room, viewport, canvas] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLCanvasElement>(null),
  ];
  const [space, setSpace] = useState({ width: 0, height: 0 });
  const [zoomed, setZoomed] = useState<{ size: string; zoom: number; centre?: Point }>();
  const isDragged = useRef(false);
  const sizeKey = `${size.rows} ${size.cols}`;
  const fitting = Math.min(space.width / size.cols, space.height / size.rows, LARGEST_CELL);
  const firstZoom =
    fitting > 0 && fitting < leastCell
      ? ZOOM_STEP ** Math.ceil(Math.log(leastCell / fitting) / Math.log(ZOOM_STEP))
      : 1;
  const zoom = zoomed?.size === sizeKey ? zoomed.zoom : firstZoom;
  const cell = sharp(zoom * fitting);
  const whole = { width: size.cols * cell, height: size.rows * cell };
  const seen = { width: Math.min(whole.width, space.width), height: Math.min(whole.height, space.height) };
  const canZoomIn = cell < ROOMY_CELL && ZOOM_STEP * Math.max(whole.width, whole.height) < LONGEST_SIDE;

  const boxOfBoard = (): DOMRect =>
    ((canvas.current as HTMLElement).parentElement as HTMLElement).getBoundingClientRect();

  function draw(): void {
    if (!canvas.current || cell === 0) return;
    const [own, board] = [canvas.current.getBoundingClientRect(), boxOfBoard()];
    paint(new Painter(canvas.current, size, cell, [own.top - board.top, own.left - board.left]));
  }

  function measure(): void {
    const element = room.current as HTMLElement;
    setSpace({ width: element.clientWidth, height: element.clientHeight });
  }

  function touchOf({ clientX, clientY }: { clientX: number; clientY: number }): Touch {
    const { top, left } = boxOfBoard();
    const [y, x] = [clientY - top, clientX - left];
    return {
      at: [Math.floor(y / cell), Math.floor(x / cell)],
      distanceTo: ([row, col]) => Math.hypot((row + 0.5) * cell - y, (col + 0.5) * cell - x),
    };
  }

  function zoomBy(factor: number): void {
    const { scrollTop, scrollLeft } = viewport.current as HTMLElement;
    const centre: Point = [(scrollTop + seen.height / 2) / cell, (scrollLeft + seen.width / 2) / cell];
    setZoomed({ size: sizeKey, zoom: zoom * factor, centre });
  }

  function press(event: PointerEvent): void {
    const isFinger = event.pointerType !== 'mouse';
    const drag = event.button === 0 && event.isPrimary ? onDrag?.(touchOf(event), isFinger) : undefined;
    isDragged.current = drag !== undefined;
    if (!drag) return;
    const [element, dragging] = [event.currentTarget as HTMLElement, new AbortController()];
    const { signal } = dragging;
    let { tap } = drag;
    function move(to: PointerEvent): void {
      const slip = Math.hypot(to.clientX - event.clientX, to.clientY - event.clientY);
      if (slip > SLIP[isFinger ? 'finger' : 'mouse']) tap = undefined;
      if (!tap) drag?.reach(touchOf(to).at);
    }
    holdStill(signal);
    element.setPointerCapture(event.pointerId);
    element.addEventListener('pointermove', (to) => to.isPrimary && move(to), { signal });
    addEventListener('pointerup', () => tap?.(), { signal });
    for (const end of ['pointerup', 'pointercancel']) addEventListener(end, () => dragging.abort(), { signal });
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => requestAnimationFrame(() => room.current && measure()));
    observer.observe(room.current as HTMLElement);
    measure();
    return () => observer.disconnect();
  }, []);
  // A change of the pixel ratio is told only so.
  useListener(window, 'resize', measure);

  useLayoutEffect(() => {
    const [row, col] = zoomed?.centre ?? [0, 0];
    viewport.current?.scrollTo(col * cell - seen.width / 2, row * cell - seen.height / 2);
  }, [zoomed]);

  useLayoutEffect(() => {
    const element = viewport.current;
    if (!focus || !element) return;
    const nearest = (scrolled: number, index: number, length: number): number => {
      const margin = Math.min(2 * cell, length / 3);
      return Math.min(Math.max(scrolled, (index + 1) * cell + margin - length), index * cell - margin);
    };
    element.scrollTo(
      nearest(element.scrollLeft, focus[1], seen.width),
      nearest(element.scrollTop, focus[0], seen.height),
    );
  }, [focus?.[0], focus?.[1], cell]);

  useLayoutEffect(draw);

  return (
    <>
      <div class="room" ref={room}>
        <div
          class={zoom > 1 ? 'viewport zoomed' : 'viewport'}
          style={{ width: `${seen.width}px`, height: `${seen.height}px` }}
          ref={viewport}
          onScroll={draw}
        >
          <div style={{ width: `${whole.width}px`, height: `${whole.height}px` }}>
            <canvas
              id={`${id}-canvas`}
              ref={canvas}
              tabIndex={0}
              role="img"
              aria-label={label}
              aria-describedby={`${id}-help`}
              class={onTap ? 'live' : undefined}
              width={Math.max(Math.round(seen.width * devicePixelRatio), 1)}
              height={Math.max(Math.round(seen.height * devicePixelRatio), 1)}
              style={{ width: `${seen.width}px`, height: `${seen.height}px` }}
              onKeyDown={(event) => onKey?.(event) && event.preventDefault()}
              onFocus={() => onFocus?.(true)}
              onBlur={() => onFocus?.(false)}
              onPointerDown={press}
              // It follows pointerdown, and is the last chance to keep a finger from scrolling.
              onTouchStart={(event) => isDragged.current && event.cancelable && event.preventDefault()}
              onClick={(event) => isDragged.current || onTap?.(touchOf(event))}
            />
          </div>
        </div>
      </div>
      <div class="row tools">
        {children}
        {(canZoomIn || zoom > 1) && (
          <span class="joined">
            <button
              type="button"
              aria-label="Zoom out"
              aria-disabled={zoom === 1}
              onClick={() => zoom > 1 && zoomBy(1 / ZOOM_STEP)}
            >
              −
            </button>
            <button
              type="button"
              aria-label="Zoom in"
              aria-disabled={!canZoomIn}
              onClick={() => canZoomIn && zoomBy(ZOOM_STEP)}
            >
              +
            </button>
          </span>
        )}
      </div>
    </>
  );
}
