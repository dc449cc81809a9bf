// Mazes as a booklet.
import { type BookletOptions, type Figure, type Genre, writeBooklet } from '../../core/draw/booklet.ts';
import { charactersIn } from '../../core/draw/picture-scan.ts';
import type { Write } from '../../core/draw/svg.ts';
import { same } from '../../core/grid/points.ts';
import type { Budget } from '../../core/limits.ts';
import type { Plan } from '../../core/maze/maze.ts';
import type { SolveOptions } from '../../core/maze/solve.ts';
import { captionOf, figureOfMaze } from '../../core/maze/svg.ts';
import { listed } from '../../core/wording.ts';
import { checkPuzzles } from '../booklet.ts';
import type { Writer } from '../output/writer.ts';
import type { MazesToSolve } from './answer.ts';
import { sceneOf } from './scene.ts';

export type MazeFigure = Figure & { hasNoPath?: boolean };

/** A corridor is two cells wide with thin walls, so these give it 6 mm for a pencil, and 3 mm in the key. */
const MAZES: Genre = { title: 'Mazes', legend: '', leastCell: { puzzle: 12, key: 5.4 }, largestCell: 32 };
export const FIND_A_WAY = 'Find a way from S to E.';
const DOUBT = 'Stay inside the frame. There may be no way.';

export function writeMazeBooklet(figures: MazeFigure[], options: BookletOptions, write: Write): void {
  // Every maze gets the warning, or it would tell which ones are meant.
  const warnings = figures.some(({ hasNoPath }) => hasNoPath) ? [DOUBT] : [];
  const warned = figures.map((figure) => ({ ...figure, rules: [...figure.rules, ...warnings] }));
  writeBooklet(warned, MAZES, options, write);
}

/** One for each start and end. */
export function mazeFigures(toSolve: MazesToSolve, writer: Writer, budget: Budget): MazeFigure[] {
  const { mazes, options } = toSolve;
  checkPuzzles(mazes.reduce((count, { trips }) => count + trips.length, 0));
  // Thin walls make a corridor look twice as wide, which would mislead a large walker.
  const { style = (options.agentSize ?? 1) > 1 ? 'blocks' : 'thin' } = toSolve;
  return [...mazes].flatMap((maze) => {
    const scene = sceneOf(maze, options, writer);
    const rules = rulesOf(scene.plan, options);
    return scene.trips.map((trip, i) => {
      const { targets = [] } = maze.trips[i];
      const others = targets.filter((end) => !same(end, trip.end)).map((end) => ({ start: trip.start, end }));
      // With thin walls a step is half a square, so a reader couldn't check their number.
      const isCaptioned = !trip.found || style === 'blocks' || options.costs;
      return {
        ...figureOfMaze({ ...scene, trips: [trip, ...others] }, style, budget),
        rules: [others.length > 0 ? 'Find a way from S to any E.' : FIND_A_WAY, ...rules],
        captions: { puzzle: '', key: isCaptioned ? captionOf({ ...scene, trips: [trip] }) : '' },
        hasNoPath: !trip.found,
      };
    });
  });
}

function rulesOf({ picture }: Plan, { diagonal, cutCorners, agentSize = 1, costs }: SolveOptions): string[] {
  const grounds = costs ? [...charactersIn(picture).keys()] : [];
  const prices = [...new Set(grounds.map((char) => costs?.[char] ?? 1))].sort((a, b) => a - b);
  const [cheap, dear] = [prices.filter((cost) => cost < 1), prices.filter((cost) => cost > 1)];
  return [
    diagonal && `Diagonal steps are allowed${cutCorners ? ', even past a corner' : ''}.`,
    agentSize > 1 && `You are ${agentSize} × ${agentSize} cells large.`,
    cheap.length + dear.length > 0 && 'The cheapest way wins. A step costs 1.',
    dear.length > 0 &&
      `Onto shaded ground it costs ${listed(dear.map(String))}${dear.length > 1 ? ', the darker the more' : ''}.`,
    cheap.length > 0 && `Onto pale blue ground it costs ${listed(cheap.map(String))}.`,
  ].filter((rule) => typeof rule === 'string');
}
