import type { Point } from '../../grid/grid.ts';
import { settlingOrder } from '../../trace/dijkstra.ts';
import { DIRECTIONS, type Metric, type Puzzle } from '../board.ts';
import type { Outcome } from '../solve.ts';
import { NO_STOP, START, Stops } from '../stops.ts';

/** The stops in the order in which Dijkstra's algorithm settles them. An end on a wall gives the answer with no search. */
export function settledStops(puzzle: Puzzle, metric: Metric, outcome: Outcome): Point[] {
  if (!outcome.found && outcome.reason.endsWith('_on_wall')) return [];
  const stops = new Stops(puzzle);
  const order = settlingOrder(START, stops.end, (stop, step) => {
    for (const direction of DIRECTIONS.keys()) {
      const next = stops.roll(stop, direction);
      if (next !== NO_STOP) step(next, metric === 'rolls' ? 1 : stops.length);
    }
  });
  return order.map((stop) => stops.pointOf(stop));
}
