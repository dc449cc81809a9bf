// Labels that are neither words nor a size: rulers, and lines of ornament. Read as cells, they would be a way round.
import { isMark } from '../dialect.ts';
import { isBlank, type Line, type Lines, LONGEST_REMARK } from '../lines.ts';
import { cellCount } from '../separators.ts';
import { isRemark, isShellNoise } from '../surroundings.ts';

const MOST_CAPTIONS = 6;
const SAMPLED_ROWS = 200;
const FEWEST_NUMBERED = 4;
const ROW_NUMBER = /^ {0,4}(\d{1,5})[ :|]/;
const ONLY_DIGITS = /^[\d\s]*$/;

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

/** With `wallChars`, any character could be floor. A caption has none of the drawing's, isn't as wide, and lies against a wall. */
export function withoutCaptions(lines: Lines, walls: string, named: string): Lines {
  const charsOf = ({ text }: Line): string[] => [...text.slice(0, LONGEST_REMARK).trim()];
  const wallsOn = (line: Line): number => charsOf(line).filter((char) => walls.includes(char)).length;
  const captionsFrom = (from: number, step: number): number => {
    const found: Line[] = [];
    let at = from;
    for (; lines.get(at) && Math.abs(at - from) < MOST_CAPTIONS && wallsOn(lines.get(at)) === 0; at += step)
      if (!isBlank(lines.get(at).text)) found.push(lines.get(at));
    const edge = lines.get(at);
    if (!edge || found.length === 0 || wallsOn(edge) * 2 <= charsOf(edge).length) return 0;
    const known = new Set([...named, '.', ' ']);
    for (let i = 0; i < SAMPLED_ROWS && lines.get(at + i * step); i++)
      for (const char of charsOf(lines.get(at + i * step))) known.add(char);
    const isCaption = (line: Line): boolean => {
      const chars = charsOf(line).filter((char) => char !== ' ');
      const foreign = chars.filter((char) => !known.has(char) && !isMark(char));
      const hasMark = /(^|[^a-z])[SEFGAB]{1,2}([^a-z=:]|$)/i.test(line.text.slice(0, LONGEST_REMARK));
      return (
        !hasMark && foreign.length * 2 > chars.length && cellCount(line.text.trim()) !== cellCount(edge.text.trim())
      );
    };
    const isWords = ({ text }: Line): boolean => isRemark(text, named) || isShellNoise(text);
    // Words alone are skipped later, with nothing to report.
    return !found.every(isWords) && found.every(isCaption) ? Math.abs(at - from) : 0;
  };
  const [above, below] = [captionsFrom(0, 1), captionsFrom(lines.length - 1, -1)];
  return above + below === 0 ? lines : lines.slice(above, lines.length - below);
}
