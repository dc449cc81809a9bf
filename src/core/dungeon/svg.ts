import { CLOSE_SVG, centred, endMarker, INK, LINE_HEIGHT, MARGIN, openSvg, textAt, textWidth } from '../draw/svg.ts';
import { newsOf } from './describe.ts';
import { isTunnel, pointOfPlace } from './dungeon.ts';
import { stateOf } from './state.ts';
import type { View } from './view.ts';

const PITCH = 52;
const ROCK = '#39414d';
const FOG = '#8b929c';
const FLOOR = '#f3ead3';
/** By heading, from a place's centre to the edge of its square. */
const HALF_PASSAGES = [`v-${PITCH / 2}`, `v${PITCH / 2}`, `h${PITCH / 2}`, `h-${PITCH / 2}`];
const KEY_WIDTH = 440;

const gem = (x: number, y: number): string => `M${x - 10} ${y - 3}l5-6h10l5 6-10 13z`;
const GEM_PAINT = `fill="${INK.gold}" stroke="${INK.text}" stroke-width="1.5" stroke-linejoin="round"`;

function player(x: number, y: number): string {
  const shape = `<path d="M${x} ${y - 15}l15 15-15 15-15-15z" fill="${INK.path}" stroke="#fff" stroke-width="1.5"/>`;
  return shape + centred(x, y, 'P', 14, '#fff');
}

export function dungeonSvg(view: View): string {
  const { rows, cols } = view.settings;
  const lines = newsOf(stateOf(view, false)).flatMap(({ about, text }) => (about === 'moves' ? [] : [text]));
  const width = Math.max(cols * PITCH, KEY_WIDTH, ...lines.map((line) => textWidth(line) * 0.92));
  const keyAt = MARGIN + rows * PITCH + LINE_HEIGHT + 4;
  return [
    openSvg(width + 2 * MARGIN, keyAt + lines.length * LINE_HEIGHT + MARGIN + 12, `${view.name}'s dungeon`),
    `<g transform="translate(${Math.round(MARGIN + (width - cols * PITCH) / 2)} ${MARGIN})">${mapOf(view)}</g>\n`,
    `<g transform="translate(${MARGIN} ${keyAt})">${keyOf(view)}</g>\n`,
    ...lines.map((line, i) => textAt(MARGIN, keyAt + 12 + (i + 1) * LINE_HEIGHT, line)),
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
  let [seen, passages, caves, tunnels, gems] = ['', '', '', '', ''];
  for (let place = 0; place < rows * cols; place++) {
    const exits = view.exitsAt(place);
    if (exits === 0) continue;
    const [x, y] = centre(place);
    if (view.foggy) seen += `M${x - PITCH / 2} ${y}h${PITCH}`;
    for (let way = 0; way < 4; way++) if (exits & (1 << way)) passages += `M${x} ${y}${HALF_PASSAGES[way]}`;
    if (isTunnel(exits)) tunnels += `M${x} ${y}h0`;
    else caves += `M${x} ${y}h0`;
    if (view.treasureAt(place) && place !== view.end) gems += gem(x, y);
  }
  const endGem = view.end !== null && view.treasureAt(view.end) ? centre(view.end) : undefined;
  return [
    `<rect width="${cols * PITCH}" height="${rows * PITCH}" fill="${view.foggy ? FOG : ROCK}"/>`,
    `<path d="${seen}" stroke="${ROCK}" stroke-width="${PITCH}"/>`,
    `<g stroke="${FLOOR}"><path d="${passages}" stroke-width="12"/>`,
    `<path d="${tunnels}" stroke-width="12" stroke-linecap="round"/><path d="${caves}" stroke-width="38" stroke-linecap="round"/></g>`,
    endMarker('start', ...centre(view.start), 11, 'A'),
    view.end === null ? '' : endMarker('end', ...centre(view.end), 11, 'B'),
    `<path d="${gems}${endGem ? gem(endGem[0] + 15, endGem[1] - 14) : ''}" ${GEM_PAINT}/>`,
    player(...centre(view.at)),
  ].join('\n');
}

function keyOf(view: View): string {
  const entry = (x: number, sign: string, label: string): string => sign + textAt(x + 18, 5, label);
  const known = entry(14, player(14, 0), 'you') + entry(90, endMarker('start', 90, 0, 11, 'A'), 'start');
  const cave = (x: number): string =>
    entry(x, `<circle cx="${x}" r="11" fill="${FLOOR}" stroke="${ROCK}" stroke-width="2"/>`, 'cave');
  if (view.foggy)
    return known + cave(170) + entry(250, `<rect x="239" y="-11" width="22" height="22" fill="${FOG}"/>`, 'fog');
  const treasure = entry(246, `<path d="${gem(246, 0)}" ${GEM_PAINT}/>`, 'treasure');
  return known + entry(170, endMarker('end', 170, 0, 11, 'B'), 'end') + treasure + cave(354);
}
