// Draws a seeded maze in a seeded style, as a program or a camera would, with nothing of the product's.
import { GifWriter } from 'omggif';
import { asJpeg, asPng, squareMaze, withCell } from './bitmaps.ts';
import { randomOf } from './boards.ts';
import { leastCosts } from './maze-oracle.ts';

const grey = (level) => [level, level, level];
const MARKS = { S: [0, 185, 40], E: [225, 20, 20] };
/** For dark walls: the frame, the inner walls and the floor. Light walls have the negative. */
const COLOURS = {
  plain: (between) => [grey(between(0, 50)), undefined, grey(between(235, 255))],
  coloured: (_, pick) => [
    pick([
      [20, 40, 190],
      [90, 20, 120],
      [10, 70, 110],
    ]),
    undefined,
    pick([grey(255), [255, 250, 220], [225, 235, 255]]),
  ],
  pale: (between) => [grey(between(170, 215)), undefined, grey(255)],
  'pale inside': (between, pick, isDim) => [
    grey(0),
    isDim
      ? grey(between(130, 200))
      : pick([grey(between(130, 200)), grey(between(200, 232)), [255, 240, 150], [190, 215, 255]]),
    grey(255),
  ],
};

/** Each property is a kind that the test reports on. `fixed` overrides some. */
export function styleOf(seed, fixed = {}) {
  const random = randomOf(seed * 7919 + 13);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const style = {
    tone: pick(['dark', 'dark', 'light']),
    frame: pick(['two gaps', 'two gaps', 'two gaps', 'closed', 'closed', 'four gaps', 'barred doors', 'none', 'none']),
    ends: pick(['dots', 'filled cells', 'points']),
    margin: pick(['none', 'narrow', 'narrow', 'wide', 'captioned', 'bordered']),
    walls: pick(['hairlines', 'thin', 'thin', 'thin', 'blocks', 'blocks', 'thick', 'pixels', 'ruled tiles']),
    colours: pick(['plain', 'plain', 'plain', 'coloured', 'pale', 'pale inside']),
    loops: pick(['none', 'none', 'some']),
    light: pick(['even', 'even', 'even', 'slope', 'photograph', 'photograph with a shadow']),
    blur: pick(['none', 'none', 'some']),
    noise: pick(['none', 'none', 'some']),
    format: pick(['PNG', 'PNG', 'JPEG', 'JPEG', 'GIF', 'BMP']),
    ...fixed,
  };
  // What nobody could read is left out, such as a blurred maze of single pixels.
  if (style.walls === 'pixels') Object.assign(style, { light: 'even', blur: 'none', noise: 'none' });
  if (style.walls === 'pixels' && style.format === 'JPEG') style.format = 'PNG';
  if (style.walls === 'pixels' && style.ends === 'dots') style.ends = 'filled cells';
  if (style.walls === 'ruled tiles') style.light = 'even';
  if (style.walls === 'hairlines' && style.colours.startsWith('pale'))
    Object.assign(style, { blur: 'none', noise: 'none', light: 'even' });
  if (style.walls === 'hairlines' && style.colours.startsWith('pale') && style.format === 'JPEG') style.format = 'PNG';
  if (style.frame === 'barred doors' && !['hairlines', 'thin'].includes(style.walls)) style.frame = 'two gaps';
  if (style.frame === 'barred doors' || (style.frame === 'two gaps' && random() < 0.7)) style.ends = 'gaps';
  if (style.frame === 'none' && style.colours === 'pale inside') style.colours = 'pale';
  // With no frame, a border, a rule or the edge of the paper would be the frame, and the margin a corridor.
  if (style.frame === 'none' && style.light.startsWith('photograph')) style.light = 'slope';
  if (style.frame === 'none' && ['bordered', 'captioned'].includes(style.margin)) style.margin = 'none';
  if (style.light.startsWith('photograph') && style.margin === 'none') style.margin = 'narrow';
  if (style.format === 'GIF' && (style.light !== 'even' || style.noise !== 'none')) style.format = 'BMP';
  return style;
}

