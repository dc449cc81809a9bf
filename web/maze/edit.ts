// An edited maze, which is solved by the rules that its file had.

import { isObject } from '../../schemas/point.ts';
import type { MazesAsRead } from '../../src/index.ts';
import { cellsOf, type Sketch } from '../board/sketch.ts';
import type { Settings } from '../server/call.ts';
import type { Fields } from '../server/in-page.ts';
import { contentOfJson, type Question, questionOf } from '../work/content.ts';
import { type Edit, rulesIn } from '../work/work.ts';
import { sketchOf } from './read.ts';

export const MUD = { char: '~', cost: 5 };
const RULES = ['algorithm', 'diagonal', 'costs', 'fewestTurns', 'closest', 'cutCorners', 'agentSize'] as const;

/** As it is typed: `{"~": 5}` is "~:5". */
export function textOfRule(value: unknown): string {
  return isObject(value) ? String(Object.entries(value).map((pair) => pair.join(':'))) : String(value ?? '');
}

/** `own` are the fields that the file itself holds. */
export function editOf({ mazes, format }: MazesAsRead, index: number, own: Fields = {}): Edit | undefined {
  const sketch = sketchOf(mazes[index]);
  const rules = RULES.map((name) => [name, textOfRule(own[name])]).filter(([, text]) => text !== '');
  return sketch && { sketch, rules: Object.fromEntries(rules), format };
}

export function hasNewMud({ grid }: Sketch, original: Sketch): boolean {
  return grid.some((row, i) => {
    if (row === original.grid[i]) return false;
    const before = cellsOf(original.grid[i] ?? '');
    return [...row].some((char, col) => char === MUD.char && before[col] !== char);
  });
}

/** Mud has its usual cost, unless these give it another. */
function withMud(costs = ''): string {
  if (`,${costs}`.includes(`,${MUD.char}:`)) return costs;
  return [costs.replace(/,$/, ''), `${MUD.char}:${MUD.cost}`].filter(Boolean).join(',');
}

/** A drawing has other defaults than an assignment or a MovingAI map, so those are spelled out. */
function rulesOf({ rules, format, hasMud }: Edit, options: Settings): Settings {
  const chosen = { ...rules, ...rulesIn(options) };
  if (hasMud) chosen.costs = withMud(chosen.costs);
  const needsShortest = Object.entries(chosen).some(
    ([name, value]) => name !== 'algorithm' && !/^(false|1|)$/.test(value),
  );
  if (format === 'assignment' && !needsShortest) return { algorithm: 'dfs', ...chosen };
  return format === 'movingai' && chosen.algorithm !== 'dfs' ? { diagonal: 'true', ...chosen } : chosen;
}

function isPlain({ grid, wall }: Sketch): boolean {
  return '#*'.includes(wall) && grid.every((row) => !/[^.]/.test(row.replaceAll(wall, '')));
}

export function questionOfEdit(edit: Edit, options: Settings): Question {
  const { grid, wall, start, end, targets } = edit.sketch;
  const ends = { start, ...(targets ? { targets } : { end }) };
  const fields = { ...ends, ...(!isPlain(edit.sketch) && { wallChars: wall }), grid };
  return questionOf('maze/solve', contentOfJson('maze.json', fields), rulesOf(edit, options));
}
