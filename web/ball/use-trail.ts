// The ball in motion.
import { useEffect, useRef, useState } from 'preact/hooks';
import { same } from '../../src/core/grid/points.ts';
import type { Point } from '../../src/index.ts';
import { prefersReducedMotion } from '../parts/use-listener.ts';

const CELLS_PER_SECOND = 16;
const LONGEST_ROLLING_S = 5;

function lengthsOf(stops: Point[]): number[] {
  return stops.slice(1).map(([row, col], i) => Math.abs(row - stops[i][0]) + Math.abs(col - stops[i][1]));
}

export const lengthOf = (stops: Point[]): number => lengthsOf(stops).reduce((sum, length) => sum + length, 0);

function trailOf(stops: Point[], rolled: number): Point[] {
  let left = rolled;
  for (const [i, length] of lengthsOf(stops).entries()) {
    const [from, to] = [stops[i], stops[i + 1]];
    const along = (axis: number): number => from[axis] + Math.sign(to[axis] - from[axis]) * left;
    if (left < length) return [...stops.slice(0, i + 1), [along(0), along(1)]];
    left -= length;
  }
  return stops;
}

/** The stops passed so far, and then where the ball is. It rolls on from where new stops part from the old; a new `run` starts afresh. */
export function useTrail(stops: Point[], run: unknown): Point[] {
  const [, redraw] = useState(0);
  const motion = useRef({ stops, run, from: 0, since: performance.now() });
  const speedOf = (way: Point[]): number => Math.max(CELLS_PER_SECOND, lengthOf(way) / LONGEST_ROLLING_S);
  const rolled = (): number =>
    motion.current.from + ((performance.now() - motion.current.since) / 1000) * speedOf(motion.current.stops);

  const was = motion.current;
  if (was.run !== run || String(was.stops) !== String(stops)) {
    const parting = stops.findIndex((stop, i) => !same(stop, was.stops[i]));
    const shared = was.run === run ? lengthOf(parting < 0 ? stops : stops.slice(0, parting)) : 0;
    motion.current = { stops, run, from: Math.min(rolled(), shared), since: performance.now() };
  }
  const trail = prefersReducedMotion() ? stops : trailOf(stops, rolled());
  useEffect(() => {
    const frame = trail === stops ? 0 : requestAnimationFrame(redraw);
    return () => cancelAnimationFrame(frame);
  });
  return trail;
}
