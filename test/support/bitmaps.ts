// Draws pictures of mazes, and reads answers back, with nothing of the product's.
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { randomOf } from './boards.ts';
import { leastCosts } from './maze-oracle.ts';

export const [BLACK, WHITE, CLEAR] = [
  [0, 0, 0, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 0],
];

export function bitmapOf(width, height, colourAt) {
  const data = Buffer.alloc(4 * width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) data.set(colourAt(y, x), 4 * (y * width + x));
  return { width, height, data };
}

export const colourIn = ({ width, data }, y, x) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)];
export const asPng = (bitmap) => PNG.sync.write(bitmap);
export const asJpeg = (bitmap, quality = 80) => jpeg.encode(bitmap, quality).data;
export const fromPng = (bytes) => PNG.sync.read(Buffer.from(bytes));

/** Joins all rooms into a tree. `nextTo` lists the neighbours of a room. */
function spanningTree(first, nextTo, random) {
  const [seen, doors, trail] = [new Set([String(first)]), new Set(), [first]];
  while (trail.length > 0) {
    const room = trail.at(-1);
    const fresh = nextTo(room).filter((next) => !seen.has(String(next)));
    const next = fresh[Math.floor(random() * fresh.length)];
    if (!next) trail.pop();
    else {
      seen.add(String(next));
      doors.add(`${room} ${next}`).add(`${next} ${room}`);
      trail.push(next);
    }
  }
  return (a, b) => doors.has(`${a} ${b}`);
}

/** Rows of "#" and ".", with a gap at the top and one at the bottom, and the cells of the one way between them. */
export function squareMaze(rooms, seed) {
  const random = randomOf(seed);
  const around = ([row, col]) => [
    [row + 1, col],
    [row - 1, col],
    [row, col + 1],
    [row, col - 1],
  ];
  const isDoor = spanningTree(
    [0, 0],
    (room) => around(room).filter((next) => next.every((at) => at >= 0 && at < rooms)),
    random,
  );
  const side = 2 * rooms + 1;
  const [start, end] = [0, side - 1].map((row) => [row, 1 + 2 * Math.floor(random() * rooms)]);
  const isOpen = (row, col) =>
    (row % 2 && col % 2) ||
    [start, end].some((gap) => String(gap) === `${row},${col}`) ||
    isDoor([(row - 1) >> 1, (col - 1) >> 1], [row >> 1, col >> 1]);
  const rows = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, col) => (isOpen(row, col) ? '.' : '#')).join(''),
  );
  const [from, to] = [leastCosts(rows, start), leastCosts(rows, end)];
  const way = from.flatMap((line, row) =>
    line.flatMap((cost, col) => (cost + to[row][col] === to[start[0]][start[1]] ? [[row, col]] : [])),
  );
  return { rows, way: way.sort((a, b) => from[a[0]][a[1]] - from[b[0]][b[1]]) };
}

export function withCell(rows, [row, col], char) {
  return rows.with(row, rows[row].slice(0, col) + char + rows[row].slice(col + 1));
}

/** `cellAt` tells which row or column of the maze a pixel is in. */
export function drawSquare(rows, { wall = 2, corridor = 10, margin = 8, colours = {} } = {}) {
  const palette = { '#': BLACK, '.': WHITE, S: [0, 200, 0, 255], E: [230, 0, 0, 255], ...colours };
  const pitch = wall + corridor;
  const cellAt = (at) => 2 * Math.floor((at - margin) / pitch) + ((at - margin + 99 * pitch) % pitch < wall ? 0 : 1);
  const side = 2 * margin + (rows.length >> 1) * pitch + wall;
  return { ...bitmapOf(side, side, (y, x) => palette[rows[cellAt(y)]?.[cellAt(x)] ?? '.']), cellAt };
}

