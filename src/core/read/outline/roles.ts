// Tells the rows of a drawing from the lines around it. A sample of the text shows the rows' shape and alphabet, and a
// line that has both is a row.
import { once } from '../../once.ts';
import type { ReadRequest } from '../candidate.ts';
import { cellCount, isBlank, type Line, type Lines, LONGEST_REMARK } from '../lines.ts';
import { isBoxDrawing, isLetterMark, isUsualWall, LETTERS } from '../meaning/dialects.ts';
import { isColumnNames } from './labels.ts';
import { isRemark, isRule, isSentence, isShellNoise } from './prose.ts';
import type { Model } from './row-model.ts';
import {
  areAlike,
  bodyBeside,
  cellsOf,
  isDigitWall,
  isRun,
  isUniform,
  modelOf,
  SEPARATORS,
  shapeOf,
} from './row-model.ts';
import { numbersIn } from './sizes.ts';

/** A note is a title, a comment, a prompt or a line of numbers. A line that is `either` is read both ways. */
export type Role = 'row' | 'note' | 'either' | 'blank';

const SHORTEST_RULE = 3;
const STEPS_PER_DOUBTFUL_LINE = 600;
const UNUSUAL_CELL = /[^-+|#*.%@01 ,;\tXxOSEFGAB\u2500-\u259f]/;
/** Up to four numbers of zeros and ones could be a size or points. */
const POINTS = /^[01]{1,2}([\s,;]+[01]{1,2}){0,3}\s*$/;
const ASSIGNED_VALUE = /^\s*[a-z_][\w.]{0,40}\s*(?:=\s*[-\d[({"']|:\s*[[({])(?!.*=)/i;
/** A solution, as some files have below the maze. */
const MOVES = /^([NESW]{3,}|[UDLR]{3,})\s*$/;
const DATE = /^\s*(\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4})\b/;
const TITLE = /\p{L}{2}[ :]|^\p{Lu}\p{Ll}{2}|^(\p{Lu}{3,}|\p{Ll}{4,})\d*$|\ufffd/u;

/** Returns the role of the line at an index. */
export function rolesOf(lines: Lines, request: ReadRequest): (index: number) => Role {
  const model = once(() => modelOf(lines, request));
  return (index) => {
    const line = lines.get(index);
    if (isBlank(line.text)) return 'blank';
    const [above, below] = [lines.get(index - 1)?.text ?? '', lines.get(index + 1)?.text ?? ''];
    if (isBlank(below) && /^[NESW]+$/.test(line.text) && numbersIn(above)?.length === 2) return 'note';
    // Nearly every line is settled here, and most files need no model.
    if (isPlainlyRow(line.text, above) || isPlainlyRow(line.text, below)) return 'row';
    request.budget.spend(STEPS_PER_DOUBTFUL_LINE);
    return roleOf({ model: model(), line, neighbours: [above, below], request });
  };
}

/** Whether a line has only the usual cells, and has a mark or ends in a cell that a line as long beside it has too. */
function isPlainlyRow(text: string, neighbour: string): boolean {
  if (text.length !== neighbour.length || !hasUsualCells(text)) return false;
  if (isRun(text) && (isRun(neighbour) || !hasUsualCells(neighbour))) return false;
  const cells = text.trim();
  const isAtHome = (char: string): boolean => neighbour.includes(char) || isLetterMark(char);
  return isAtHome(cells[0]) || isAtHome(cells[cells.length - 1]);
}

function hasUsualCells(text: string): boolean {
  return text.length > LONGEST_REMARK || !(UNUSUAL_CELL.test(text) || POINTS.test(text));
}

function roleOf(clues: Clues): Role {
  const { model, line } = clues;
  const { text } = line;
  const isComment = /^\s*\/\//.test(text) && !model.alphabet.includes('/');
  if (isShellNoise(text) || DATE.test(text) || isComment) return 'note';
  if (isColumnNames(text)) return /^\s*"?0\W/.test(text) && /[2-9]/.test(bodyBeside(model, line)) ? 'either' : 'note';
  if (numbersIn(text) && !(isDigitWall(text) && model.isOnBlanks)) return roleOfNumbers(clues);
  if (ASSIGNED_VALUE.test(text) && !model.alphabet.includes('=')) return 'note';
  if (MOVES.test(text) || isRemark(text, model.alphabet + LETTERS)) return roleOfWords(clues);
  if (cellsOf(text).some(isLetterMark)) return 'row';
  const share = shareOf(clues);
  if (share === 0) return roleOfUnknownChars(clues);
  return share > 0.5 || fits(clues) ? 'row' : 'either';
}

interface Clues {
  model: Model;
  line: Line;
  /** The lines above and below. */
  neighbours: string[];
  request: ReadRequest;
}

/** The share of its cells that other rows have too. */
function shareOf({ model, line }: Clues, cells = cellsOf(line.text)): number {
  const others = bodyBeside(model, line) + model.assumed;
  return cells.filter((char) => others.includes(char)).length / cells.length;
}

/** Whether it has the shape of the rows. In a file of several drawings, the lines beside it may show another shape. */
function fits(clues: Clues): boolean {
  const { model, line, neighbours } = clues;
  const shape = shapeOf(line.text);
  const isLike = (text: string, other = shapeOf(text)): boolean =>
    areAlike(shape, other) && (model.isOnBlanks || shape.pieces > 0 === other.pieces > 0);
  const isTwin = (text: string): boolean => isLike(text) && !isSentence(text);
  const isWide = (shape.pieces || shape.length) > 2;
  return isLike(model.text, model.shape) || (isWide && shareOf(clues) > 0.5 && neighbours.some(isTwin));
}

function roleOfNumbers(clues: Clues): Role {
  const { model, line, neighbours } = clues;
  const share = shareOf(clues);
  // In a spreadsheet whose floor is blank, "1,," is a row among others with as many separators.
  const isTwin = (text: string): boolean =>
    !numbersIn(text) && text.split(/[,;\t]/).length === line.text.split(/[,;\t]/).length;
  if (share === 1 && /[,;\t]/.test(line.text) && !model.joined.includes('0') && neighbours.some(isTwin)) return 'row';
  if (model.isOnBlanks && isRun(line.text) && share === 1 && line.text.length >= model.shape.length - 1) return 'row';
  if (fits(clues)) {
    if (share > 0.5) return 'row';
    if (isUniform(line.text) && (cellsOf(line.text).length > 2 || line.text.includes('0')))
      return roleOfUnknownChars(clues);
    return /\d|^[a-f]+$/i.test(bodyBeside(model, line)) ? 'either' : 'note';
  }
  // "110" above rows such as "0100" is a count, or a row that has lost a cell.
  const isPartedAlike = SEPARATORS.test(line.text.trim()) === SEPARATORS.test(model.text.trim());
  const lacksOne = model.shape.pieces > 2 && shapeOf(line.text).pieces === model.shape.pieces - 1;
  const isRow = (text: string): boolean => !isBlank(text) && (!numbersIn(text) || areAlike(shapeOf(text), model.shape));
  const isLong =
    line.text.length * 2 > model.shape.length || (model.isOnBlanks && isUniform(line.text) && neighbours.every(isRow));
  const isNearlyRow = share === 1 && (isLong || lacksOne);
  const touchesRows = neighbours.some(isRow);
  return isNearlyRow && touchesRows && (isPartedAlike || model.isOnBlanks) ? 'either' : 'note';
}

function roleOfWords(clues: Clues): Role {
  const { model, line } = clues;
  const text = line.text.trim();
  const isWords = isSentence(text);
  // A row of cells that were not UTF-8 is no title in another encoding.
  if (/^[^a-z]*\ufffd[^a-z]*$/i.test(text) && cellCount(text) === model.shape.length) return 'row';
  // A row with a comment after it must not be skipped as if it were all comment.
  const head = text.slice(0, model.shape.length);
  if (text[head.length] === ' ' && !/ $/.test(head) && !isUniform(head) && shareOf(clues, cellsOf(head)) === 1)
    return 'row';
  if (!isWords && shareOf(clues) > (fits(clues) ? 0.5 : 0.7) && (fits(clues) || !MOVES.test(text))) return 'row';
  if (!fits(clues)) return 'note';
  // With wallChars, a drawing may be letters throughout.
  if (model.body.length > 1 && model.body.every((row) => isRemark(row.text, '')) && !isWords) return 'row';
  const cells = cellsOf(text);
  const isWalledIn = shareOf(clues, [cells[0], cells[cells.length - 1]]) === 1;
  return isWalledIn || !(isWords || TITLE.test(text)) ? 'either' : 'note';
}

/** For a line that has none of the other rows' characters, such as "~~~~~". */
function roleOfUnknownChars(clues: Clues): Role {
  const { model, line, neighbours } = clues;
  const [char] = cellsOf(line.text);
  const { isOnBlanks } = model;
  const others = bodyBeside(model, line);
  const isUnderTitle = isRemark(neighbours[0], others);
  // With no floor in the other rows, as in "S_E" above ".|.", this one must have it.
  if (others === '' || (cellsOf(line.text).includes('.') && !/[. 0-]/.test(others) && fits(clues))) return 'row';
  if (isUniform(line.text) && isWallOrFloor(char, others, clues)) return 'row';
  if (fits(clues) && model.shape.length < SHORTEST_RULE) return 'row';
  if ((isUnderTitle || neighbours.every(isRun)) && isRule(line.text)) return 'note';
  // Something that stands in open ground beside the walls.
  if (isOnBlanks && line.text.search(/\S/) > model.text.search(/\S/)) return 'row';
  return isOnBlanks || fits(clues) ? 'either' : 'note';
}

/** Whether a line of this character supplies what the other rows lack: "#####" above "S...E", or "-----" above "S###E". */
function isWallOrFloor(char: string, others: string, { model, line, request }: Clues): boolean {
  const isWall = (kind: string): boolean =>
    request.wallChars?.includes(kind) ?? (isUsualWall(kind) || (request.subject === 'board' && kind === '0'));
  const kinds = [...new Set(others)].filter((kind) => /[^\s,;"]/.test(kind) && !isLetterMark(kind));
  const joinsBars =
    (char === '-' || char === '_') && kinds.includes('|') && !kinds.some((kind) => '-+_'.includes(kind));
  if (joinsBars || (isBoxDrawing(char) && kinds.some(isBoxDrawing)) || (isWall(char) && !kinds.some(isWall)))
    return true;

  const isRepeated = (kind: string): boolean => others.indexOf(kind) < others.lastIndexOf(kind);
  const floors = kinds.filter((kind) => !isWall(kind) && (isRepeated(kind) || '.-0'.includes(kind)));
  // Rocks of "0" with no floor in sight are no floor either.
  const isOnBlanks = model.isOnBlanks || (isRun(line.text) && /\S \S/.test(others));
  const hasOwnFloor = isOnBlanks || floors.length > Number(char === '.' && !kinds.some(isWall));
  return !hasOwnFloor;
}