/** Rows of "#" and ".", and the cells of the two ends. */
function mazeOf(style, isBlocked, seed, random) {
  const rooms = 4 + Math.floor(random() * 9);
  const side = 2 * rooms + 1;
  const odd = () => 1 + 2 * Math.floor(random() * rooms);
  let { rows, way } = squareMaze(rooms, seed);
  const gaps = [way[0], way.at(-1)];
  let ends = style.ends === 'gaps' ? gaps : [way[1], way.at(-2)];
  if (['closed', 'none'].includes(style.frame)) {
    rows = gaps.reduce((drawn, gap) => withCell(drawn, gap, '#'), rows);
    // Two rooms in different halves: corners, or any.
    ends =
      random() < 0.5
        ? [1, side - 2].map((at) => [at, at])
        : [
            [1 + 2 * Math.floor(random() * 2), odd()],
            [side - 2, odd()],
          ];
  }
  if (style.frame === 'four gaps') rows = withCell(withCell(rows, [odd(), 0], '.'), [odd(), side - 1], '.');
  for (let loops = style.loops === 'some' ? rooms : 0; loops > 0; loops--) {
    const door = [odd(), Math.max(odd() - 1, 2)];
    rows = withCell(rows, random() < 0.5 ? door : door.reverse(), '.');
  }
  while (isBlocked) {
    const [from, to] = ends.map((end) => leastCosts(rows, end));
    const steps = to[ends[0][0]][ends[0][1]];
    if (!Number.isFinite(steps)) break;
    const doors = from.flatMap((line, row) =>
      line.flatMap((cost, col) =>
        cost + to[row][col] === steps && (row + col) % 2 && row % (side - 1) ? [[row, col]] : [],
      ),
    );
    rows = withCell(rows, doors[Math.floor(random() * doors.length)], '#');
  }
  return { rows, ends };
}

/** The flat drawing: its side, what lies at a place, and that place's colour. */
function sheetOf(style, { rows, ends }, random, scale) {
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const pick = (items) => items[Math.floor(random() * items.length)];
  const [block, tile] = [between(6, 14), between(12, 20)];
  const [wall, corridor] = {
    hairlines: [1, between(9, 18)],
    thin: [between(2, 5), between(11, 22)],
    blocks: [block, block],
    thick: [between(11, 16), between(6, 9)],
    pixels: [1, 1],
    'ruled tiles': [tile, tile],
  }[style.walls];
  const pitch = wall + corridor;
  const hidden = style.frame === 'none' ? wall : 0;
  const extent = (rows.length >> 1) * pitch + wall - 2 * hidden;
  // A border that lies just one corridor outside a frame with many gaps is the frame.
  const clear = style.frame === 'four gaps' ? 2 * pitch : 0;
  const margins = { none: 0, narrow: between(2, pitch + 2), wide: between(2 * pitch, extent) };
  let margin = margins[style.margin] ?? between(22, 40) + clear;
  // With no frame, a margin as wide as a corridor is a frame of the other tone.
  if (style.frame === 'none' && wall >= corridor / 2 && Math.abs(margin - corridor) <= corridor / 3)
    margin = 2 * corridor + 1;
  const side = extent + 2 * margin;
  const toned = (colour) => (style.tone === 'dark' ? colour : colour.map((level) => 255 - level));
  // The palest walls would be lost to the eye too, in a JPEG of dim light.
  const isDim = style.light !== 'even' && style.format === 'JPEG';
  const [frame, inner, floor] = COLOURS[style.colours](between, pick, isDim).map((colour, _, all) =>
    toned(colour ?? all[0]),
  );
  const ruling = { width: between(1, 2), colour: toned(grey(pick([0, 100, 160, 225]))) };
  const dot = corridor * (0.22 + 0.15 * random());

  const indexOf = (at) =>
    2 * Math.floor((at - margin + hidden) / pitch) + ((at - margin + hidden) % pitch < wall ? 0 : 1);
  const middleOf = (index) => margin - hidden + (index >> 1) * pitch + (index % 2 ? wall + corridor / 2 : wall / 2);
  const isInside = (y, x) => Math.min(y, x) >= margin && Math.max(y, x) < margin + extent;
  const cellAt = (y, x) => (isInside(y, x) ? [indexOf(y), indexOf(x)] : undefined);
  function outside(y, x) {
    const isBorder = style.margin === 'bordered' && Math.abs(Math.min(y, x, side - y, side - x) - 5) < 1;
    const isLetter = y > 6 && y < 14 && x > margin && x < side - margin && (x % 9 < 2 || (x % 9 < 6 && y < 8));
    const isRule = y > 17 && y < 19 && x > margin && x < side - margin;
    return isBorder || (style.margin === 'captioned' && (isLetter || isRule)) ? frame : floor;
  }
  function colourAt(y, x) {
    if (!isInside(y, x)) return outside(y, x);
    const [row, col] = [indexOf(y), indexOf(x)];
    if (style.walls === 'ruled tiles' && Math.min((y - margin) % tile, (x - margin) % tile) < ruling.width)
      return ruling.colour;
    if (rows[row][col] === '#') return row % (rows.length - 1) && col % (rows.length - 1) ? inner : frame;
    const end = ends.findIndex((each) => each[0] === row && each[1] === col);
    if (end < 0) return floor;
    if (style.frame === 'barred doors') return MARKS.E;
    const isDot = style.ends === 'dots' && Math.hypot(y - middleOf(row), x - middleOf(col)) < dot;
    return isDot || style.ends === 'filled cells' ? MARKS['SE'[end]] : floor;
  }
  return { side, pitch: pitch * scale, cellAt, colourAt, middles: ends.map((end) => end.map(middleOf)) };
}

