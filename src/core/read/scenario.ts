// A MovingAI scenario: "version 1", and a line for each query on one map.
import type { Ends, Point, Size } from '../grid/grid.ts';
import { isInside } from '../grid/points.ts';
import { type Budget, checkItems } from '../limits.ts';
import { invalid } from '../problem.ts';
import { quote } from '../wording.ts';
import { linesAfter } from './formats/movingai.ts';
import type { Lines } from './lines.ts';

const VERSION = /^\s*version[\s,;]+\d/i;
const LONGEST_ROW = 4096;
const SEPARATORS = /[\s,;]+/;

export function isScenario(lines: Lines): boolean {
  return lines.length > 1 && VERSION.test(lines.get(0).text) && /\.map[\s,;]/.test(lines.get(1).text);
}

export function readScenario(all: Lines, map: Size, budget: Budget): Ends[] {
  const lines = linesAfter(all, VERSION);
  if (lines.length === 0) throw invalid('the scenario has no rows');
  checkItems(lines.length, 'queries in the scenario', budget);
  return Array.from(lines, ({ text, number: line }): Ends => {
    // Counted from the right, because the name of the map may hold spaces. The cost may have a decimal comma.
    const fields = text
      .trim()
      .slice(-LONGEST_ROW)
      .replace(/([\t; ]\d+),(\d+)$/, '$1.$2')
      .split(SEPARATORS)
      .filter(Boolean);
    const numbers = fields.slice(-7, -1);
    if (fields.length < 9 || !numbers.every((field) => /^\d+$/.test(field))) {
      const layout = 'bucket, map, width, height, start x, start y, goal x, goal y and cost';
      throw invalid(`in the scenario, expected ${layout}, but found ${quote(text.trim())}`, { line });
    }
    const [width, height, startX, startY, endX, endY] = numbers.map(Number);
    if (width !== map.cols || height !== map.rows) {
      const sizes = `${width} wide and ${height} high, but the map is ${map.cols} wide and ${map.rows} high`;
      throw invalid(`the scenario is for a map ${sizes}`, { line });
    }
    const start: Point = [startY, startX];
    const end: Point = [endY, endX];
    if (isInside(map, start) && isInside(map, end)) return { start, end };
    throw invalid(`in the scenario, x must be 0 to ${width - 1} and y must be 0 to ${height - 1}`, { line });
  });
}
