import type { Figure } from '../draw/booklet.ts';
import { charFor } from '../draw/picture.ts';
import { writeSheet } from '../draw/sheet.ts';
import {
  CLOSE_SVG,
  cellPixels,
  endMarker,
  INK,
  LEAST_MARK,
  LINE_HEIGHT,
  MARGIN,
  openSvg,
  round,
  type Scale,
  textAt,
  textWidth,
  type Write,
  writeRuns,
} from '../draw/svg.ts';
import { writeAtTheEnd } from '../draw/timeline.ts';
import type { Ends } from '../grid/grid.ts';
import { colOf, type Point, rowOf, WALL } from '../grid/grid.ts';
import type { List } from '../grid/list.ts';
import type { Budget } from '../limits.ts';
import { cornersOf } from '../path/corners.ts';
import { counted, numeral } from '../wording.ts';
import { inCallersUnit, type Maze, type Plan } from './maze.ts';
import { FIRST_CENTRE, type Placing, withRing, writeThinWalls } from './thin-walls.ts';
import type { Replay } from './trace/replay.ts';
import { SearchAnimation } from './trace/svg.ts';

export interface DrawnTrip extends Ends {
  /** Undefined if the maze is shown unsolved. */
  found?: boolean;
  path?: Int32Array;
  cost?: number;
}

export interface MazeScene {
  plan: Plan;
  trips: DrawnTrip[];
  costs?: Record<string, number>;
  /** The search for its one trip, which the picture plays. */
  replay?: Replay;
}

export type Style = 'blocks' | 'thin';

const STEPS_PER_CELL: Record<Style, number> = { blocks: 2, thin: 30 };

const LARGEST_CELL = 28;
const WIDEST_CAPTION = 'No path exists; the closest way is dashed';
const CENTRES: Placing = { x: (col) => col + 0.5, y: (row) => row + 0.5 };

/** Several come as a sheet. Each scene is asked for in turn, so only one is in memory at a time. */
export function mazesSvg(
  mazes: List<Maze>,
  sceneOf: (maze: Maze) => MazeScene,
  style: Style | undefined,
  budget: Budget,
  write: Write,
): void {
  const isThin = style === 'thin';
  const sizes = isThin ? mazes.map(withRing) : mazes;
  const title = counted(mazes.length, 'maze');
  const sceneAt = (index: number): MazeScene => {
    const maze = mazes.get(index);
    budget.spend(maze.rows * maze.cols * STEPS_PER_CELL[style ?? 'blocks']);
    return sceneOf(maze);
  };
  if (mazes.length > 1) {
    const draw = (index: number, cell: number): string => {
      const scene = sceneAt(index);
      writeMaze(scene, isThin, { cell, leastMark: LEAST_MARK.onSheet }, write);
      return captionOf(scene);
    };
    writeSheet({ title, sizes, largestCell: LARGEST_CELL, draw }, write);
    return;
  }
  const scene = sceneAt(0);
  const animation = scene.replay?.trace.length ? new SearchAnimation(scene.replay) : undefined;
  const size = sizes.get(0);
  const cell = cellPixels(size, LARGEST_CELL);
  const width = Math.max(size.cols * cell, textWidth(WIDEST_CAPTION) * 0.9);
  const bottom = MARGIN + Math.ceil(size.rows * cell) + LINE_HEIGHT;
  write(openSvg(width + 2 * MARGIN, bottom + MARGIN, title, isThin ? '#fff' : undefined));
  write(`<g transform="translate(${Math.round(MARGIN + (width - size.cols * cell) / 2)} ${MARGIN})">`);
  writeMaze(scene, isThin, { cell, leastMark: LEAST_MARK.alone }, write, animation);
  write('</g><g text-anchor="middle">');
  animation?.writeCaptions(MARGIN + width / 2, bottom + 2, write);
  writeAtTheEnd(animation?.timeline, write, () => write(textAt(MARGIN + width / 2, bottom + 2, captionOf(scene))));
  write(`</g>${animation?.timeline.style() ?? ''}${CLOSE_SVG}`);
}

