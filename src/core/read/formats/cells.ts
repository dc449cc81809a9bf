// A drawing with one character, or one value between separators, for each cell.
import { invalid } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { type Candidate, faulty, INFERRED, type ReadRequest } from '../candidate.ts';
import { type Format, ofTables } from '../input.ts';
import { isLetterMark } from '../meaning/dialects.ts';
import { interpret } from '../meaning/interpret.ts';
import type { Table } from '../table/table.ts';

export const cells: Format = (input) =>
  input
    .faults()
    .flatMap((fault) => faulty(INFERRED, fault))
    .concat(asCells(input));

const asCells = ofTables((table, request) =>
  interpret(table, request, INFERRED).map((candidate) => unlessParted(candidate, table, request)),
);

/**
 * Two drawings with a blank line between them would show two pairs of marks. Where points or gaps stand in for marks, only
 * an end below the blank line shows that the drawing goes on.
 */
function unlessParted(candidate: Candidate, { cells, region }: Table, request: ReadRequest): Candidate {
  const { rows } = cells;
  const drawing = candidate.parsed?.drawings.get(0);
  const [first, last] = cells.extent;
  if (!drawing || region.isExact || request.lines || last - first < rows.length) return candidate;
  const isAfterGap = (_: unknown, row: number): boolean =>
    row > 0 && rows.get(row).number > rows.get(row - 1).number + 1;
  const afterGap = rows.findIndex(isAfterGap);
  const isDoubleSpaced = rows.every((line, row) => row === 0 || isAfterGap(line, row));
  const isMarked = candidate.parsed?.reading.endsBy === 'marks' || cells.chars.some(isLetterMark);
  const lowestRow = Math.max(request.lowestRow, drawing.ends?.start[0] ?? -1, drawing.ends?.end[0] ?? -1);
  if (isDoubleSpaced || isMarked || lowestRow >= afterGap) return candidate;

  const gap = rows.get(afterGap - 1).number;
  const advice = say`remove it, or say where one is, as in ${option('lines', `${first}-${gap}`)}`;
  const doubt = invalid(say`this blank line could be part of one drawing or could part two; ${advice}`, {
    line: gap + 1,
  });
  return { ...candidate, parsed: undefined, doubt, cures: [{ lines: [first, gap] }, { lines: [first, last] }] };
}
