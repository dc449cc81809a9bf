import { CLOSE_SVG, centred, endMarker, INK, LINE_HEIGHT, MARGIN, openSvg, textAt, textWidth } from '../draw/svg.ts';
import { newsOf, type Reader } from './describe.ts';
import { isTunnel, pointOfPlace } from './dungeon.ts';
import type { Health } from './hunt.ts';
import { stateOf } from './state.ts';
import type { View } from './view.ts';

const PITCH = 52;
const ROCK = '#39414d';
const FOG = '#8b929c';
const FLOOR = '#f3ead3';
/** By heading, from a place's centre to the edge of its square. */
const HALF_PASSAGES = [`v-${PITCH / 2}`, `v${PITCH / 2}`, `h${PITCH / 2}`, `h-${PITCH / 2}`];
const KEY_WIDTH = 440;
const KEY_HEIGHT = 34;
const BLOOD = '#a3123a';

const gem = (x: number, y: number): string => `M${x - 10} ${y - 3}l5-6h10l5 6-10 13z`;
const GEM_PAINT = `fill="${INK.gold}" stroke="${INK.text}" stroke-width="1.5" stroke-linejoin="round"`;

function player(x: number, y: number): string {
  const shape = `<path d="M${x} ${y - 15}l15 15-15 15-15-15z" fill="${INK.path}" stroke="#fff" stroke-width="1.5"/>`;
  return shape + centred(x, y, 'P', 14, '#fff');
}

/** A horned head: dark while it is unhurt, and pale once it is wounded. */
function monster(x: number, y: number, health: Health): string {
  const [fill, ink, letter] = health === 'unhurt' ? [BLOOD, '#fff', 'M'] : ['#fff', BLOOD, 'm'];
  const head = `M${x - 12} ${y - 14}l7 6h10l7-6v15a12 12 0 0 1-24 0z`;
  const paint = `fill="${fill}" stroke="${BLOOD}" stroke-width="2" stroke-linejoin="round"`;
  return `<path d="${head}" ${paint}/>${centred(x, y + 1, letter, 14, ink)}`;
}

function arrows(x: number, y: number): string {
  const disc = `<circle cx="${x}" cy="${y}" r="8" fill="${INK.sky}"/>`;
  return `${disc}<path d="M${x - 4} ${y + 4}l8-8m-5 0h5v5" fill="none" stroke="${INK.text}" stroke-width="1.6"/>`;
}

export function dungeonSvg(view: View, reader?: Reader): string {
  const { rows, cols } = view.settings;
  const lines = newsOf(stateOf(view, false), reader).flatMap(({ about, text }) => (about === 'moves' ? [] : [text]));
  const width = Math.max(cols * PITCH, KEY_WIDTH, ...lines.map((line) => textWidth(line) * 0.92));
  const keyAt = MARGIN + rows * PITCH + LINE_HEIGHT + 4;
  const showsHunt = view.settings.monsters > 0 && !view.foggy;
  const newsAt = keyAt + (showsHunt ? KEY_HEIGHT : 0);
  return [
    openSvg(width + 2 * MARGIN, newsAt + lines.length * LINE_HEIGHT + MARGIN + 12, `${view.name}'s dungeon`),
    `<g transform="translate(${Math.round(MARGIN + (width - cols * PITCH) / 2)} ${MARGIN})">${mapOf(view)}</g>\n`,
    `<g transform="translate(${MARGIN} ${keyAt})">${keyOf(view)}</g>\n`,
    showsHunt ? `<g transform="translate(${MARGIN} ${newsAt})">${keyOfHunt()}</g>\n` : '',
    ...lines.map((line, i) => textAt(MARGIN, newsAt + 12 + (i + 1) * LINE_HEIGHT, line)),
    CLOSE_SVG,
  ].join('');
}

/** Caves are round rooms, and tunnels only the bends of passages. A passage that wraps runs off the map. */
function mapOf(view: View): string {
  const { rows, cols } = view.settings;
  const centre = (place: number): [number, number] => {
    const [row, col] = pointOfPlace(view.settings, place);
    return [(col + 0.5) * PITCH, (row + 0.5) * PITCH];
  };
  let [seen, passages, caves, tunnels, gems, hunt] = ['', '', '', '', '', ''];
  for (let place = 0; place < rows * cols; place++) {
    const exits = view.exitsAt(place);
    if (exits === 0) continue;
    const [x, y] = centre(place);
    if (view.foggy) seen += `M${x - PITCH / 2} ${y}h${PITCH}`;
    for (let way = 0; way < 4; way++) if (exits & (1 << way)) passages += `M${x} ${y}${HALF_PASSAGES[way]}`;
    if (isTunnel(exits)) tunnels += `M${x} ${y}h0`;
    else caves += `M${x} ${y}h0`;
    const health = view.monsterAt(place);
    // What shares a cave stands at its rim.
    if (view.treasureAt(place)) gems += place === view.end || health ? gem(x + 15, y - 14) : gem(x, y);
    if (view.arrowsAt(place)) hunt += isTunnel(exits) ? arrows(x, y) : arrows(x - 15, y + 15);
    if (health) hunt += place === view.at ? monster(x - 12, y - 10, health) : monster(x, y, health);
  }
  return [
    `<rect width="${cols * PITCH}" height="${rows * PITCH}" fill="${view.foggy ? FOG : ROCK}"/>`,
    `<path d="${seen}" stroke="${ROCK}" stroke-width="${PITCH}"/>`,
    `<g stroke="${FLOOR}"><path d="${passages}" stroke-width="12"/>`,
    `<path d="${tunnels}" stroke-width="12" stroke-linecap="round"/><path d="${caves}" stroke-width="38" stroke-linecap="round"/></g>`,
    endMarker('start', ...centre(view.start), 11, 'A'),
    hunt + (view.end === null ? '' : endOf(...centre(view.end), view.monsterAt(view.end) !== null)),
    `<path d="${gems}" ${GEM_PAINT}/>`,
    player(...centre(view.at)),
  ].join('\n');
}

function endOf(x: number, y: number, isGuarded: boolean): string {
  return isGuarded ? endMarker('end', x + 15, y + 15, 8, 'B') : endMarker('end', x, y, 11, 'B');
}

const entry = (x: number, sign: string, label: string): string => sign + textAt(x + 18, 5, label);

function keyOfHunt(): string {
  const monsters = entry(14, monster(14, 0, 'unhurt'), 'monster') + entry(124, monster(124, 0, 'wounded'), 'wounded');
  return monsters + entry(246, arrows(246, 0), 'arrows');
}

function keyOf(view: View): string {
  const known = entry(14, player(14, 0), 'you') + entry(90, endMarker('start', 90, 0, 11, 'A'), 'start');
  const cave = (x: number): string =>
    entry(x, `<circle cx="${x}" r="11" fill="${FLOOR}" stroke="${ROCK}" stroke-width="2"/>`, 'cave');
  if (view.foggy)
    return known + cave(170) + entry(250, `<rect x="239" y="-11" width="22" height="22" fill="${FOG}"/>`, 'fog');
  const treasure = entry(246, `<path d="${gem(246, 0)}" ${GEM_PAINT}/>`, 'treasure');
  return known + entry(170, endMarker('end', 170, 0, 11, 'B'), 'end') + treasure + cave(354);
}
