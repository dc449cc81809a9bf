// The options that would lead the reader to one candidate. Each becomes a choice, once it has been tried.
import { DECLARED, KNOWN, type Options, type ReadRequest } from '../candidate.ts';
import type { Table } from '../table/table.ts';
import { HOLE_CHAR, SAND_CHAR } from './dialects.ts';
import type { Variant } from './pieces.ts';
import type { FoundEnds, Scene } from './scene.ts';

/** Past so many kinds of wall, a tile map's open values are the shorter list. */
const MOST_WALL_VALUES = 3;

export function linesOf(table: Table, request: ReadRequest): Options {
  const { array } = table.region;
  return request.lines ? {} : { lines: array ? [array.first, array.last] : table.cells.extent };
}

/** A line of blanks above or below is a margin if `lines` leaves it out, and a row if it takes it in. */
export function marginCures(table: Table, request: ReadRequest): Options[] {
  const { top, bottom } = table.margins;
  const [first, last] = table.cells.extent;
  if (request.lines || !(top || bottom)) return [];
  return [{ lines: [top?.number ?? first, bottom?.number ?? last] }, { lines: [first, last] }];
}

/** The options that state what this candidate inferred or guessed. */
export function optionsFor({ table, cells, legend, request }: Scene, found: FoundEnds, variant: Variant): Options[] {
  const cure: Options = table.region.hasRivals ? linesOf(table, request) : {};
  if (found.ends && request.needsEnds && (found.certainty < KNOWN || found.doubt)) {
    const [start, end] = cells.under(found.ends);
    const areMarks = found.by === 'marks' && !request.start && !request.end && found.marks.includes(start);
    if (areMarks) cure.marks = [cells.standIns.valueOf(start), cells.standIns.valueOf(end)];
    else Object.assign(cure, !request.start && { start: found.ends.start }, !request.end && { end: found.ends.end });
  }
  const areWallsPlain = legend.certainty === KNOWN && !legend.doubt && !variant.doubt && legend.walls !== '1';
  if (areWallsPlain || legend.certainty === DECLARED) return [cure];

  const open = cells.chars.filter((char) => !variant.walls.includes(char));
  const values = open.map((char) => Number(cells.standIns.valueOf(char).trim() || Number.NaN));
  if ([...variant.walls].length > MOST_WALL_VALUES && values.every(Number.isFinite))
    return [{ ...cure, openValues: values }];
  return withGround({ ...cure, wallChars: cells.named(variant.walls) }, table, request);
}

/** Naming a board's walls opens its sand and holes, so the likelier cure names those too. */
export function withGround(cure: Options, { cells }: Table, request: ReadRequest): Options[] {
  const isFree = (char: string): boolean =>
    cells.has(char) && !cure.wallChars?.includes(char) && !cure.marks?.includes(char);
  const terrain = request.subject === 'board' ? [SAND_CHAR, HOLE_CHAR].filter(isFree).join('') : '';
  return terrain === '' ? [cure] : [{ ...cure, terrain }, cure];
}
