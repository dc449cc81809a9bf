// From a table to its candidates: each legend, with each pair of ends, with each meaning of the characters that are left.
import { cellAt, type Ends, OPEN, type Point } from '../../grid/grid.ts';
import { List } from '../../grid/list.ts';
import { isCorner } from '../../grid/rim.ts';
import type { Rooms } from '../../grid/rooms.ts';
import { once } from '../../once.ts';
import { invalid, type Problem } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { quote } from '../../wording.ts';
import type { Candidate, Certainty, Drawing, Options, ReadRequest } from '../candidate.ts';
import { DECLARED, faulty, GUESS, INFERRED, KNOWN } from '../candidate.ts';
import { type Line, LONGEST_REMARK } from '../lines.ts';
import type { Reading } from '../reading.ts';
import { marginFault } from '../table/blanks.ts';
import type { Table } from '../table/table.ts';
import { linesOf, marginCures, optionsFor, withGround } from './cures.ts';
import { isLetterMark, isPlainFloor, type Legend } from './dialects.ts';
import { endsOf } from './ends.ts';
import { isOddPair } from './inferred-walls.ts';
import { misplaced } from './other-subject.ts';
import { piecesOf, type Variant } from './pieces.ts';
import { type FoundEnds, type Scene, sceneOf } from './scene.ts';
import { legendsOf } from './walls.ts';
import { LONE_MARK, writtenPoints } from './written-points.ts';

/** "0 = wall", "0s are walls", "WALL = 0" or "1: open", with the character that it speaks of. */
const statement = (kinds: string): RegExp =>
  new RegExp(
    String.raw`${LONE_MARK}['"]?s? ?(?:[=:-]|is|are|means) ?(?:an? )?(?:${kinds})|\b(?:${kinds})s? ?[=:] ?['"]?(\S)(?![\w=])(?! ?=)`,
    'gi',
  );
const [CALLED_WALL, CALLED_FLOOR] = ['wall|block|obstacle', 'open|path|free|floor'].map(statement);

/** `rooms` has the posts of a line drawing, which are solid whatever is drawn there. */
export function interpret(table: Table, request: ReadRequest, layout: Certainty, rooms?: Rooms): Candidate[] {
  const { cells, numbers, region } = table;
  if (numbers.fault) return faulty(layout, numbers.fault, [linesOf(table, request)]);
  const elsewhere = misplaced(cells, request);
  if (elsewhere) {
    const other: Options = { subject: request.subject === 'maze' ? 'board' : 'maze' };
    return faulty(layout, elsewhere.doubt, [...withGround({ wallChars: elsewhere.walls }, table, request), other]);
  }

  const written = writtenPoints(region, numbers.rest);
  const hasPoints = !request.needsEnds || Boolean(request.start ?? request.end ?? written.end);
  const legends = legendsOf(cells, request, hasPoints);
  const swapped = legends[0].certainty > GUESS && legends[0].certainty < DECLARED && contradiction(table, legends[0]);
  if (swapped)
    return faulty(
      layout,
      swapped,
      [legends[0].floor[0], legends[0].walls].map((wallChars) => ({ wallChars })),
    );

  if (legends[0].walls === '' && legends[0].doubt)
    return [{ layout, walls: GUESS, ends: GUESS, doubt: legends[0].doubt, cures: [] }];
  if (request.openValues && cells.chars.every((char) => legends[0].walls.includes(char))) {
    const values = request.openValues.slice(0, 8).join(', ');
    const sentence = say`no cell has any of the ${option('openValues')}, ${values}`;
    return faulty(layout, invalid(sentence, { pointer: '/openValues' }));
  }

  const ranked: Candidate[][] = [];
  for (const legend of legends) {
    const scene = sceneOf({ table, legend, written, rooms, request });
    // In a frame of "x" on "o", walls of "o" are worth a choice only if marks give them their ends.
    const isOffered = ({ ends, certainty }: FoundEnds): boolean => {
      if (legend.isRival) return ends !== undefined && suitFrame(scene, ends);
      return legend.certainty === legends[0].certainty || legend.walls === '1' || certainty > GUESS;
    };
    const proposals = request.needsEnds ? endsOf(scene) : [plainEnds(scene)];
    // Each legend's likeliest ends come before any legend's second.
    proposals.filter(isOffered).forEach((found, rank) => {
      ranked[rank] ??= [];
      for (const variant of piecesOf(scene, found)) ranked[rank].push(candidateOf(scene, found, variant, layout));
    });
  }
  return ranked.length === 1 ? ranked[0] : ranked.flat();
}

/** A map needs no ends, so those that are in any doubt are left out. */
function plainEnds(scene: Scene): FoundEnds {
  const { cells } = scene;
  const sure = endsOf(scene).filter(({ certainty }) => certainty > GUESS);
  const letters = cells.chars.filter((char) => isLetterMark(char) && cells.isLone(char));
  if (sure.length !== 1) return { by: 'options', certainty: DECLARED, marks: letters };
  return { ...sure[0], certainty: DECLARED, marks: [...sure[0].marks, ...letters] };
}

