// A file of several drawings, parted by blank lines, titles or their sizes. Each part is read as a file by itself.
import type { Point } from '../grid/grid.ts';
import { List } from '../grid/list.ts';
import { checkCells } from '../limits.ts';
import { invalid, Problem } from '../problem.ts';
import { option, say } from '../sentence.ts';
import { counted, numeral } from '../wording.ts';
import type { Candidate, Options, Parsed, ReadRequest } from './candidate.ts';
import { certain, explanation, faulty, GUESS, KNOWN } from './candidate.ts';
import { decide } from './decide.ts';
import { type Format, type Input, inputOf } from './input.ts';
import { isBlank, type Lines, LONGEST_REMARK } from './lines.ts';
import type { Block, Outline } from './outline/regions.ts';
import { numbersIn } from './outline/sizes.ts';
import { showLines } from './reading.ts';

/** Each is held as objects. The assignment format and JSON take far more. */
const MOST_DRAWINGS = 10_000;
const MOST_OFFERED = 4;
/** A larger number is more likely a year or a student's. */
const MOST_MISCOUNTED = 100;
const STEPS_PER_DRAWING = 2000;
const FOR_ONE = 'but this request is for one';

/** `whole` are the candidates for the text as one drawing. */
export function severalDrawings(input: Input, whole: Candidate[], asOneDrawing: Format): Candidate[] {
  const { request, text } = input;
  if (!text || input.outline().blocks.length < 2) return [];
  const outline = input.outline();
  const { blocks, lines } = outline;
  if (whole.some((candidate) => spansBlocks(candidate, outline))) return [];
  const { count, partAt } = partsOf(outline);
  const isCounted = count === blocks.length;
  const { start, end, lines: _, ...shared } = request;
  const own = { ...shared, lowestRow: -1, needsEnds: true, isCounted };
  const cures = [...blocks.slice(0, MOST_OFFERED)].map((block, i) => cureFor(outline, block, partAt(i)));
  const noun = request.subject;
  const tooMany = (obstacle: string, holds = `holds ${counted(blocks.length, noun)}`): Problem => {
    return invalid(say`this file ${holds}, ${obstacle}; say which to read with ${option('lines')}`, {
      line: lines.get(blocks.get(1).from).number,
    });
  };

  const all: Parsed[] = [];
  let cells = 0;
  for (let i = 0; i < Math.min(blocks.length, MOST_DRAWINGS); i++) {
    request.budget.spend(STEPS_PER_DRAWING);
    const { from, to } = partAt(i);
    const parsed = wholeIn(lines.slice(from, to), own, asOneDrawing);
    if (parsed instanceof Problem) {
      if (outline.regions.length > 0 && !seemSeparate(outline)) return [];
      if (start || end || !request.needsEnds)
        return explanation(tooMany(FOR_ONE, `seems to hold ${numeral(blocks.length)} drawings`), cures);
      const which = `the one on ${showLines(numbersOf(outline, blocks.get(i)))} is no whole ${noun}`;
      const sentence = say`this file seems to hold ${numeral(blocks.length)} drawings, and ${which}: ${parsed.refusal.sentence}`;
      const advice = say`To read only one, use ${option('lines')}`;
      return explanation(new Problem(parsed.code, say`${sentence}. ${advice}`, { line: parsed.line }), cures);
    }
    cells += parsed.drawings.reduce((sum, { rows, cols }) => sum + rows * cols, 0);
    checkCells(cells, `the ${noun}s up to this one`, request.budget, { line: parsed.reading.lines?.[0] });
    all.push(parsed);
  }

  const isMiscounted = count !== undefined && !isCounted;
  const obstacle = isMiscounted ? `but its count says ${count}` : obstacleTo(all, blocks.length, request);
  return obstacle === undefined ? certain(together(all), KNOWN) : faulty(KNOWN, tooMany(obstacle), cures);
}

/** Why these can't all be answered at once. */
function obstacleTo(all: Parsed[], count: number, { subject, start, end, needsEnds }: ReadRequest): string | undefined {
  if (count > MOST_DRAWINGS) return `and ${numeral(MOST_DRAWINGS)} is the most`;
  if (subject === 'board') return 'and the ball takes one';
  if (start || end || !needsEnds) return FOR_ONE;
  return all.some(({ reading }) => reading.unit !== all[0].reading.unit)
    ? 'of which only some count in rooms'
    : undefined;
}

/**
 * Whether the blank lines are shown to be no breaks: the drawing has its start in one block and its end in another, or
 * they are rows of its lattice that have no wall.
 */
