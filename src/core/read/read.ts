// The reader of every text format, for mazes and boards:
//
//     lines → regions → tables → candidates → decide → drawings, or a refusal with choices
//
// Each stage proposes every way that it sees, and says how certain it is. decide.ts answers with the surest, if its rivals agree.
import { Problem } from '../problem.ts';
import { type Candidate, DECLARED, type Options, type Parsed, type ReadRequest } from './candidate.ts';
import { withChoices } from './choices.ts';
import { decide } from './decide.ts';
import { assignment } from './formats/assignment.ts';
import { cells } from './formats/cells.ts';
import { lineDrawing } from './formats/line-drawing.ts';
import { lookalike } from './formats/lookalike.ts';
import { movingAi } from './formats/movingai.ts';
import { openSides } from './formats/open-sides.ts';
import { underscores } from './formats/underscores.ts';
import { wallCodes } from './formats/wall-codes.ts';
import { type Format, type Input, inputOf } from './input.ts';
import type { Source } from './lines.ts';
import { severalDrawings } from './several.ts';

const FORMATS: Format[] = [assignment, movingAi, openSides, lookalike, wallCodes, underscores, lineDrawing, cells];

export function read(source: Source, request: ReadRequest): Parsed {
  const candidates = candidatesIn(inputOf(source, request));
  const decision = decide(candidates, request);
  if (!(decision instanceof Problem)) return decision;
  const retry = (options: Options): Candidate[] => candidatesIn(inputOf(source, { ...request, ...options }));
  throw withChoices(decision, candidates, { source, request, retry });
}

export function candidatesIn(input: Input): Candidate[] {
  const whole = asOneDrawing(input);
  return whole.some(isDeclared) ? whole : [...severalDrawings(input, whole, asOneDrawing), ...whole];
}

function asOneDrawing(input: Input): Candidate[] {
  const candidates: Candidate[] = [];
  for (const format of FORMATS) {
    candidates.push(...format(input));
    // Nothing is surer, so the other formats are spared their work.
    if (candidates.some(isDeclared)) break;
  }
  return candidates;
}

function isDeclared({ layout }: Candidate): boolean {
  return layout === DECLARED;
}
