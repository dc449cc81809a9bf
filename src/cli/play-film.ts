// `--trace` at a terminal: the search or the ball plays in place, and the text answer is left where it was.
import { setTimeout as sleep } from 'node:timers/promises';
import { charFor, type Picture, pictureRows } from '../core/draw/picture.ts';
import { cellAt, type Point } from '../core/grid/grid.ts';
import { type Film, type Frame, type Role, secondsFor } from '../core/trace/film.ts';
import { hasColours, openTerminal, painted, type ScreenSize } from './terminal.ts';

const COLOURS: Record<Role, string> = { wall: '2', tried: '31', path: '1;36', here: '1;30;43', end: '1;30;42' };
const MOST_FRAMES_PER_SECOND = 30;
/** So that the eye can find the start, and later the end. */
const PAUSE_MS = 500;
/** A blank line and the caption. */
const ROWS_BELOW = 2;

/** Emoji, and Chinese and Japanese characters. */
const WIDE = /\p{Emoji_Presentation}|[\u3000-\u9fff\uff01-\uff60]/u;

/** In a maze of wide characters every cell gets two columns, or the walls would shift as letters come and go. */
const columnsPerCell = ({ glyphs }: Picture): number => (glyphs.some((glyph) => WIDE.test(glyph)) ? 2 : 1);

/** The part of a frame from `corner` on that has this size. */
function linesOf({ picture, roles }: Frame, [top, left]: Point, { rows, columns }: ScreenSize): string[] {
  const [inColour, width] = [hasColours(), columnsPerCell(picture)];
  return Array.from({ length: Math.min(rows, picture.rows - top) }, (_, down) => {
    const runs: { role?: Role; text: string }[] = [];
    for (let col = left; col < Math.min(left + columns, picture.cols); col++) {
      const cell = cellAt(picture, top + down, col);
      if (runs.length === 0 || runs[runs.length - 1].role !== roles[cell]) runs.push({ role: roles[cell], text: '' });
      const char = charFor(picture, picture.codes[cell]);
      runs[runs.length - 1].text += WIDE.test(char) ? char : char.padEnd(width);
    }
    return runs.map(({ role, text }) => painted(text, inColour ? role && COLOURS[role] : undefined)).join('');
  });
}

/** The first row or column in view. It holds still until the focus nears an edge, and then moves as little as it can. */
function scrolled(first: number, focus: number, room: number, length: number): number {
  const margin = room >> 2;
  const following = Math.min(Math.max(first, focus + margin + 1 - room), focus - margin);
  return Math.max(Math.min(following, length - room), 0);
}

/** `answer` is the text that is printed afterwards. Its drawing gets the colours of the last frame. */
export async function playFilm({ steps, frameAt }: Film, answer: string): Promise<void> {
  const seconds = secondsFor(steps);
  const frames = Math.min(steps, Math.ceil(seconds * MOST_FRAMES_PER_SECOND));
  const terminal = openTerminal('cursor');
  let corner: Point = [0, 0];
  function screenOf(frame: Frame, { rows, columns }: ScreenSize): string[] {
    const { focus, picture, caption } = frame;
    const view = {
      rows: Math.max(rows - ROWS_BELOW, 1),
      columns: Math.max(Math.floor((columns - 1) / columnsPerCell(picture)), 1),
    };
    corner = [
      scrolled(corner[0], focus[0], view.rows, picture.rows),
      scrolled(corner[1], focus[1], view.columns, picture.cols),
    ];
    return [...linesOf(frame, corner, view), '', caption];
  }

  // Frames are counted and not timed, so that nothing is missed while Ctrl-S holds the terminal.
  for (let number = 0; number < frames; number++) {
    const isAtAnEnd = number === 0 || number === frames - 1;
    const shown = sleep(isAtAnEnd ? PAUSE_MS : (1000 * seconds) / frames);
    const frame = frameAt(Math.round((number * (steps - 1)) / Math.max(frames - 1, 1)));
    terminal.show((size) => screenOf(frame, size));
    await shown;
  }
  terminal.erase();
  terminal.close();

  const last = frameAt(steps);
  const coloured = linesOf(last, [0, 0], { rows: Infinity, columns: Infinity }).join('\n');
  process.stdout.write(answer.replace(pictureRows(last.picture).join('\n'), () => coloured));
}
