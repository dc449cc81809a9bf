// Tells the rows of a drawing from the lines around it. A line with the rows' shape and alphabet is a row, and a line
// with neither is a note. A line with only one of the two is usually read both ways.
import { once } from '../../once.ts';
import type { ReadRequest } from '../candidate.ts';
import { isBlank, type Lines, LONGEST_REMARK, UNDECODED } from '../lines.ts';
import { isLetterMark, isUsualWall } from '../meaning/dialects.ts';
import { type Clues, cluesIn } from './clues.ts';
import { isColumnNames } from './labels.ts';
import { isNote, isRemark, isRule, isSentence, isShellNoise, isUnderline, isWord } from './prose.ts';
import { areAlike, cellsOf, isDigitWall, isRun, isUniform, mayBeRule, shapeOf } from './row-model.ts';
import { numbersIn } from './sizes.ts';

/** A note is a title, a comment, a prompt or a line of numbers. A line that is `either` is read both ways. */
export type Role = 'row' | 'note' | 'either' | 'blank';

const STEPS_PER_DOUBTFUL_LINE = 600;
const UNUSUAL_CELL = /[^-+|#*.%@01 ,;\tXxOSEFGAB\u2500-\u259f]/;
/** Up to four numbers of zeros and ones could be a size or points. */
const POINTS = /^[01]{1,2}([\s,;]+[01]{1,2}){0,3}\s*$/;
/** A solution, as some files have below the maze. */
const MOVES = /^([NESW]+|[UDLR]{3,})\s*$/;
const DASHES = /^-{3,}$/;
const BETWEEN_WALLS = /\||^[-+].*[-+]$/;
const TITLE = /\p{L}{2}[ :._]|^[#<[]\p{L}{3}|^\p{Lu}\p{Ll}{2}|^(\p{Lu}{3,}|\p{Ll}{4,})\d*$|\ufffd/u;

/** Returns the role of the line at an index. */
export function rolesOf(lines: Lines, request: ReadRequest): (index: number) => Role {
  const clues = once(() => cluesIn(lines, request));
  return (index) => {
    const { text } = lines.get(index);
    if (isBlank(text)) return 'blank';
    const [above, below] = [lines.get(index - 1)?.text ?? '', lines.get(index + 1)?.text ?? ''];
    if (isBlank(below) && MOVES.test(text) && numbersIn(above)?.length === 2) return 'note';
    // Nearly every line is settled here, and most files need no model.
    if (isPlainlyRow(text, above) || isPlainlyRow(text, below)) return unlessUnderline(above, text, below);
    request.budget.spend(STEPS_PER_DOUBTFUL_LINE);
    if (isShellNoise(text) || isNote(text) || isUnderline(lines, index)) return 'note';
    const role = roleOf(clues()(index), request);
    return role === 'row' ? unlessUnderline(above, text, below) : role;
  };
}

/** "----" under "Maze" is its underline, unless it is about as long as a row. Then it may be floor, or a frame's top. */
function unlessUnderline(above: string, text: string, below: string): Role {
  if (text.length !== above.length || !DASHES.test(text) || !isWord(above)) return 'row';
  if (Math.abs(below.length - text.length) > 2) return 'note';
  return BETWEEN_WALLS.test(below) ? 'row' : 'either';
}

/** Whether a line has only the usual cells, and begins or ends in a mark or in a cell of a neighbour that is as long. */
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

function roleOf(clues: Clues, request: ReadRequest): Role {
  const { text, others, repeated, share, fits, hasMarks } = clues;
  // Above other digits than 0 and 1, "0,1,2" may be a row of tiles.
  if (isColumnNames(text)) return /^\W*0/.test(text) && /[2-9]/.test(others) ? 'either' : 'note';
  if (numbersIn(text)) return roleOfNumbers(clues, request);
  // "XSOX" may be cells in the usual letters. "EOF" is a word, if it has neither the rows' shape nor their cells.
  const isForeign = !fits && others !== '' && !cellsOf(text).some((char) => repeated.includes(char));
  if (isWord(text, repeated) || (isForeign && isRemark(text, repeated))) return roleOfWords(clues);
  if (hasMarks) return 'row';
  if (share === 0 && !cellsOf(text).some(isLetterMark)) return roleOfNewChars(clues, request);
  // "-=-=-" is half made of a floor of dashes.
  return (share > 0.5 || fits) && !(share < 1 && mayBeRule(text)) ? 'row' : 'either';
}

function roleOfNumbers(clues: Clues, request: ReadRequest): Role {
  const { text, neighbours, model, others, share, fits } = clues;
  if (fits && share > 0.5) return 'row';
  if (fits && isUniform(text) && text.includes('0')) return roleOfNewChars(clues, request);
  if (fits) return /\d|^[a-f]+$/i.test(others) ? 'either' : 'note';
  // "111,121" beside rows such as "100001" is too large for a size or a point, so it may be a row with typos.
  const isAsLong = Math.abs(text.trim().length - model.shape.length) <= 2 && !model.isOnBlanks;
  if (isAsLong && share > 0.5 && /\d{3}/.test(text)) return 'either';
  if (share < 1) return 'note';
  // With walls of 1 on a blank floor, "1,," and "1  11" are rows, though they are shorter than most.
  const isLikeRow = (line: string): boolean =>
    !isBlank(line) && (!numbersIn(line) || areAlike(shapeOf(line), model.shape));
  const hasAsManyCommas = (line: string): boolean =>
    !numbersIn(line) && /[,;\t]/.test(line) && line.split(/[,;\t]/).length === text.split(/[,;\t]/).length;
  if (neighbours.some(hasAsManyCommas) && !others.includes('0')) return 'row';
  if (model.isOnBlanks && isUniform(text)) {
    if (text.length >= model.shape.length - 1 || isDigitWall(text)) return 'row';
    if (neighbours.every(isLikeRow)) return 'either';
  }
  // "110" above rows such as "0100" is a count, or a row that has lost a cell.
  const isLong = text.length * 2 > model.shape.length || shapeOf(text).pieces === model.shape.pieces - 1;
  const isPartedAlike = /[\s,;]/.test(text.trim()) === model.shape.pieces > 0;
  return isLong && isPartedAlike && neighbours.some(isLikeRow) ? 'either' : 'note';
}

function roleOfWords({ text, model, others, repeated, share, fits }: Clues): Role {
  const line = text.trim();
  // A row of cells that were not UTF-8 is no title in another encoding.
  if (fits && line.includes(UNDECODED) && !/[a-z]/i.test(line)) return 'row';
  // "#..#  the exit" is a row with a comment, which must not be skipped as if it were all comment.
  const head = line.slice(0, model.shape.length);
  const endsThere = /^\S \s*\S/.test(line.slice(head.length - 1));
  if (endsThere && !isUniform(head) && cellsOf(head).every((char) => others.includes(char))) return 'row';
  if (isSentence(line) && !fits) return 'note';
  if (share > (fits ? 0.5 : 0.7)) return 'row';
  if (!fits) return share > 0.5 && repeated !== '' ? 'either' : 'note';
  const isWalledIn = model.rows.length > 1 && [line[0], line[line.length - 1]].every((char) => others.includes(char));
  return isWalledIn || !(isSentence(line) || TITLE.test(line)) ? 'either' : 'note';
}

/** For a line that has none of the other rows' characters, such as "~~~~~". */
function roleOfNewChars(clues: Clues, request: ReadRequest): Role {
  const { text, neighbours, model, others, fits } = clues;
  // With no floor in the other rows, as in ".|." below "S_E", this one must have it.
  if (others === '' || (text.includes('.') && !/[. 0-]/.test(others) && fits)) return 'row';
  if (isUniform(text) && isWallOrFloor(cellsOf(text)[0], clues, request)) return 'row';
  if (isRule(text) && (isWord(neighbours[0], others) || neighbours.every(isRun))) return 'note';
  // An indented "o" stands in the open ground beside the walls.
  if (model.isOnBlanks && model.rows.some((row) => text.search(/\S/) > row.text.search(/\S/))) return 'row';
  return model.isOnBlanks || fits ? 'either' : 'note';
}

/** Whether a line of this character supplies what the other rows lack: "#####" above "S...E", or "-----" above "S###E". */
function isWallOrFloor(char: string, clues: Clues, { wallChars, subject }: ReadRequest): boolean {
  const { text, model, others, repeated, hasSpaces } = clues;
  const isWall = (kind: string): boolean =>
    wallChars?.includes(kind) ?? (isUsualWall(kind) || (subject === 'board' && kind === '0' && !others.includes('1')));
  const isMark = (kind: string): boolean => isLetterMark(kind) && !repeated.includes(kind);
  const kinds = [...others].filter((kind) => /[^\s,;"]/.test(kind) && !isMark(kind));
  const joinsBars = '-_'.includes(char) && kinds.includes('|') && !/[-+_]/.test(others);
  if (joinsBars || (isWall(char) && !kinds.some(isWall))) return true;

  const floors = kinds.filter((kind) => !isWall(kind) && (repeated.includes(kind) || '.-0'.includes(kind)));
  const isOnBlanks = model.isOnBlanks || (isRun(text) && hasSpaces);
  // Beside "....." the only other kind, such as the 0 in "S00F", is the wall.
  return !isOnBlanks && floors.length <= Number(char === '.' && !kinds.some(isWall));
}
