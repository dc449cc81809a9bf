// A maze's search in characters: each step for a terminal, and the last of them for the text answer.
import { codeFor, copyOfPicture, type Picture } from '../../draw/picture.ts';
import { charactersIn } from '../../draw/picture-scan.ts';
import { cellAt, type Point, pointsOf } from '../../grid/grid.ts';
import { type Film, type Frame, type Role, rolesOfWalls } from '../../trace/film.ts';
import { counted, numeral } from '../../wording.ts';
import { letterOfStep } from '../draw.ts';
import type { Plan, Trip } from '../maze.ts';
import type { Solution } from '../solve.ts';
import { replayOf } from './trace.ts';

/** None is a letter, which would pass for the path. */
const TRIED_CHARS = '-~:+!?%^';

function triedCharOf(picture: Picture): string {
  const present = charactersIn(picture);
  return [...TRIED_CHARS].find((char) => !present.has(char)) ?? '×';
}

/** The last frame's caption is the key to its marks. */
export function filmOfSearch(plan: Plan, solution: Solution, trip: Trip): Film {
  const { grid, route } = solution;
  const path = route ? pointsOf(grid, route.trace()) : [];
  const replay = replayOf(solution, trip);
  const steps = replay.trace.length;
  const triedChar = triedCharOf(plan.picture);
  const walls = rolesOfWalls(grid);

  function frameAt(step: number): Frame {
    const picture = { ...copyOfPicture(plan.picture), glyphs: [...plan.picture.glyphs] };
    const roles = [...walls];
    const roleAt = (point: Point): Role | undefined => roles[cellAt(grid, ...point)];
    function put(point: Point, role: Role, char: string): void {
      roles[cellAt(grid, ...point)] = role;
      picture.codes[cellAt(grid, ...point)] = codeFor(picture, char);
    }
    function letter(points: Point[]): void {
      for (const [i, point] of points.entries()) put(point, 'path', letterOfStep(i));
    }

    const { active, tried } = replay.stateAt(step);
    for (const { at } of tried) put(at, 'tried', triedChar);
    if (steps > 0) put(trip.start, 'path', 'S');
    if (step === steps) {
      letter(path);
      const givenUp = counted(roles.filter((role) => role === 'tried').length, 'cell');
      const depth = replay.backtracks ? ` Deepest recursion: ${numeral(replay.deepest)}.` : '';
      return { picture, roles, focus: trip.start, caption: `Tried and given up (${triedChar}): ${givenUp}.${depth}` };
    }

    // Dijkstra's algorithm leaps all round its frontier, so the view follows it only along the path.
    const here = replay.trace[step];
    const focus = replay.backtracks ? here : (path.findLast(roleAt) ?? trip.start);
    for (const end of trip.targets ?? [trip.end]) put(end, 'end', 'E');
    if (replay.backtracks) {
      letter(active.map(({ at }) => at));
      roles[cellAt(grid, ...here)] = 'here';
    } else put(here, 'here', '@');
    return { picture, roles, focus, caption: replay.captionAt(step) };
  }
  return { steps, frameAt };
}
