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

export function surveyStops(puzzle: Puzzle): Survey {
  const stops = new Stops(puzzle);
  const onWall = puzzle.surface.isWall(...puzzle.start);
  // The rolls into each stop, as linked lists of stop × 4 + direction. Stops are numbered as they are found, so
  // counting up visits them all.
  const firstInto = new IntList(stops.most);
  const nextInto = new IntList(4 * stops.most);
  for (let stop = NO_STOP; stop <= stops.count; stop++) {
    const rolls = stop !== NO_STOP && stop !== stops.end && !onWall;
    for (let direction = 0; direction < 4; direction++) {
      const to = rolls ? stops.roll(stop, direction) : NO_STOP;
      while (firstInto.length <= stops.count) firstInto.push(0);
      nextInto.push(firstInto.items[to]);
      firstInto.items[to] = 4 * stop + direction;
    }
  }

  const safe = newBytes(stops.count + 1);
  const waiting = new IntList(stops.most);
  safe[stops.end] = 1;
  for (waiting.push(stops.end); waiting.length > 0; ) {
    for (let roll = firstInto.items[waiting.pop()]; roll !== 0; roll = nextInto.items[roll]) {
      if (!safe[roll >> 2]) waiting.push(roll >> 2);
      safe[roll >> 2] = 1;
    }
  }

  // The lists are done with, so their room holds the stuck stops.
  firstInto.length = 0;
  for (let stop = START; stop <= stops.count && !onWall; stop++) if (!safe[stop]) firstInto.push(stop);
  return {
    stops: onWall ? 0 : stops.count - (safe[START] ? 0 : 1),
    stuck: inOrder(firstInto.view(), stops, puzzle.surface),
  };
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
