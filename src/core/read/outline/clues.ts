// How one line compares with the rows of the sample.
import { namedIn, type ReadRequest } from '../candidate.ts';
import { type Line, type Lines, LONGEST_REMARK } from '../lines.ts';
import { isLetterMark } from '../meaning/dialects.ts';
import { pairsAmong } from '../meaning/marks.ts';
import { areAlike, cellsOf, mayBeRule, type RowModel, rowModelOf, shapeOf } from './row-model.ts';

/** The characters of the sampled rows, other than the line in question. */
interface Alphabet {
  /** Each one, once. */
  others: string;
  /** Those that occur twice or more. */
  repeated: string;
  /** Whether a space stands between two cells. */
  hasSpaces: boolean;
}

export interface Clues extends Alphabet {
  text: string;
  /** The lines above and below. */
  neighbours: string[];
  model: RowModel;
  /** The share of its cells, marks apart, that the other rows have too. */
  share: number;
  /** Whether it has the rows' shape. */
  fits: boolean;
  /** Whether it has letters that may mark the ends. */
  hasMarks: boolean;
}

/** Returns the clues to the line at an index. */
export function cluesIn(lines: Lines, request: ReadRequest): (index: number) => Clues {
  const model = rowModelOf(lines);
  const whole = alphabetOf(model.rows);
  return (index) => {
    const { text, number } = lines.get(index);
    // "-----" above a drawing doesn't make "-----" or "-=-=-" below it a row.
    const isRule = mayBeRule(text);
    const rows = model.rows.filter((row) => row.number !== number && !(isRule && mayBeRule(row.text)));
    const { others, repeated, hasSpaces } = rows.length === model.rows.length ? whole : alphabetOf(rows);
    const shape = shapeOf(text);
    const fits = areAlike(shape, model.shape) && (model.isOnBlanks || shape.pieces > 0 === model.shape.pieces > 0);

    // Where the other rows or the caller have both ends, the "B" of "B1" is a letter like any other.
    const areEndsKnown = (request.start && request.end) || pairsAmong([...others].filter(isLetterMark)).length > 0;
    const all = cellsOf(text);
    const unmarked = all.filter((char) => !isLetterMark(char));
    const hasMarks = [1, 2].includes(all.length - unmarked.length) && (fits || !areEndsKnown);
    const [cells, usual] = [hasMarks ? unmarked : all, others + model.implied + namedIn(request)];
    const share = cells.length === 0 ? 1 : cells.filter((char) => usual.includes(char)).length / cells.length;
    const neighbours = [index - 1, index + 1].map((near) => lines.get(near)?.text ?? '');
    return { text, neighbours, model, others, repeated, hasSpaces, share, fits, hasMarks };
  };
}

function alphabetOf(rows: Line[]): Alphabet {
  const joined = rows.map(({ text }) => text.slice(0, LONGEST_REMARK)).join('');
  const chars = [...new Set(joined)];
  const repeated = chars.filter((char) => joined.indexOf(char) < joined.lastIndexOf(char));
  return { others: chars.join(''), repeated: repeated.join(''), hasSpaces: /\S \S/.test(joined) };
}
