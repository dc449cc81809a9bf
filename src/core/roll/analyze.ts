import { newBytes } from '../grid/bytes.ts';
import type { Point } from '../grid/grid.ts';
import { IntList } from '../grid/int-list.ts';
import { List } from '../grid/list.ts';
import type { Puzzle, Surface } from './board.ts';
import { NO_STOP, START, Stops } from './stops.ts';

export interface Survey {
  /** The resting cells that the ball can reach, counting the start and, if it is reached, the end. */
  stops: number;
  /** The stops from which the end can't be reached, by row and then column. */
  stuck: List<Point>;
}

/** What is known of a stop. It is OPEN while a way to the end may yet turn up. */
const [OPEN, SAFE, STUCK] = [0, 1, 2];

export function surveyStops(puzzle: Puzzle): Survey {
  const { surface, start } = puzzle;
  if (surface.isWall(...start)) return { stops: 0, stuck: List.of([]) };
  const stops = new Stops(puzzle);
  const fates = fatesOf(stops);
  const stuck = new IntList(stops.most);
  for (let stop = START; stop <= stops.count; stop++) if (fates[stop] === STUCK) stuck.push(stop);
  return { stops: stops.count - (fates[START] === SAFE ? 0 : 1), stuck: inOrder(stuck.view(), stops, surface) };
}

/**
 * Gabow's depth-first search for strongly connected components, which needs no list of the rolls. Stops are numbered as
 * it finds them. A component that is finished without meeting a safe stop is stuck.
 */
function fatesOf(stops: Stops): Uint8Array {
  let fates = newBytes(64);
  /** The search's path, as stop × 8 + the next direction to try. */
  const path = new IntList(stops.most);
  /** The open stops, and the first of each component among them. */
  const [open, roots] = [new IntList(stops.most), new IntList(stops.most)];

  function enter(stop: number): void {
    if (stop === fates.length) {
      const larger = newBytes(2 * stop);
      larger.set(fates);
      fates = larger;
    }
    path.push(8 * stop);
    open.push(stop);
    roots.push(stop);
  }

  fates[stops.end] = SAFE;
  if (stops.end !== START) enter(START);
  while (path.length > 0) {
    const step = path.items[path.length - 1]++;
    const stop = step >> 3;
    if ((step & 7) === 4) {
      path.pop();
      if (roots.length === 0 || roots.items[roots.length - 1] !== stop) continue;
      roots.pop();
      while (fates[stop] === OPEN) fates[open.pop()] = STUCK;
      continue;
    }
    const known = stops.count;
    const to = stops.roll(stop, step & 7);
    if (to > known) enter(to);
    else if (fates[to] === SAFE) {
      // Every open stop leads to the path, and so to here.
      while (open.length > 0) fates[open.pop()] = SAFE;
      roots.length = 0;
    } else if (to !== NO_STOP && fates[to] === OPEN) while (roots.items[roots.length - 1] > to) roots.pop();
  }
  return fates;
}

function inOrder(found: Int32Array, stops: Stops, { cols, mostStops }: Surface): List<Point> {
  if (!mostStops) return List.of([...found.sort((a, b) => stops.compare(a, b))]).map((stop) => stops.pointOf(stop));
  // Where cells have numbers, sorting those needs no comparisons of ours, and no memory.
  found.forEach((stop, i) => {
    const [row, col] = stops.pointOf(stop);
    found[i] = row * cols + col;
  });
  return pointsOfNumbers(found.sort(), cols);
}

function pointsOfNumbers(cells: Int32Array, cols: number): List<Point> {
  return List.made(cells.length, (i) => [Math.floor(cells[i] / cols), cells[i] % cols]);
}