/** A frame has its ends on the floor, and seldom in its corners. */
function suitFrame({ grid }: Scene, { start, end }: Ends): boolean {
  const spots = [start, end].map((point) => cellAt(grid(), ...point));
  return spots.every((cell) => grid().cells[cell] === OPEN && !isCorner(grid(), cell));
}

/** A legend beside the drawing that has wall and floor the other way round. */
function contradiction({ cells, region }: Table, { walls, floor }: Legend): Problem | undefined {
  const calls = (text: string, pattern: RegExp, char: string): boolean =>
    [...text.slice(0, LONGEST_REMARK).matchAll(pattern)].some((match) => (match[1] ?? match[2]) === char);
  const swaps = ({ text }: Line): boolean =>
    (calls(text, CALLED_WALL, floor[0]) || calls(text, CALLED_FLOOR, walls)) && !calls(text, CALLED_WALL, walls);
  const remark = [...region.above, ...region.below, ...(region.outside?.flat() ?? [])].find(swaps);
  if (!remark) return undefined;
  const sentence = `${walls} is the usual wall, but this line says ${quote(remark.text.trim())}`;
  if (cells.chars.every((char) => /[01SE]/.test(char)) && walls === '1')
    return invalid(sentence, { line: remark.number, fix: { options: { wallChars: '0' } } });
  return invalid(say`${sentence}; name the walls with ${option('wallChars')}`, { line: remark.number });
}

function candidateOf(scene: Scene, found: FoundEnds, variant: Variant, layout: Certainty): Candidate {
  const { table, legend, request } = scene;
  const { ends } = found;
  const candidate: Candidate = {
    layout,
    walls: variant.certainty,
    ends: found.certainty,
    cures: [],
    readsWord: table.region.readsWord,
  };
  if (!ends && found.doubt) return { ...candidate, doubt: found.doubt };
  // Two gaps are those of a frame, so what lies outside it is a margin.
  const hasPoints = request.lowestRow >= 0 || found.by !== 'marks' || Boolean(request.start ?? request.end);
  const margin = found.by !== 'gaps' && marginFault(table.margins, scene.grid, request.subject === 'board', hasPoints);
  if (margin) return { ...candidate, doubt: margin, cures: marginCures(table, request) };

  const drawings = List.of([drawingOf(scene, found, variant)]);
  candidate.parsed = {
    format: 'drawn',
    drawings,
    reading: readingOf(scene, found),
    isInferred: isInferred(scene, found, variant),
  };
  // Of a bare grid of 0 and 1, that it has no ends says more than that its walls are in doubt.
  const lacksEnds = found.certainty === GUESS && (legend.certainty > GUESS || table.cells.chars.length < 3);
  candidate.doubt = lacksEnds ? found.doubt : (table.doubt ?? legend.doubt ?? variant.doubt ?? found.doubt);
  if (variant.isChoice) candidate.cures = optionsFor(scene, found, variant);
  if (!ends) return candidate;
  const inText = ([row, col]: Point): Point => [table.cells.rows.get(row).number, col];
  candidate.anchors = { start: inText(ends.start), end: inText(ends.end) };
  if (variant.certainty === INFERRED || legend.isRival) candidate.leastReach = leastReachOf(scene);
  return candidate;
}

/** A bare dialect with its letters, or walls and ends that the caller named, need no telling. */
function isInferred({ table: { region, numbers }, legend }: Scene, found: FoundEnds, variant: Variant): boolean {
  const areWallsStated = legend.certainty === DECLARED || (legend.isDialect === true && !variant.doubt);
  const areEndsStated = found.certainty >= KNOWN && found.by !== 'numbers';
  const isBare = !region.isUnwrapped && numbers.size === undefined && numbers.rest.length === 0;
  return !(areWallsStated && areEndsStated && isBare);
}

function drawingOf(scene: Scene, { ends, by }: FoundEnds, { walls }: Variant): Drawing {
  const { cells, legend, written, rooms, request } = scene;
  return {
    rows: cells.picture.rows,
    cols: cells.picture.cols,
    walls: cells.shown(walls, walls),
    floor: cells.shown(legend.floor, walls),
    ground: legend.ground,
    ends,
    endIsHole: written.isHole && by === 'numbers' && !request.end,
    rooms,
    cells: once(() => ({ picture: cells.shownPicture(walls), grid: cells.grid(walls, rooms) })),
  };
}

function readingOf({ cells, legend: { walls }, request }: Scene, found: FoundEnds): Reading {
  const present = walls.length > 1 ? [...walls].filter((char) => cells.has(char)).join('') : walls;
  const [ends, endsBy] = request.needsEnds ? [found.ends, found.by] : [undefined, 'options' as const];
  return { walls: cells.named(present || walls), lines: cells.lines, start: ends?.start, end: ends?.end, endsBy };
}

/** A maze's floor hangs together, where the obstacles in a field, if they are taken for floor, don't. */
function leastReachOf({ table, legend: { walls, floor } }: Scene): number {
  return isPlainFloor(floor) || !isOddPair(walls, floor) ? 1 : 2 + table.cells.count(floor) / 2;
}
