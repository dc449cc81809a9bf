// Mazes as a booklet.
import { type BookletOptions, type Figure, type Kind, writeBooklet } from '../../core/draw/booklet.ts';
import type { Write } from '../../core/draw/svg.ts';
import { same } from '../../core/grid/points.ts';
import type { Budget } from '../../core/limits.ts';
import type { SolveOptions } from '../../core/maze/solve.ts';
import { captionOf, figureOfMaze } from '../../core/maze/svg.ts';
import { listed } from '../../core/wording.ts';
import type { Writer } from '../output/writer.ts';
import type { MazesToSolve } from './answer.ts';
import { sceneOf } from './scene.ts';

type MazeFigure = Figure & { hasNoPath?: boolean };

/** A corridor is two cells wide with thin walls, so these give it 6 mm for a pencil, and 3 mm in the key. */
const MAZES: Kind = { title: 'Mazes', legend: '', leastCell: { puzzle: 12, key: 5.4 }, largestCell: 32 };
export const FIND_A_WAY = 'Find a way from S to E.';

export function writeMazeBooklet(figures: MazeFigure[], options: BookletOptions, write: Write): void {
  // Every maze gets this rule, or it would tell which ones are meant.
  if (figures.some(({ hasNoPath }) => hasNoPath))
    for (const { rules } of figures) rules.splice(1, 0, 'There may be none.');
  writeBooklet(figures, MAZES, options, write);
}

/** One for each start and end. */
export function mazeFigures(
  { mazes, options, style = 'thin' }: MazesToSolve,
  writer: Writer,
  budget: Budget,
): MazeFigure[] {
  return [...mazes].flatMap((maze) => {
    const scene = sceneOf(maze, options, writer);
    return scene.trips.map((trip, i) => {
      const { targets = [] } = maze.trips[i];
      const others = targets.filter((end) => !same(end, trip.end)).map((end) => ({ start: trip.start, end }));
      return {
        ...figureOfMaze({ ...scene, trips: [trip, ...others] }, style, budget),
        rules: [others.length > 0 ? 'Find a way from S to any E.' : FIND_A_WAY, ...rulesOf(options)],
        captions: { puzzle: '', key: captionOf({ ...scene, trips: [trip] }) },
        hasNoPath: !trip.found,
      };
    });
  });
}

function rulesOf({ diagonal, cutCorners, agentSize = 1, costs = {} }: SolveOptions): string[] {
  const prices = [...new Set(Object.values(costs))].sort((a, b) => a - b);
  const [cheap, dear] = [prices.filter((cost) => cost < 1), prices.filter((cost) => cost > 1)];
  return [
    diagonal && `Diagonal steps are allowed${cutCorners ? ', even past a corner' : ''}.`,
    agentSize > 1 && `You are ${agentSize} × ${agentSize} cells large.`,
    cheap.length + dear.length > 0 && 'The cheapest way wins. A step costs 1.',
    dear.length > 0 && `Onto sandy ground it costs ${listed(dear.map(String))}.`,
    cheap.length > 0 && `Onto blue ground it costs ${listed(cheap.map(String))}.`,
  ].filter((rule) => rule !== false && rule !== undefined);
}
