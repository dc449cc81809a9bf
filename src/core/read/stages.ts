// Reads a drawn maze or board in stages: unwrap it, try the dialects, and read what they refuse from its structure.
import { lowestRow } from '../grid/points.ts';
import type { Budget } from '../limits.ts';
import { invalid } from '../problem.ts';
import { option, say } from '../sentence.ts';
import { byDialect } from './by-dialect.ts';
import type { Dialects } from './dialect.ts';
import type { Source } from './lines.ts';
import type { Drawn, Purpose, ReadingOptions } from './request.ts';
import { refuseWallsBetweenCells } from './structure/between-cells.ts';
import { byStructure } from './structure/by-structure.ts';
import { NoEnds } from './structure/infer.ts';
import { lookalike } from './structure/lookalikes.ts';
import { type Bare, checkAround, unwrap } from './structure/unwrap.ts';

export function readDrawn(
  source: Source,
  dialects: Dialects,
  options: ReadingOptions,
  asked: Purpose,
  budget: Budget,
): Drawn {
  const bare = unwrap(source, options, asked, budget);
  const [start, end] = [asked.start ?? bare.start, asked.end ?? bare.end];
  const purpose = { ...asked, start, end, lowestPoint: Math.max(asked.lowestPoint, lowestRow([start, end])) };
  const drawn = byEither(bare, dialects, options, purpose, budget);
  checkAround(bare, drawn, options);
  refuseWallsBetweenCells(drawn);
  return bare.isHole ? { ...drawn, endIsHole: true } : drawn;
}

function byEither(bare: Bare, dialects: Dialects, options: ReadingOptions, purpose: Purpose, budget: Budget): Drawn {
  const attempt = byDialect(bare, dialects, options, purpose, budget);
  const { drawing, drawn, refusal } = attempt;
  if (drawn && !attempt.isDoubted) return drawn;
  const namesWalls = options.wallChars !== undefined || options.openValues !== undefined;
  if (refusal && (purpose.dialectsOnly || (namesWalls && !drawing))) throw refusal;
  const named = !namesWalls && bare.source.pointer === undefined && lookalike(bare.source.lines);
  if (named) throw named;
  try {
    const inferred = byStructure(bare, attempt, dialects, options, purpose, budget) ?? drawn;
    if (inferred) return inferred;
  } catch (error) {
    // Of a drawing in a dialect, the dialect knows best which end is missing.
    if (!(error instanceof NoEnds && drawing && refusal)) throw error;
  }
  throw refusal ?? invalid(say`nothing shows which cells are the walls; name them with ${option('wallChars')}`);
}