function spansBlocks({ parsed, ends, anchors }: Candidate, outline: Outline): boolean {
  if (!parsed || !anchors || ends === GUESS || parsed.reading.unit) return false;
  const { rooms } = parsed.drawings.get(0);
  const [first, second] = [outline.blocks.get(0), outline.blocks.get(1)];
  if (rooms && second.from === first.to + 1 && (first.to - first.from - rooms.origin[0]) % rooms.pitch[0] === 0)
    return true;
  const blockOf = ([line]: Point): number => outline.blocks.findIndex((block) => numbersOf(outline, block)[1] >= line);
  return parsed.reading.endsBy !== 'options' && blockOf(anchors.start) !== blockOf(anchors.end);
}

function wholeIn(lines: Lines, request: ReadRequest, asOneDrawing: Format): Parsed | Problem {
  const parsed = decide(asOneDrawing(inputOf({ lines }, request)), request);
  // Any line with two odd characters in it would pass for a maze.
  const isLoneLine = !(parsed instanceof Problem) && parsed.isInferred && parsed.drawings.get(0).rows === 1;
  return isLoneLine ? invalid('it is a single line', { line: parsed.reading.lines?.[0] }) : parsed;
}

/** Shares out the notes between the blocks. They go with the next block, unless the file has its numbers below its drawings. */
function partsOf({ lines, blocks }: Outline): { count?: number; partAt(index: number): Block } {
  const hasNumbers = (from: number, to?: number): boolean =>
    lines.slice(from, to).some(({ text }) => /\d\D+\d/.test(text));
  const [first, second] = lines.slice(0, blocks.get(0).from).filter(({ text }) => numbersIn(text) !== undefined);
  const [lone, more] = numbersIn(first?.text ?? '') ?? [];
  // Above a size, a small number by itself is a count, even a wrong one. Above the rows it may be a side.
  const count = more === undefined && (lone === blocks.length || (second && lone < MOST_MISCOUNTED)) ? lone : undefined;
  const top = count === undefined ? 0 : first.number - lines.get(0).number + 1;
  const [leads, trails] = [hasNumbers(top, blocks.get(0).from), hasNumbers(blocks.get(blocks.length - 1).to)];
  const boundary = (index: number): number => {
    if (index === 0) return top;
    if (index === blocks.length) return lines.length;
    const [from, to] = [blocks.get(index - 1).to, blocks.get(index).from];
    const gap = lines.slice(from, to);
    // An array's closing bracket stays with it.
    if (!trails) return from + Number(/^\s*[\])}]/.test(gap.get(0)?.text ?? ''));
    return leads ? from + gap.findLastIndex(({ text }) => isBlank(text)) + 1 : to;
  };
  return { count, partAt: (index) => ({ from: boundary(index), to: boundary(index + 1) }) };
}

function numbersOf({ lines }: Outline, { from, to }: Block): [number, number] {
  return [lines.get(from).number, lines.get(to - 1).number];
}

/** Numbers beside a block may be its ends, so they go with it. */
function cureFor(outline: Outline, block: Block, part: Block): Options {
  const lines = outline.lines.slice(part.from, part.to);
  const notes = [...outline.lines.slice(part.from, block.from), ...outline.lines.slice(block.to, part.to)];
  const hasPoints = notes.flatMap(({ text }) => text.slice(0, LONGEST_REMARK).match(/\d+/g) ?? []).length > 3;
  if (!hasPoints) return { lines: numbersOf(outline, block) };
  const filled = lines.filter(({ text }) => !isBlank(text));
  return { lines: [filled.get(0).number, filled.get(filled.length - 1).number] };
}

/** One drawing with blank lines in it has some blocks of a row or two. */
function seemSeparate({ blocks }: Outline): boolean {
  return blocks.slice(0, MOST_OFFERED).every(({ from, to }) => to - from > 2);
}

function together(all: Parsed[]): Parsed {
  const [first, last] = [all[0].reading, all[all.length - 1].reading];
  const walls = [...new Set(all.map(({ reading }) => reading.walls))];
  return {
    format: 'drawn',
    drawings: List.of(all.flatMap(({ drawings }) => [...drawings])),
    reading: {
      walls: walls.join(walls.every((each) => each.length === 1) ? '' : ','),
      lines: first.lines && last.lines && [first.lines[0], last.lines[1]],
      endsBy: first.endsBy,
      ...(first.unit && { unit: first.unit }),
    },
    isInferred: all.some(({ isInferred }) => isInferred),
  };
}