/** Only the key shows the paths. */
export function figureOfMaze(key: MazeScene, style: Style, budget: Budget): Pick<Figure, 'size' | 'draw'> {
  const { grid } = key.plan;
  const scenes = { key, puzzle: { ...key, trips: key.trips.map(({ start, end }) => ({ start, end })) } };
  return {
    size: style === 'thin' ? withRing(grid) : grid,
    draw(side, cell, write) {
      budget.spend(grid.rows * grid.cols * STEPS_PER_CELL[style]);
      writeMaze(scenes[side], style === 'thin', { cell, leastMark: LEAST_MARK.onSheet }, write);
    },
  };
}

export function captionOf({ plan, trips }: MazeScene): string {
  if (trips.length !== 1)
    return `${numeral(trips.filter(({ found }) => found).length)} of ${counted(trips.length, 'path')} found`;
  const [{ found, path, cost = 0 }] = trips;
  if (found === undefined) return `${plan.grid.rows} × ${plan.grid.cols}, from S to E`;
  if (!found || !path) return path ? WIDEST_CAPTION : 'No path exists';
  if (plan.rooms?.isUnit) return counted(inCallersUnit(path.length - 1, plan), 'step');
  return counted(path.length - 1, 'step') + (cost === path.length - 1 ? '' : `, cost ${round(cost)}`);
}

/** In units of a cell. */
function writeWalls(scene: MazeScene, isThin: boolean, cell: number, write: Write): Placing {
  const { grid } = scene.plan;
  if (isThin) {
    write(`<g transform="translate(${FIRST_CENTRE - 0.5} ${FIRST_CENTRE - 0.5})">`);
    writeTerrain(scene, write);
    write('</g>');
    return writeThinWalls(
      grid,
      scene.trips.flatMap(({ start, end }) => [start, end]),
      cell,
      write,
    );
  }
  write(
    `<rect width="${grid.cols}" height="${grid.rows}" fill="#fff" stroke="${INK.wall}" stroke-width="${round(3 / cell)}"/>`,
  );
  writeTerrain(scene, write);
  writeRuns(grid, grid.cells, WALL, `stroke="${INK.wall}"`, write);
  return CENTRES;
}

function writeMaze(
  scene: MazeScene,
  isThin: boolean,
  { cell, leastMark }: Scale,
  write: Write,
  animation?: SearchAnimation,
): void {
  write(`<g transform="scale(${cell})">`);
  const placing = writeWalls(scene, isThin, cell, write);
  const stroke = round(Math.max(0.4, leastMark / 3.2 / cell));
  animation?.writeSearch(placing, stroke, write);
  writeAtTheEnd(animation?.timeline, write, () => writePaths(scene, placing, stroke, write));
  write('</g>');

  const radius = Math.max((isThin ? 0.62 : 0.42) * cell, leastMark);
  const marker = (kind: 'start' | 'end', [row, col]: Point, letter: string): string =>
    endMarker(kind, placing.x(col) * cell, placing.y(row) * cell, radius, letter);
  for (const { start, end } of scene.trips) write(marker('end', end, 'E') + marker('start', start, 'S'));
}

function writePaths(scene: MazeScene, { x, y }: Placing, stroke: number, write: Write): void {
  const { grid } = scene.plan;
  write(
    `<g transform="translate(${x(0)} ${y(0)})" fill="none" stroke="${INK.path}" stroke-width="${stroke}" stroke-linejoin="round">`,
  );
  for (const { path, found } of scene.trips) {
    if (!path) continue;
    write(`<polyline ${found ? '' : `stroke-dasharray="${stroke} ${stroke / 2}" `}points="`);
    for (const corner of cornersOf(path))
      write(`${round(x(colOf(grid, corner)) - x(0))},${round(y(rowOf(grid, corner)) - y(0))} `);
    write('"/>\n');
  }
  write('</g>');
}

/** Dear ground is sand, the darker the dearer; cheap ground is pale blue. */
function writeTerrain({ plan: { picture }, costs = {} }: MazeScene, write: Write): void {
  const dearest = Math.max(...Object.values(costs));
  for (let code = 0; code < 128 + picture.glyphs.length; code++) {
    const cost = costs[charFor(picture, code)] ?? 1;
    if (cost === 1) continue;
    const opacity = cost < 1 ? 0.25 : 0.3 + (0.5 * Math.log(cost)) / Math.log(dearest);
    writeRuns(
      picture,
      picture.codes,
      code,
      `stroke="${cost < 1 ? INK.sky : INK.sand}" opacity="${round(opacity)}"`,
      write,
    );
  }
}
