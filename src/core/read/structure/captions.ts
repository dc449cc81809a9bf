// Labels that are neither words nor a size: prefixes, rulers and ornaments. Read as cells, they would be a way round.
import { isMark } from '../dialect.ts';
import { isBlank, type Line, type Lines, LONGEST_REMARK } from '../lines.ts';
import { cellCount } from '../separators.ts';
import { isProse, isRemark } from '../surroundings.ts';

const MOST_CAPTIONS = 6;
const SAMPLED_ROWS = 200;
const FEWEST_NUMBERED = 4;
const ROW_NUMBER = /^ {0,4}(\d{1,5})[ :|]/;
const ONLY_DIGITS = /^[\d\s]*$/;
const PREFIX = /^(>>?|#|\/\/) /;
const HAS_MARK = /(^|[^a-z])[SEFGAB]{1,2}([^a-z=:]|$)/i;
const RULE = /^\s*(-{3,400}|={3,400}|_{3,400})\s*$/;

/** The "> " of a quotation, or the "# " or "// " of a comment, before every line. */
export function withoutPrefix(lines: Lines, named: string): Lines {
  const [prefix] = PREFIX.exec(lines.get(lines.length >> 1)?.text ?? '') ?? [];
  if (prefix === undefined) return lines;
  const hasPrefix = ({ text }: Line): boolean => text.startsWith(prefix) || text === prefix.trim();
  const rows = lines.filter(({ text }) => !isBlank(text) && !isRemark(text, named));
  if (rows.length < 2 || !rows.every(hasPrefix)) return lines;
  // It could be a wall with a corridor beside it, unless the floor is something else, and no other space is a cell.
  const mayBeWall = prefix === '# ' || named.includes(prefix[0]);
  const hasOwnFloor = (): boolean =>
    rows.every(({ text }) => !text.trimEnd().includes(' ', prefix.length) && text.length > prefix.length + 1) &&
    rows.some(({ text }) => /[-._0]/.test(text));
  if (mayBeWall && !hasOwnFloor()) return lines;
  return lines.map((line) => (hasPrefix(line) ? { text: line.text.slice(prefix.length), number: line.number } : line));
}

/** Rows that begin with 0, 1, 2 and so on lose their numbers, and the lines that number their columns. */
export function withoutRulers(lines: Lines): Lines {
  const isRow = ({ text }: Line): boolean => !ONLY_DIGITS.test(text);
  const middle = lines.get(lines.length >> 1);
  if (!middle || !ROW_NUMBER.test(middle.text) || !isRow(middle)) return lines;
  const rows = lines.filter(isRow);
  const labelOf = ({ text }: Line): RegExpExecArray | null => ROW_NUMBER.exec(text);
  const first = Number(labelOf(rows.get(0))?.[1]);
  if (rows.length < FEWEST_NUMBERED || first > 1 || !rows.every((row, i) => Number(labelOf(row)?.[1]) === first + i))
    return lines;
  const width = labelOf(rows.get(rows.length - 1))?.[0].length;
  return rows.map(({ text, number }) => ({ text: text.slice(width), number }));
}

/** A line of "-", "=" or "_" at either end, where no row has that character, and the rows have a floor of their own. */
function withoutRules(lines: Lines, walls: string, named: string): Lines {
  const isFilled = ({ text }: Line): boolean => !isBlank(text);
  const isRule = ({ text }: Line): boolean => RULE.test(text) && !named.includes(text.trim()[0]);
  const ends = [lines.findIndex(isFilled), lines.findLastIndex(isFilled)];
  if (ends[0] === ends[1] || !ends.some((at) => isRule(lines.get(at)))) return lines;
  const rest = lines.filter((line, at) => !(ends.includes(at) && isRule(line)) && !isRemark(line.text, named));
  const has = (char: string): boolean => rest.some(({ text }) => text.includes(char));
  if (![...'. 0'].some((char) => !walls.includes(char) && has(char))) return lines;
  const [top, bottom] = ends.map((at) => isRule(lines.get(at)) && !has(lines.get(at).text.trim()[0]));
  return lines.slice(top ? ends[0] + 1 : 0, bottom ? ends[1] : lines.length);
}

/** With `wallChars`, any character could be floor. A caption has none of the drawing's, isn't as wide, and lies against a wall. */
export function withoutCaptions(all: Lines, walls: string, named: string): Lines {
  const lines = withoutRules(all, walls, named);
  const [above, below] = [1, -1].map((step) => captionsAt(lines, step, walls, named));
  return above + below === 0 ? lines : lines.slice(above, lines.length - below);
}

const charsOf = ({ text }: Line): string[] => [...text.slice(0, LONGEST_REMARK).trimEnd()];

/** How many lines to leave out: at the top with a `step` of 1, and at the bottom with -1. */
function captionsAt(lines: Lines, step: number, walls: string, named: string): number {
  const wallsOn = (line: Line): number => charsOf(line).filter((char) => walls.includes(char)).length;
  const from = step > 0 ? 0 : lines.length - 1;
  const found: Line[] = [];
  let at = from;
  for (; lines.get(at) && Math.abs(at - from) < MOST_CAPTIONS && wallsOn(lines.get(at)) === 0; at += step)
    if (!isBlank(lines.get(at).text)) found.push(lines.get(at));
  const edge = lines.get(at);
  // Words alone are skipped later, with nothing to report.
  if (!edge || found.every(({ text }) => isProse(text, named))) return 0;

  const near = step > 0 ? lines.slice(at, at + SAMPLED_ROWS) : lines.slice(Math.max(at - SAMPLED_ROWS, 0), at + 1);
  const rows = [...near];
  const drawn = new Set(rows.flatMap(charsOf));
  const isForeign = (line: Line): boolean => {
    const chars = charsOf(line).filter((char) => char !== ' ');
    const foreign = chars.filter((char) => !drawn.has(char) && !`${named}.`.includes(char) && !isMark(char));
    return foreign.length * 2 > chars.length && !HAS_MARK.test(line.text.slice(0, LONGEST_REMARK));
  };
  if (!found.every(isForeign)) return 0;

  const isAsWide = ({ text }: Line): boolean =>
    cellCount(text) === cellCount(edge.text) || cellCount(text.trim()) === cellCount(edge.text.trim());
  const indent = Math.min(...rows.filter((line) => wallsOn(line) > 0).map(({ text }) => text.search(/\S/)));
  if (found.some(isAsWide) || wallsOn(edge) * 2 <= charsOf(edge).length - indent) return 0;
  // Beside a wall that stops short of both sides, there may be open ground.
  const widest = Math.max(...rows.map((line) => charsOf(line).length));
  if (edge.text.search(/\S/) > indent + 1 && charsOf(edge).length < widest - 1) return 0;
  return Math.abs(at - from);
}