/** From a pixel to a place on the sheet, and the light there. A camera looks at a slant, and sees some table. */
function cameraOf(style, { side }, random, scale) {
  const spread = (most) => (2 * random() - 1) * most;
  const isPhoto = style.light.startsWith('photograph');
  const zoom = scale * (isPhoto ? 1.3 + random() : 1);
  const [height, width] = (isPhoto ? [1.3, 1.6] : [1, 1]).map((share) => Math.round(share * side * zoom));
  const [turn, tiltY, tiltX] = isPhoto ? [spread(0.2), spread(0.25), spread(0.15)] : [0, 0, 0];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  function placeOf(y, x) {
    const [down, across] = [(y - height / 2) / zoom, (x - width / 2) / zoom];
    const depth = 1 + (tiltY * down + tiltX * across) / side;
    return [side / 2 + (down * cos + across * sin) / depth, side / 2 + (across * cos - down * sin) / depth];
  }
  const [darkest, way, shadowWay, shadowAt] = [0.33 + 0.4 * random(), spread(Math.PI), spread(Math.PI), spread(0.25)];
  const along = (y, x, angle) => (y / height - 0.5) * Math.sin(angle) + (x / width - 0.5) * Math.cos(angle);
  function lightAt(y, x) {
    if (style.light === 'even') return 1;
    const slope = darkest + (1 - darkest) * (0.5 + along(y, x, way) / 1.42);
    if (!style.light.endsWith('shadow')) return slope;
    return slope * (0.8 + 0.2 * Math.tanh((along(y, x, shadowWay) - shadowAt) / 0.02));
  }
  const tables = [[120, 80, 45], [35, 35, 40], [190, 160, 115], grey(225)];
  const table = tables[Math.floor(random() * tables.length)];
  const tableAt = (y, x) =>
    table.map((level) => level * (0.9 + 0.1 * Math.sin((y + 9 * Math.sin(x / 70 / scale)) / 2 / scale)));
  const cast = isPhoto ? [1, 0.96 - 0.08 * random(), 0.95 - 0.25 * random()] : [1, 1, 1];
  return { height, width, isPhoto, placeOf, lightAt, tableAt, cast };
}

function blur(levels, width) {
  for (const step of [3, 3 * width]) {
    const sharp = levels.slice();
    for (let i = step; i < levels.length - step; i++)
      levels[i] = (sharp[i - step] + 2 * sharp[i] + sharp[i + step]) / 4;
  }
}

function bitmapThrough(camera, sheet, style, random) {
  const { height, width, placeOf, lightAt, tableAt, cast } = camera;
  const levels = new Float32Array(3 * height * width);
  const offsets = camera.isPhoto ? [0.25, 0.75] : [0.5];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 3) {
      const light = lightAt(y, x) / offsets.length ** 2;
      for (const down of offsets) {
        for (const across of offsets) {
          const [top, left] = placeOf(y + down, x + across);
          const isPaper = Math.min(top, left) >= 0 && Math.max(top, left) < sheet.side;
          const colour = isPaper ? sheet.colourAt(top, left) : tableAt(y, x);
          for (let i = 0; i < 3; i++) levels[at + i] += colour[i] * light * cast[i];
        }
      }
    }
  }
  if (style.blur === 'some') blur(levels, width);
  // No more than leaves the palest wall in the deepest shadow plain to see.
  const noise = style.noise === 'none' ? 0 : (1 + 7 * random()) / (style.colours.startsWith('pale') ? 3 : 1);
  const data = new Uint8ClampedArray(4 * height * width).fill(255);
  for (let pixel = 0; pixel < height * width; pixel++) {
    const grain = noise && 2 * noise * (random() + random() + random() - 1.5);
    for (let i = 0; i < 3; i++) data[4 * pixel + i] = levels[3 * pixel + i] + grain;
  }
  return { width, height, data: Buffer.from(data.buffer) };
}

