// A game's state, fitted to a terminal.
import { keyOfMap, type News, newsOf, trimmedMap } from '../core/dungeon/describe.ts';
import type { PlayerState } from '../core/dungeon/state.ts';

const COLOURS: Record<string, string> = { P: '1;30;46', A: '1;32', B: '1;35', $: '1;33', T: '2' };
const NEWS_COLOURS: Partial<Record<News['about'], string>> = { place: '1', find: COLOURS.$ };
/** A blank line, up to four lines of news, a blank line, a remark and the cursor's line. */
const LINES_BELOW_MAP = 8;
/** In a lower terminal, the map gets the key's two lines. */
const LEAST_ROWS_FOR_KEY = 18;

function paint(text: string, code: string | undefined): string {
  return code ? `\x1b[${code}m${text}\x1b[0m` : text;
}

/** The part of the map around the player that fits. */
function cropped(map: string[], { columns, rows }: { columns: number; rows: number }): string[] {
  const row = map.findIndex((line) => line.includes('P'));
  const widest = Math.max(...map.map((line) => line.length));
  const high = Math.max(rows - LINES_BELOW_MAP - (rows < LEAST_ROWS_FOR_KEY ? 0 : 2), 3);
  const from = (at: number, room: number, size: number): number => Math.max(Math.min(at - (room >> 1), size - room), 0);
  const [top, left] = [from(row, high, map.length), from(map[row].indexOf('P'), columns - 1, widest)];
  return map.slice(top, top + high).map((line) => line.slice(left, left + columns - 1));
}

/** A line that wrapped would push the map off the top. */
export function fitted(line: string, columns: number): string {
  const chars = [...line];
  return chars.length < columns ? line : `${chars.slice(0, columns - 2).join('')}…`;
}

export function screenOf(state: PlayerState, size: { columns: number; rows: number }, inColour: boolean): string {
  const key = size.rows < LEAST_ROWS_FOR_KEY ? [] : ['', fitted(keyOfMap(state), size.columns)];
  const lines = [...cropped(trimmedMap(state.drawing ?? []), size), ...key];
  const signs = inColour ? lines.map((line) => line.replace(/[PAB$T]/g, (sign) => paint(sign, COLOURS[sign]))) : lines;
  const news = newsOf(state).map(({ about, text }) =>
    paint(fitted(text, size.columns), inColour ? NEWS_COLOURS[about] : undefined),
  );
  return [...signs, '', ...news].join('\n');
}
