// A shortest path turns only at the convex corners of walls. The open cells there are subgoals, and two are joined if
// nothing, not even another subgoal, lies on the shortest ways between them (Uras, Koenig and Hernández, 2013).
import { type Grid, OPEN } from '../../grid/grid.ts';
import { IntList } from '../../grid/int-list.ts';
import { isAtCorner } from '../search/texture.ts';
import { canStep, stepsOf } from '../ways.ts';

/**
 * Lengths are whole numbers, so that equal ways tie exactly. A slanted step's is odd, and a straight one's a multiple of
 * 2³², so the low bits of a length tell how many of its steps are slanted.
 */
export const STRAIGHT = 2 ** 32;
export const SLANTED = 6_074_000_999;
/** Times SLANTED, it is 1 in the low 32 bits. */
const UNSLANT = 188339543;
export const LONGEST_SIDE = 2 ** 15 - 1;

export const slantedIn = (length: number): number => Math.imul(length, UNSLANT);

export interface Subgoals {
  width: number;
  diagonal: boolean;
  /** At `cell * 8 + way`: twice the steps that fit before a wall or a subgoal, plus 1 if it is a subgoal. */
  clearances: Uint16Array;
  /** By cell: its subgoal, or -1. */
  nodeOf: Int32Array;
  cellOf: Int32Array;
}

/** The subgoals that a cell is joined to. */
export interface Links {
  nodes: Int32Array;
  lengths: Float64Array;
  count: number;
  /** The cells that it took to find them. */
  work: number;
}

export function findSubgoals(grid: Grid, diagonal: boolean): Subgoals {
  const { cells, width } = grid;
  const nodeOf = new Int32Array(cells.length).fill(-1);
  const cellOf = new IntList();
  for (let cell = width + 1; cell < cells.length - width - 1; cell++) {
    if (cells[cell] !== OPEN || !isAtCorner(grid, cell)) continue;
    nodeOf[cell] = cellOf.length;
    cellOf.push(cell);
  }
  const clearances = new Uint16Array(8 * cells.length);
  stepsOf(grid)
    .subarray(0, diagonal ? 8 : 4)
    .forEach((step, way) => {
      // Against the way, so that the clearance of the cell ahead is known already.
      const stride = step > 0 ? -1 : 1;
      for (
        let cell = step > 0 ? cells.length - width - 2 : width + 1, left = cells.length - 2 * width - 2;
        left > 0;
        left--, cell += stride
      ) {
        if (cells[cell] === OPEN && canStep(grid, cell, way))
          clearances[8 * cell + way] = nodeOf[cell + step] >= 0 ? 1 : clearances[8 * (cell + step) + way] + 2;
      }
    });
  return { width, diagonal, clearances, nodeOf, cellOf: cellOf.view().slice() };
}

/** A cell has at most one link in each row and each column, to either side. */
export const mostLinks = ({ width, nodeOf }: Subgoals): number => 4 * (width + nodeOf.length / width);

export function blankLinks(most: number): Links {
  return { nodes: new Int32Array(most), lengths: new Float64Array(most), count: 0, work: 0 };
}

/**
 * Looks along each way, and then sweeps between them: from each cell of a diagonal (or with four directions, of the
 * column) it looks straight on, never further than it saw from the cell before.
 */
export function linksOf(
  { diagonal, clearances, nodeOf }: Subgoals,
  steps: Int32Array,
  from: number,
  links: Links,
): Links {
  const { nodes, lengths } = links;
  let count = 0;
  let work = 0;
  for (let way = 0; way < (diagonal ? 8 : 4); way++) {
    const clearance = clearances[8 * from + way];
    if ((clearance & 1) === 0) continue;
    nodes[count] = nodeOf[from + ((clearance >> 1) + 1) * steps[way]];
    lengths[count++] = ((clearance >> 1) + 1) * (way < 4 ? STRAIGHT : SLANTED);
  }
  for (let sweep = 0; sweep < (diagonal ? 8 : 4); sweep++) {
    const along = diagonal ? 4 + (sweep >> 1) : sweep & 2;
    const look = diagonal ? ((sweep >> 1) + (sweep & 1)) & 3 : 1 + 2 * (sweep & 1);
    const step = steps[along];
    const stepLength = diagonal ? SLANTED : STRAIGHT;
    const far = clearances[8 * from + along] >> 1;
    let room = clearances[8 * from + look] >> 1;
    for (let i = 1, cell = from + step; i <= far && room > 0; i++, cell += step) {
      const clearance = clearances[8 * cell + look];
      work++;
      if (clearance >> 1 >= room) continue;
      room = clearance >> 1;
      if ((clearance & 1) === 0) continue;
      nodes[count] = nodeOf[cell + (room + 1) * steps[look]];
      lengths[count++] = i * stepLength + (room + 1) * STRAIGHT;
    }
  }
  links.count = count;
  links.work = work;
  return links;
}

/** The length of the leg between two cells (see legs.ts), if no wall and no subgoal lies on it; else Infinity. */
export function clearLeg({ width, diagonal, clearances }: Subgoals, from: number, to: number): number {
  const rows = ((to / width) | 0) - ((from / width) | 0);
  const cols = to - from - rows * width;
  const tall = Math.abs(rows);
  const wide = Math.abs(cols);
  const vertical = rows < 0 ? 2 : 0;
  const level = cols < 0 ? 3 : 1;
  const firstSteps = diagonal ? Math.min(tall, wide) : tall;
  const first = diagonal ? (rows < 0 ? (cols < 0 ? 6 : 5) : cols < 0 ? 7 : 4) : vertical;
  if (clearances[8 * from + first] >> 1 < firstSteps) return Infinity;
  const turn = from + firstSteps * (Math.sign(rows) * width + (diagonal ? Math.sign(cols) : 0));
  const secondSteps = diagonal ? Math.abs(tall - wide) : wide;
  if (clearances[8 * turn + (diagonal && tall > wide ? vertical : level)] >> 1 < secondSteps) return Infinity;
  return firstSteps * (diagonal ? SLANTED : STRAIGHT) + secondSteps * STRAIGHT;
}
