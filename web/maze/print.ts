// The mazes as they are on screen, edits included, in the server's own pictures.
import { List } from '../../src/core/grid/list.ts';
import { mazesSvg, type Style } from '../../src/core/maze/svg.ts';
import { type SolveMazeRequest, solveMaze } from '../../src/library/solvers.ts';
import { imageKindOf } from '../../src/services/input/binary.ts';
import { addressOfSvg, type Figure, type Printout } from '../parts/paper.tsx';
import { CONTEXT, unlessRefused } from '../server/in-page.ts';
import { base64Of, type Question } from '../work/content.ts';
import type { Work } from '../work/work.ts';
import { editOf, questionOfEdit } from './edit.ts';
import { readMazes } from './read.ts';
import type { ShownMaze } from './use-maze.ts';

const TASK = 'Find the way from S to E.';

function keyOf({ fields }: Question, style?: Style): string | undefined {
  const svg = unlessRefused(() => solveMaze({ ...(fields as SolveMazeRequest), style, format: 'svg' }));
  return svg && addressOfSvg((write) => write(svg));
}

function figureOf(question: Question, style: Style): Figure | undefined {
  const read = readMazes(question.fields);
  const { maze, trip } = read?.cases[0] ?? {};
  if (!maze || !trip) return undefined;
  const trips = (trip.targets ?? [trip.end]).map((end) => ({ start: trip.start, end }));
  const scene = { plan: maze.plan(), trips, costs: read?.rules.costs };
  return {
    puzzle: addressOfSvg((write) => mazesSvg(List.of([maze]), () => scene, style, CONTEXT.budget, write)),
    key: keyOf(question, style),
  };
}

export function printoutOfMazes(
  { source, edits, options }: Work,
  { content, mazes, question }: ShownMaze,
): Printout | undefined {
  const { picture } = content;
  if (picture) {
    const puzzle = `data:image/${imageKindOf(picture)?.toLowerCase()};base64,${base64Of(picture)}`;
    return { task: 'Find the way through.', figures: [{ puzzle, key: keyOf(question) }] };
  }
  const isLattice = source.kind === 'made' && source.settings.algorithm !== 'caves';
  const figures = mazes?.cases.map((_, index) => {
    const edit = edits[index] ?? editOf(mazes, index, content.fields);
    return edit && figureOf(questionOfEdit(edit, options), isLattice && !edits[index] ? 'thin' : 'blocks');
  });
  return figures?.every((figure) => figure !== undefined) ? { task: TASK, figures } : undefined;
}
