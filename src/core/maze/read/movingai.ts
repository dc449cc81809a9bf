// The map and scenario files of the MovingAI benchmarks.

import type { Ends, Point, Size } from '../../grid/grid.ts';
import { isInside } from '../../grid/points.ts';
import { type Budget, checkCells, checkItems } from '../../limits.ts';
import { invalid } from '../../problem.ts';
import { isBlank, type Line, type Lines } from '../../read/lines.ts';
import { isRemark, withoutSurroundings } from '../../read/surroundings.ts';
import { quote } from '../../wording.ts';
import type { Plan } from '../maze.ts';
import { type Legend, legendOf, planOfRows, readRow, wrongRowCount } from './declared-rows.ts';

const LEGEND: Legend = {
  walls: '@OTW',
  named: '',
  stray: /[^.GS@OTW]/u,
  summary: 'a MovingAI map has ".", G and S for open ground, and @, O, T and W for walls',
};
const TYPE = /^\s*type[\s,;]+octile\b/i;
const VERSION = /^\s*version[\s,;]+\d/i;
const HEADER_WITHIN = 12;
const LONGEST_ROW = 4096;
const SEPARATORS = /[\s,;]+/;

export function isMovingAiMap(lines: Lines): boolean {
  return lines.slice(0, HEADER_WITHIN).some(({ text }) => TYPE.test(text));
}

export function isScenario(lines: Lines): boolean {
  return lines.length > 1 && VERSION.test(lines.get(0).text) && /\.map[\s,;]/.test(lines.get(1).text);
}

/** The lines after the one that opens the file, without blank lines and what was pasted around them. */
function linesAfter(all: Lines, opening: RegExp): Lines {
  const isWords = ({ text }: Line): boolean =>
    !/^\s*(height|width|\d)|^\s*map[\s,;]*$/i.test(text) && isRemark(text, '.GS@OTW');
  const lines = all.slice(all.findIndex(({ text }) => opening.test(text)) + 1);
  return withoutSurroundings(lines, isWords).filter(({ text }) => !isBlank(text));
}

export function readMovingAiMap(all: Lines, options: { wallChars?: string; terrain?: string }, budget: Budget): Plan {
  const lines = linesAfter(all, TYPE);
  const header = (name: string): { value: number; line: number } => {
    for (const { text, number } of lines.slice(0, 2)) {
      const [word, value] = text.trim().split(SEPARATORS, 2);
      if (word.toLowerCase() === name && /^0*[1-9]\d*$/.test(value)) return { value: Number(value), line: number };
    }
    throw invalid(`after "type octile", a MovingAI map needs a line such as "${name} 512"`, {
      line: lines.get(0)?.number,
    });
  };
  const [height, width] = [header('height'), header('width')];
  checkCells(height.value * width.value, 'this map', budget, { line: height.line });
  budget.spend(height.value * width.value);
  if (!/^\s*map[\s,;]*$/i.test(lines.get(2)?.text ?? '')) {
    throw invalid('expected the line "map" before the rows', { line: (lines.get(2) ?? lines.get(1)).number });
  }

  const declared = {
    rows: height.value,
    cols: width.value,
    name: 'the map',
    rowsLine: height.line,
    colsLine: width.line,
  };
  const legend = legendOf(LEGEND, '.GS', options);
  const rows = lines.slice(3, 3 + declared.rows).map((line) => readRow(line, declared, legend));
  // A faulty row is the better clue, so a long list is read once before it is counted.
  if (lines.length - 3 !== declared.rows) rows.forEach(() => {});
  const found = lines.length - 3;
  if (found !== declared.rows)
    throw wrongRowCount(found, declared, lines.get(Math.min(found + 2, declared.rows + 3)).number);
  const plan = planOfRows(rows, declared, legend.walls);
  return legend.named.includes('W') || options.wallChars !== undefined ? plan : { ...plan, water: 'W' };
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