/** Rings of rooms around a centre, with one gap. */
export function drawRound(rings, seed, { pitch = 22, wall = 3, margin = 10 } = {}) {
  const sectorsOf = (ring) => (ring === 0 ? 1 : 6 * 2 ** Math.floor(Math.log2(ring + 1) - 0.5));
  const parentOf = ([ring, sector]) => [ring - 1, Math.floor((sector * sectorsOf(ring - 1)) / sectorsOf(ring))];
  const besides = ([ring, sector]) =>
    [1, -1].map((turn) => [ring, (sector + turn + sectorsOf(ring)) % sectorsOf(ring)]);
  const childrenOf = (room) =>
    Array.from({ length: room[0] < rings ? sectorsOf(room[0] + 1) : 0 }, (_, sector) => [room[0] + 1, sector]).filter(
      (child) => String(parentOf(child)) === String(room),
    );
  const isDoor = spanningTree(
    [0, 0],
    (room) => [...childrenOf(room), ...(room[0] > 0 ? [parentOf(room), ...besides(room)] : [])],
    randomOf(seed),
  );
  const centre = (rings + 1.3) * pitch + wall + margin;
  const side = Math.ceil(2 * centre);
  return bitmapOf(side, side, (y, x) => {
    const radius = Math.hypot(y - centre, x - centre);
    const ring = Math.max(Math.floor(radius / pitch - 0.3), 0);
    const isRim = ring > 0 && radius - (ring + 0.3) * pitch < wall;
    if (ring === 0 || ring > rings + Number(isRim)) return WHITE;
    const sectors = sectorsOf(Math.min(ring, rings));
    const turn = ((Math.atan2(x - centre, y - centre) + Math.PI) / (2 * Math.PI)) * sectors;
    const room = [ring, Math.floor(turn) % sectors];
    const along = (turn % 1) * ((2 * Math.PI * radius) / sectors);
    if (isRim)
      return along >= wall && along < wall + pitch && (ring > rings ? room[1] === 0 : isDoor(room, parentOf(room)))
        ? WHITE
        : BLACK;
    return along < wall && !isDoor(room, besides(room)[1]) ? BLACK : WHITE;
  });
}

/** Each new pixel is the mean of a square of old ones. */
export function shrunk(bitmap, by) {
  const side = Math.floor(bitmap.width / by);
  return bitmapOf(side, side, (y, x) => {
    let sum = 0;
    for (let i = 0; i < by * by; i++) sum += colourIn(bitmap, y * by + Math.floor(i / by), x * by + (i % by))[0];
    return [0, 0, 0].fill(Math.round(sum / by / by)).concat(255);
  });
}

/** Six-sided rooms, with a gap at the left and one at the right. `way` has the centres of the rooms between them. */
export function drawHexagons(side, seed, { pitch = 24, wall = 3, margin = 30 } = {}) {
  const centreOf = ([row, col]) => [margin + row * pitch * 0.866, margin + (col + (row & 1) / 2) * pitch];
  const apart = (room, [y, x]) => Math.hypot(centreOf(room)[0] - y, centreOf(room)[1] - x);
  const around = ([row, col]) => [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [row + down, col + across]));
  const isRoom = (room) => room.every((at) => at >= 0 && at < side);
  const nextTo = (room) =>
    around(room).filter((next) => isRoom(next) && Math.abs(apart(next, centreOf(room)) - pitch) < 1);
  const isDoor = spanningTree([0, 0], nextTo, randomOf(seed));
  const [first, last] = [
    [2, 0],
    [3, side - 1],
  ];
  const isGap = (a, b) =>
    [`${first} 2,-1`, `${last} 3,${side}`].some((pair) => [`${a} ${b}`, `${b} ${a}`].includes(pair));
  const wayFrom = (room, before) =>
    String(room) === String(last)
      ? [room]
      : nextTo(room)
          .filter((next) => isDoor(room, next) && String(next) !== String(before))
          .map((next) => wayFrom(next, room))
          .find(Boolean)
          ?.concat([room]);
  const bitmap = bitmapOf(2 * margin + side * pitch, Math.ceil(2 * margin + (side - 1) * pitch * 0.866), (y, x) => {
    const near = around([Math.round((y - margin) / pitch / 0.866), Math.round((x - margin) / pitch - 0.25)]);
    const [own, ...others] = near.sort((a, b) => apart(a, [y, x]) - apart(b, [y, x]));
    const isWall = (next) =>
      apart(next, [y, x]) - apart(own, [y, x]) < wall &&
      (isRoom(own) || isRoom(next)) &&
      !isDoor(own, next) &&
      !isGap(own, next);
    return others.slice(0, 2).some(isWall) ? BLACK : WHITE;
  });
  return { ...bitmap, way: wayFrom(first).map(centreOf) };
}
