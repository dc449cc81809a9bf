// A game's state, fitted to a terminal.
import { keyOfMap, type News, newsOf, type Reader } from '../../core/dungeon/describe.ts';
import { spotOf } from '../../core/dungeon/draw.ts';
import type { Smell } from '../../core/dungeon/hunt.ts';
import type { PlayerState } from '../../core/dungeon/state.ts';
import { hasColours, painted, type ScreenSize } from '../terminal.ts';

export interface Scene {
  state: PlayerState;
  /** Under fog: where the player has smelled something since the last kill, by the place's number. */
  smells: ReadonlyMap<number, Smell>;
  /** Shown whole, since it may hold a command to copy. */
  footer: string[];
  reader?: Reader;
}

const UNSEEN = '·';
const SMELL_SIGNS: Record<Smell, string | undefined> = { none: undefined, faint: '?', strong: '!' };
const KEY_OF_HUNT = `P you  A start  C cave  T tunnel  ? faint smell  ! strong smell  ${UNSEEN} unseen`;
const [RED, YELLOW, DIM] = ['1;31', '1;33', '2'];
const COLOURS: Record<string, string> = {
  P: '1;30;46',
  A: '1;32',
  B: '1;35',
  $: YELLOW,
  T: DIM,
  M: '1;37;41',
  m: RED,
  '!': RED,
  '?': YELLOW,
  [UNSEEN]: DIM,
};
/** Kept free whatever the turn brings, so that the map holds still. The news has a blank line on each side. */
const [ROWS_FOR_NEWS, ROWS_FOR_FOOTER] = [8, 2];
/** In a lower terminal, the map gets the key's line. */
const LEAST_ROWS_FOR_KEY = 18;

export function sceneAfter(before: Scene | undefined, state: PlayerState, footer: string[]): Scene {
  const { player, location, settings } = state;
  // Which of the smells were the dead monster's isn't known.
  const smells = new Map(before?.state.player.kills === player.kills ? before?.smells : []);
  smells.set(player.at[0] * settings.cols + player.at[1], location.smell);
  return { state, smells, footer };
}

/** Under fog every place is marked, so that the map holds still as it is uncovered. */
function mapOf({ state: { drawing = [], settings, end }, smells }: Scene): string[] {
  if (end !== null) return drawing.map((line) => `  ${line}`);
  const canvas = drawing.map((line) => [...line]);
  for (let place = 0; place < settings.rows * settings.cols; place++) {
    const [line, column] = spotOf(settings, place);
    const sign = canvas[line][column];
    if (sign !== 'P') canvas[line][column] = sign === ' ' ? UNSEEN : (SMELL_SIGNS[smells.get(place) ?? 'none'] ?? sign);
  }
  return canvas.map((line) => `  ${line.join('')}`);
}

/** The part of the map around the player that fits. */
function cropped(map: string[], { columns, rows }: ScreenSize): string[] {
  const row = map.findIndex((line) => line.includes('P'));
  const from = (at: number, room: number, size: number): number => Math.max(Math.min(at - (room >> 1), size - room), 0);
  const [top, left] = [from(row, rows, map.length), from(map[row].indexOf('P'), columns - 1, map[row].length)];
  return map.slice(top, top + rows).map((line) => line.slice(left, left + columns - 1).trimEnd());
}

/** All of the map, even if some must scroll off. One that is too wide comes in bands, each below the last. */
function inBands(map: string[], columns: number): string[] {
  const width = Math.max(columns - 1, 1);
  return Array.from({ length: Math.ceil(map[0].length / width) }, (_, band) => [
    ...(band > 0 ? ['', '(farther east)'] : []),
    ...map.map((line) => line.slice(band * width, (band + 1) * width).trimEnd()),
  ]).flat();
}

/** A line that wrapped would push the map off the top. Any letter of an Asian script is taken to be wide. */
function fitted(line: string, columns: number): string {
  let width = 0;
  const chars = [...line].filter((char) => {
    width += char < '\u1100' ? 1 : 2;
    return width < columns;
  });
  return width < columns ? line : `${chars.slice(0, -1).join('')}…`;
}

/** Broken between words. A command with flags is left for the terminal to wrap, so that it can be copied as one line. */
function wrapped(line: string, columns: number): string[] {
  if (line.includes(' --')) return [line];
  return line.match(new RegExp(`\\S.{0,${Math.max(columns - 2, 0)}}(?<! )(?= |$)|\\S+`, 'g')) ?? [line];
}

function colourOf({ about }: News, { status, location, lastShot }: PlayerState): string | undefined {
  if (about === 'place') return { playing: '1', quit: '1', won: COLOURS.A, dead: RED }[status];
  if (about === 'smell') return COLOURS[SMELL_SIGNS[location.smell] ?? UNSEEN];
  if (about === 'shot') return lastShot?.result === 'missed' ? undefined : COLOURS.A;
  return about === 'find' ? YELLOW : undefined;
}

export function screenOf(scene: Scene, { columns, rows }: ScreenSize, inColour = hasColours()): string[] {
  const { state } = scene;
  const footer = scene.footer.flatMap((line) => wrapped(line, columns));
  const paint = (text: string, code?: string): string => painted(text, inColour ? code : undefined);
  const [isHunt, isOver] = [state.settings.monsters > 0, state.status !== 'playing'];
  const key = rows < LEAST_ROWS_FOR_KEY ? [] : [isHunt && state.end === null ? KEY_OF_HUNT : keyOfMap(state)];
  const footerRows = footer.reduce((sum, line) => sum + Math.ceil(line.length / columns), 0);
  const free = rows - key.length - ROWS_FOR_NEWS - Math.max(footerRows, ROWS_FOR_FOOTER);
  const map = isOver ? inBands(mapOf(scene), columns) : cropped(mapOf(scene), { columns, rows: Math.max(free, 3) });
  const signs = [...map, ...key.map((line) => fitted(line, columns))];
  const news = newsOf(state, scene.reader)
    .filter(({ about }) => !isHunt || about !== 'moves')
    .map((each) => paint(isOver ? each.text : fitted(each.text, columns), colourOf(each, state)));
  return [
    ...signs.map((line) => line.replace(/(?<![a-z])[^\s|-](?![a-z])/g, (sign) => paint(sign, COLOURS[sign]))),
    '',
    ...news,
    ...(footer.length > 0 ? ['', ...footer] : []),
  ];
}
