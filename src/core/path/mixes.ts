// The options that don't go together, refused in the same words wherever they meet.
import { invalid } from '../problem.ts';
import { option, say } from '../sentence.ts';
import type { TileMap } from './tile-map.ts';

interface Mix {
  diagonal?: boolean;
  cutCorners?: boolean;
  targets?: boolean;
  closest?: boolean;
}

export function refuseMixes({ diagonal, cutCorners, targets, closest }: Mix): void {
  if (cutCorners && !diagonal)
    throw invalid(say`${option('cutCorners')} is about diagonal steps, so it needs ${option('diagonal', true)}`, {
      pointer: '/cutCorners',
    });
  if (targets && closest)
    throw invalid(say`${option('closest')} doesn't go with ${option('targets')}; give one end`, {
      pointer: '/closest',
    });
}

/** A straight line between waypoints is only a way for a walker of one cell, on ground of one cost. */
export function checkWaypointsOn({ agentSize, terrain }: TileMap): void {
  const isUneven = terrain && !terrain.isEven;
  if (agentSize === 1 && !isUneven) return;
  const why = isUneven ? say`uneven ${option('costs')}` : say`${option('agentSize')} above 1`;
  throw invalid(say`${option('waypoints')} doesn't go with ${why}; use ${option('corners')}`, {
    pointer: '/waypoints',
  });
}
