import type { Picture } from '../draw/picture.ts';
import { newBytes } from '../grid/bytes.ts';
import { colOf, offsetsOf, rowOf, type Shape } from '../grid/grid.ts';
import { countBelow, IntList, ints } from '../grid/int-list.ts';
import { LETTER_A, LETTERS } from '../maze/draw.ts';
import { type Knot, NONE } from './knot.ts';
import { type Finding, LARGEST_KNOT, untangle } from './untangle.ts';

export type ChainVerdict = { steps: number } | { fault: 'broken_path' | 'undecided'; cell?: number; detail: string };

interface Letters {
  picture: Picture;
  cells: Int32Array;
  start: number;
  end: number;
}

export function isLetter(code: number): boolean {
  return code >= LETTER_A && code < LETTER_A + LETTERS;
}

/** Counted from 1, as the student's file counts. */
export function describeCell(shape: Shape, cell: number): string {
  return `row ${rowOf(shape, cell) + 1}, column ${colOf(shape, cell) + 1}`;
}

export function letterAfter(code: number): number {
  return LETTER_A + ((code - LETTER_A + 1) % LETTERS);
}

/** Whether some reading of the letters is one chain from the start to the end that uses them all. */
export function judgeChain(
  picture: Picture,
  start: number,
  end: number,
  spend: (effort: number) => boolean,
): ChainVerdict {
  const lettered = new IntList(picture.codes.length);
  for (let cell = 0; cell < picture.codes.length; cell++) if (isLetter(picture.codes[cell])) lettered.push(cell);
  const letters = { picture, cells: lettered.view(), start, end };
  const flaw = plainFlaw(letters);
  if (flaw) return { fault: 'broken_path', ...flaw };

  const knot = knotOf(letters);
  const finding = typeof knot === 'string' ? knot : untangle(knot, spend);
  if (finding === 'one_ring') return { steps: lettered.length - 1 };
  if (finding === 'undecided') {
    return {
      fault: 'undecided',
      detail: 'the letters can be read in too many ways to tell whether one of them is a path',
    };
  }
  const fork = letters.cells.find((cell) => successorsOf(letters, cell).length > 1) ?? start;
  const detail = `the letters fork at ${describeCell(picture, fork)}, and no choice of ways uses every letter once`;
  return {
    fault: 'broken_path',
    cell: fork,
    detail: `${detail}; erase letters when the search backs out of a dead end`,
  };
}

function successorsOf({ picture, start, end }: Letters, cell: number): number[] {
  const { codes, width } = picture;
  const wanted = letterAfter(codes[cell]);
  const around = cell === end ? [] : [cell + width, cell + 1, cell - width, cell - 1];
  return around.filter((next) => codes[next] === wanted && next !== start);
}

/** The flaws that can be shown at one cell. They cover nearly all real mistakes. */
function plainFlaw(letters: Letters): { cell: number; detail: string } | undefined {
  const { picture, cells, start, end } = letters;
  const { codes } = picture;
  const at = (cell: number): string => describeCell(picture, cell);
  const letter = (code: number): string => `"${String.fromCharCode(code)}"`;
  if (codes[start] !== LETTER_A)
    return { cell: start, detail: `the path must begin with "a" at the start, ${at(start)}` };

  const reached = newBytes(codes.length);
  const queue = new IntList(cells.length);
  let deadEnd: number | undefined;
  reached[start] = 1;
  queue.push(start);
  for (let i = 0; i < queue.length; i++) {
    const cell = queue.items[i];
    const successors = successorsOf(letters, cell);
    if (successors.length === 0 && cell !== end) deadEnd ??= cell;
    for (const next of successors) {
      if (!reached[next]) queue.push(next);
      reached[next] = 1;
    }
  }

  const cell = deadEnd ?? queue.items[queue.length - 1];
  const gap = `no ${letter(letterAfter(codes[cell]))} goes on from the ${letter(codes[cell])} at ${at(cell)}`;
  if (!reached[end]) return { cell, detail: `the path breaks off before the finish at ${at(end)}: ${gap}` };
  if (deadEnd)
    return { cell, detail: `${gap}, which is not the finish; erase letters when the search backs out of a dead end` };
  const stray = cells.find((each) => !reached[each]);
  if (stray === undefined) return undefined;
  return {
    cell: stray,
    detail: `the ${letter(codes[stray])} at ${at(stray)} is not on the way from the start to the finish`,
  };
}

/** The knot that is left once each plain stretch of letters is one part. Every letter must be reachable from the start. */
function knotOf(letters: Letters): Knot | Finding {
  const { picture, cells, start, end } = letters;
  const { codes } = picture;
  const offsets = offsetsOf(picture);
  const leadsOn = (cell: number, way: number): boolean =>
    cell !== end && cell + offsets[way] !== start && codes[cell + offsets[way]] === letterAfter(codes[cell]);

  /** By cell: how many letters could come before it. */
  const sources = newBytes(codes.length);
  for (const cell of cells) for (let way = 0; way < 4; way++) if (leadsOn(cell, way)) sources[cell + offsets[way]]++;
  /** The letter that comes next, if neither it nor this one has any other choice; or else 0. */
  function onlyNext(cell: number): number {
    let next = 0;
    for (let way = 0; way < 4; way++) if (leadsOn(cell, way)) next = next === 0 ? cell + offsets[way] : -1;
    return next > 0 && sources[next] === 1 ? next : 0;
  }

  // A part runs from a head to a tail. The cells are in order, so the heads are too, and can be found by halving.
  const isInner = newBytes(codes.length);
  let size = cells.length;
  for (const cell of cells) {
    const next = onlyNext(cell);
    if (next === 0) continue;
    isInner[next] = 1;
    size--;
  }
  if (size === 1) return 'one_ring';
  if (size > LARGEST_KNOT) return 'undecided';
  const heads = ints(size);
  for (let i = 0, part = 0; i < cells.length; i++) if (!isInner[cells[i]]) heads[part++] = cells[i];
  const options = ints(4 * size).fill(NONE);
  heads.forEach((head, part) => {
    let tail = head;
    for (let next = onlyNext(tail); next > 0; next = onlyNext(tail)) tail = next;
    for (let way = 0; way < 4; way++)
      if (leadsOn(tail, way)) options[4 * part + way] = countBelow(heads, tail + offsets[way]);
    if (tail === end) options[4 * part] = countBelow(heads, start);
  });
  const own = heads.map((_, part) => part);
  return { size, options, tailPart: own, headPart: own, parts: size };
}
