// Drawings whose floor is spaces. Here a blank can be a cell, so tidying one away can change the answer: each rule
// below applies only where it can't, and refuses otherwise.
import { replaced } from '../long-text.ts';
import { invalid } from '../problem.ts';
import type { Line, Lines } from './lines.ts';

export interface FloorRules {
  isWall(char: string): boolean;
  /** A ball leaves by any gap in the rim; a walker needs two gaps to gain anything by going outside. */
  harmlessGaps: number;
  /** The last row that the caller names by coordinates, which a margin would shift; -1 if there are none. */
  lowestPoint: number;
}

interface Margin {
  /** The drawing's cells along it. */
  side: Iterable<string>;
  name: string;
  line: Line;
  shiftsPoints: boolean;
}

const WAY_OUT = 'write open cells as "." or send the rows as a JSON grid';

const isEmpty = (line: Line): boolean => line.text.trim() === '';

export function spaceFloorRows(lines: Lines, rules: FloorRules): Lines {
  const first = lines.findIndex((line) => !isEmpty(line));
  const last = lines.findLastIndex((line) => !isEmpty(line));
  const body = lines.slice(first, last + 1);
  const indent = body.reduce(
    (least, line) => (isEmpty(line) ? least : Math.min(least, line.text.search(/\S/))),
    Infinity,
  );
  const trimmed = body.map(({ text, number }) => ({ text: text.slice(indent).trimEnd(), number }));
  const rows = withoutSpacing(withoutBlankLines(trimmed, body, rules), rules);

  const cols = widest(rows);
  const edge = indent + widest(trimmed);
  const spansDrawing = (line: Line | undefined): boolean => line !== undefined && line.text.length >= edge;
  const column = (col: number): Iterable<string> => rows.map(({ text }) => text.charAt(col));
  const row = (line: Line): string => line.text.padEnd(cols);
  const padded = body.find((line) => !isEmpty(line) && line.text.length > edge);
  const [above, below] = [lines.get(first - 1), lines.get(last + 1)];
  const margins: Margin[] = [];
  if (indent > 0)
    margins.push({ side: column(0), name: 'spaces before every row', line: rows.get(0), shiftsPoints: true });
  if (padded)
    margins.push({ side: column(cols - 1), name: 'spaces after the last column', line: padded, shiftsPoints: false });
  const beside = margins.length;
  if (spansDrawing(above))
    margins.push({ side: row(rows.get(0)), name: 'spaces on this line', line: above, shiftsPoints: true });
  if (spansDrawing(below))
    margins.push({
      side: row(rows.get(rows.length - 1)),
      name: 'spaces on this line',
      line: below,
      shiftsPoints: false,
    });
  checkMargins(margins, margins.length > beside, rules);
  return rows;
}

function widest(rows: Lines): number {
  return rows.reduce((most, { text }) => Math.max(most, text.length), 0);
}

/** With `joined`, the margins meet at corners, so a way round can leave by one side and come back by another. */
function checkMargins(margins: Margin[], joined: boolean, rules: FloorRules): void {
  let gaps = 0;
  for (const { side, name, line, shiftsPoints } of margins) {
    if (!joined) gaps = 0;
    let [moreOpen, wasOpen] = [0, false];
    for (const char of side) {
      const isOpen = char === '' || !rules.isWall(char);
      if (isOpen && !wasOpen) gaps++;
      moreOpen += isOpen ? 1 : -1;
      wasOpen = isOpen;
    }
    const shifts = shiftsPoints && rules.lowestPoint >= 0 && moreOpen > 0;
    if (gaps <= rules.harmlessGaps && !shifts) continue;
    const doubt = `the ${name} could be floor or just a margin, and the answer could differ`;
    throw invalid(`${doubt}; remove the margin, ${WAY_OUT}`, { line: line.number });
  }
}

/** A blank line is a row of floor, unless it would cut through a wall that runs down the whole left side. */
function withoutBlankLines(rows: Lines, raw: Lines, rules: FloorRules): Lines {
  const cols = widest(rows);
  const doubtful = raw.find((line) => isEmpty(line) && line.text.length < cols);
  if (!doubtful) return rows;
  const drawn = rows.filter((line) => line.text !== '');
  const walledIn = drawn.length > 2 && drawn.count((line) => !rules.isWall(line.text[0])) * 3 <= drawn.length;
  const doubleSpaced = drawn.length > 2 && rows.every((line, i) => (line.text === '') === (i % 2 === 1));
  if (walledIn && doubleSpaced) return drawn;
  if (!walledIn && !doubleSpaced) return rows;
  const doubt = 'this blank line could be a row of floor or no row at all, and the answer could differ';
  throw invalid(`${doubt}; remove it, ${WAY_OUT}`, { line: doubtful.number });
}

/** Where every second column is blank, those columns are separators if that leaves a drawing with a frame. */
function withoutSpacing(rows: Lines, rules: FloorRules): Lines {
  if (rows.length < 2) return rows;
  const oddColumnsBlank = rows.every(({ text }) => {
    for (let i = 1; i < text.length; i += 2) if (text[i] !== ' ') return false;
    return true;
  });
  const isFull = rows.every(({ text }) => text.length === 3 && text[0] !== ' ');
  const spaced = oddColumnsBlank && rows.find(({ text }) => isFull || /\S \S \S/.test(text));
  if (!spaced) return rows;

  const packed = rows.map(({ text, number }) => ({ text: replaced(text, /. /g, (pair) => pair[0]), number }));
  const cols = widest(packed);
  const rim = packed.map(({ text }, row) =>
    row === 0 || row === packed.length - 1 ? text.padEnd(cols) : (text[0] ?? ' ') + (text[cols - 1] ?? ' '),
  );
  const gaps = rim.reduce((sum, text) => sum + text.length - replaced(text, / /g, '').length, 0);
  const top = rim.get(0);
  let hasTopWall = false;
  for (let col = 1; col < top.length && !hasTopWall; col++)
    hasTopWall = rules.isWall(top[col]) && rules.isWall(top[col - 1]);
  if (gaps <= 2 && hasTopWall && packed.length >= 3 && cols >= 4 && packed.every(({ text }) => text !== ''))
    return packed;
  const doubt = 'every second column is blank: those spaces could be floor or could only separate the cells';
  throw invalid(`${doubt}; ${WAY_OUT}`, { line: spaced.number });
}
