import { charFor } from '../draw/picture.ts';
import {
  CLOSE_SVG,
  cellPixels,
  endMarker,
  INK,
  LINE_HEIGHT,
  MARGIN,
  openSvg,
  round,
  textAt,
  textWidth,
  type Write,
  writeRuns,
} from '../draw/svg.ts';
import type { Ends } from '../grid/grid.ts';
import { colOf, type Point, rowOf, type Size, WALL } from '../grid/grid.ts';
import type { List } from '../grid/list.ts';
import { counted, numeral } from '../wording.ts';
import { cornersOf } from './draw.ts';
import type { Plan } from './maze.ts';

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
}

const LARGEST_CELL = 28;
const WIDEST_CAPTION = 'No path exists; the closest way is dashed';

const cellSize = (size: Size): number => cellPixels(size, LARGEST_CELL);

/** The mazes one below another. Each scene is asked for in turn, so only one is in memory at a time. */
export function mazesSvg<Maze extends Size>(
  mazes: List<Maze>,
  sceneOf: (maze: Maze, index: number) => MazeScene,
  write: Write,
): void {
  const heightOf = (maze: Size): number => Math.ceil(maze.rows * cellSize(maze)) + LINE_HEIGHT + MARGIN;
  const width = mazes.reduce(
    (most, maze) => Math.max(most, maze.cols * cellSize(maze)),
    textWidth(WIDEST_CAPTION) * 0.9,
  );
  const height = mazes.reduce((sum, maze) => sum + heightOf(maze), MARGIN);
  write(openSvg(width + 2 * MARGIN, height, counted(mazes.length, 'maze')));
  let top = MARGIN;
  for (let index = 0; index < mazes.length; index++) {
    const maze = mazes.get(index);
    const scene = sceneOf(maze, index);
    write(`<g transform="translate(${Math.round(MARGIN + (width - maze.cols * cellSize(maze)) / 2)} ${top})">`);
    writeMaze(scene, write);
    top += heightOf(maze);
    write(`</g><g text-anchor="middle">${textAt(MARGIN + width / 2, top - MARGIN + 2, captionOf(scene))}</g>`);
  }
  write(CLOSE_SVG);
}

function captionOf({ plan, trips }: MazeScene): string {
  if (trips.length !== 1)
    return `${numeral(trips.filter(({ found }) => found).length)} of ${counted(trips.length, 'path')} found`;
  const [{ found, path, cost = 0 }] = trips;
  if (found === undefined) return `${plan.grid.rows} × ${plan.grid.cols}, from S to E`;
  if (!found || !path) return path ? WIDEST_CAPTION : 'No path exists';
  return counted(path.length - 1, 'step') + (cost === path.length - 1 ? '' : `, cost ${round(cost)}`);
}

function writeMaze(scene: MazeScene, write: Write): void {
  const { grid } = scene.plan;
  const cell = cellSize(grid);
  write(`<g transform="scale(${cell})">`);
  write(
    `<rect width="${grid.cols}" height="${grid.rows}" fill="#fff" stroke="${INK.wall}" stroke-width="${round(3 / cell)}"/>`,
  );
  writeTerrain(scene, write);
  writeRuns(grid, grid.cells, WALL, `stroke="${INK.wall}"`, write);

  const stroke = round(Math.max(0.4, 2.5 / cell));
  write(
    `<g transform="translate(.5 .5)" fill="none" stroke="${INK.path}" stroke-width="${stroke}" stroke-linejoin="round">`,
  );
  for (const { path, found } of scene.trips) {
    if (!path) continue;
    write(`<polyline ${found ? '' : `stroke-dasharray="${stroke} ${stroke / 2}" `}points="`);
    for (const corner of cornersOf(path)) write(`${colOf(grid, corner)},${rowOf(grid, corner)} `);
    write('"/>\n');
  }
  write('</g></g>');

  const marker = (kind: 'start' | 'end', [row, col]: Point, letter: string): string =>
    endMarker(kind, (col + 0.5) * cell, (row + 0.5) * cell, Math.max(0.42 * cell, 8), letter);
  for (const { start, end } of scene.trips) write(marker('end', end, 'E') + marker('start', start, 'S'));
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
