// A player's rolls, by the solver's own rule.
import type { Heading } from '../../src/core/dungeon/dungeon.ts';
import type { Point } from '../../src/core/grid/grid.ts';
import { Ball, FALLS } from '../../src/core/roll/ball.ts';
import { DOWN, LEFT, type Puzzle, RIGHT, UP } from '../../src/core/roll/board.ts';
import { stepped } from '../board/compass.ts';
import { same } from '../board/sketch.ts';

const DIRECTIONS = { N: UP, S: DOWN, E: RIGHT, W: LEFT };

/** Where a roll ends, or why it can't be made. */
export function rollFrom(puzzle: Puzzle, from: Point, heading: Heading): Point | 'over' | 'blocked' | 'falls' {
  if (same(from, puzzle.end)) return 'over';
  if (puzzle.surface.isWall(...from)) return 'blocked';
  const length = new Ball(puzzle.surface, puzzle, puzzle.end).roll(...from, DIRECTIONS[heading]);
  return length === FALLS ? 'falls' : length === 0 ? 'blocked' : stepped(from, heading, length);
}

/** The start, and where each roll ended, as far as the rules allow them. */
export function stopsOf(puzzle: Puzzle, rolls: string): Point[] {
  const stops = [puzzle.start];
  for (const heading of rolls) {
    const to = rollFrom(puzzle, stops[stops.length - 1], heading as Heading);
    if (typeof to === 'string') break;
    stops.push(to);
  }
  return stops;
}