export function asBmp({ width, height, data }) {
  const stride = 4 * Math.ceil((3 * width) / 4);
  const file = Buffer.alloc(54 + stride * height);
  file.write('BM');
  for (const [at, value] of Object.entries({
    2: file.length,
    10: 54,
    14: 40,
    18: width,
    22: height,
    26: 1 + (24 << 16),
  }))
    file.writeInt32LE(value, Number(at));
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      for (let i = 0; i < 3; i++) file[54 + (height - 1 - y) * stride + 3 * x + i] = data[4 * (y * width + x) + 2 - i];
  return file;
}

/** Colours past the 256th take the nearest of those. */
export function asGif({ width, height, data }) {
  const [palette, indexes] = [[], new Map()];
  const distance = (a, b) => Math.hypot(...[0, 8, 16].map((shift) => ((a >> shift) & 255) - ((b >> shift) & 255)));
  const nearest = (colour) =>
    palette.indexOf(palette.reduce((a, b) => (distance(b, colour) < distance(a, colour) ? b : a)));
  const pixels = Array.from({ length: width * height }, (_, pixel) => {
    const colour = data.readUIntBE(4 * pixel, 3);
    if (!indexes.has(colour)) indexes.set(colour, palette.length < 256 ? palette.push(colour) - 1 : nearest(colour));
    return indexes.get(colour);
  });
  const file = Buffer.alloc(2 * pixels.length + 2000);
  const gif = new GifWriter(file, width, height, { palette: Array.from({ length: 256 }, (_, i) => palette[i] ?? 0) });
  gif.addFrame(0, 0, width, height, pixels);
  return file.subarray(0, gif.end());
}

/**
 * `cellOf` tells which cell of `rows` a pixel shows, and is undefined outside the maze. `ends` are the pixels in the
 * middle of its ends, and `query` gives them where the picture doesn't show them.
 */
export function pictureOf(seed, style, isBlocked, scale = 1) {
  const random = randomOf(seed * 31 + 7);
  const maze = mazeOf(style, isBlocked, seed, random);
  const sheet = sheetOf(style, maze, random, scale);
  const camera = cameraOf(style, sheet, random, scale);
  const bitmap = bitmapThrough(camera, sheet, style, random);
  const quality = 60 + Math.floor(35 * random());
  const file = { PNG: asPng, JPEG: () => asJpeg(bitmap, quality), GIF: asGif, BMP: asBmp }[style.format](bitmap);
  const ends = sheet.middles.map((middle) => {
    // The camera is close to a scaling, so small corrections find the pixel.
    let pixel = [camera.height / 2, camera.width / 2];
    for (let i = 0; i < 200; i++)
      pixel = camera.placeOf(...pixel).map((at, axis) => pixel[axis] + 0.5 * scale * (middle[axis] - at));
    return pixel.map(Math.floor);
  });
  const cellOf = ([y, x]) => sheet.cellAt(...camera.placeOf(y + 0.5, x + 0.5));
  // Where edges are soft, the outer wall seems a pixel wider than it is.
  const isSoft = camera.isPhoto || style.blur === 'some';
  const query = style.ends === 'points' ? `start=${ends[0]}&end=${ends[1]}` : '';
  return { file, bitmap, query, rows: maze.rows, endCells: maze.ends, ends, cellOf, isSoft };
}

/** What is wrong with a route, if anything. It may leave the maze only at its ends, which are within a cell of the true ones. */
export function faultIn(path, { rows, endCells, cellOf, isSoft }) {
  const cells = path.map(cellOf);
  const wall = cells.findIndex((cell) => cell && rows[cell[0]][cell[1]] === '#');
  if (wall >= 0) return `it touches a wall at ${path[wall]}`;
  const inside = cells.filter(Boolean);
  const isOutside = ([y, x]) => [-2, 2].every((shift) => !cellOf([y + shift, x]) && !cellOf([y, x + shift]));
  const between = path.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
  const strays = isSoft ? between.some(isOutside) : between.length > inside.length;
  if (inside.length === 0 || strays) return 'it goes round the outside';
  const leap = path.findIndex(
    ([y, x], i) => i > 0 && Math.abs(y - path[i - 1][0]) + Math.abs(x - path[i - 1][1]) !== 1,
  );
  if (leap >= 0) return `it leaps at ${path[leap]}`;
  const reached = [inside[0], inside.at(-1)];
  const isReached = ([row, col]) => reached.some((cell) => Math.abs(cell[0] - row) + Math.abs(cell[1] - col) <= 1);
  return endCells.every(isReached) ? undefined : 'it has other ends';
}
