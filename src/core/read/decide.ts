// From candidates to an answer or a refusal. Whether a reading has a path is a reason to doubt it, and never a reason to
// prefer it: that would solve blocked mazes, by taking their walls for floor.
import { invalid, type Problem } from '../problem.ts';
import { option, say } from '../sentence.ts';
import { type Candidate, GUESS, INFERRED, type Parsed, type ReadRequest } from './candidate.ts';
import { wallsAndEnds } from './reading.ts';
import { walk } from './walk.ts';

export function decide(candidates: Candidate[], request: ReadRequest): Parsed | Problem {
  const best = surest(candidates);
  const [first] = best;
  const doubt = doubtAbout(best, request);
  if (first?.parsed && !doubt) return first.parsed;
  const explained = first?.layout <= INFERRED && candidates.findLast(({ layout }) => layout === GUESS)?.doubt;
  return explained || doubt || invalid('there are no rows of cells here, only words, numbers or blank lines');
}

/**
 * A surer layout rules out the others, so the blank corners of a line drawing can't be walked through as cells. Within
 * one layout, a candidate is dropped if another is as sure of its walls and its ends, and surer of one of them.
 */
export function surest(candidates: Candidate[]): Candidate[] {
  const beats = (a: Candidate, b: Candidate): boolean => {
    if (a.layout !== b.layout) return a.layout > b.layout;
    // Under the title "maze", an "e" would make a surer end than the drawing's own.
    if (a.readsWord && !b.readsWord && a.parsed) return false;
    return a.walls >= b.walls && a.ends >= b.ends && a.walls + a.ends > b.walls + b.ends;
  };
  return candidates.filter((candidate) => !candidates.some((other) => beats(other, candidate)));
}

function doubtAbout(best: Candidate[], request: ReadRequest): Problem | undefined {
  const [first, ...rivals] = best;
  const obstacle =
    best.find(({ parsed }) => !parsed) ??
    best.find(({ walls, ends }) => walls === GUESS || ends === GUESS) ??
    rivals.find((rival) => !agree(first, rival, request));
  if (!obstacle) return first && doubtAboutWalls(first, request);
  return obstacle.doubt ?? first.doubt ?? invalid('this can be read in more than one way, and the answers differ');
}

/** Whether the caller would get as good an answer from one as from the other. */
function agree(a: Candidate, b: Candidate, request: ReadRequest): boolean {
  if (!request.needsEnds || !a.anchors || JSON.stringify(a.anchors) !== JSON.stringify(b.anchors)) return false;
  const [one, other] = [walk(a, request), walk(b, request)];
  // A ball, a large walker or a diagonal step can be turned aside by any cell within reach.
  return (
    one.steps === other.steps && one.doors === other.doors && (request.isPlainWalk || one.reached === other.reached)
  );
}

function doubtAboutWalls(candidate: Candidate, request: ReadRequest): Problem | undefined {
  const { leastReach, parsed } = candidate;
  if (leastReach === undefined || !parsed) return undefined;
  const { steps, reached } = walk(candidate, request);
  if (steps >= 0 && reached >= leastReach) return undefined;
  const sign = steps < 0 ? 'there is no path' : "most of the floor can't be reached";
  const advice = say`name the walls with ${option('wallChars')}, or the floor of a tile map with ${option('openValues')}`;
  return invalid(say`read with ${wallsAndEnds(parsed.reading)}, ${sign}, so wall and floor may be swapped; ${advice}`, {
    line: parsed.reading.lines?.[0],
  });
}
