// An edited maze, which is solved by the rules that its file had.
import type { SolveOptions } from '../../src/core/maze/solve.ts';
import type { Sketch } from '../board/sketch.ts';
import type { Settings } from '../server/call.ts';
import { contentOfJson, type Question, questionOf } from '../work/content.ts';
import { type Edit, rulesIn } from '../work/work.ts';
import { type ReadMazes, sketchOf } from './read.ts';

export const MUD = { char: '~', cost: 5 };
const RULES = ['algorithm', 'diagonal', 'costs', 'fewestTurns', 'closest', 'cutCorners', 'agentSize'] as const;

export function textOfCosts(costs: SolveOptions['costs'] = {}): string {
  return Object.entries(costs)
    .map(([char, cost]) => `${char}:${cost}`)
    .join(',');
}

export function textOfRule(rules: ReadMazes['rules'], name: (typeof RULES)[number]): string {
  return name === 'costs' ? textOfCosts(rules.costs) : String(rules[name] ?? '');
}

/** `own` are the fields that the file itself holds. */
export function editOf(mazes: ReadMazes, index: number, own: object = {}): Edit | undefined {
  const sketch = sketchOf(mazes, index);
  const rules = RULES.filter((name) => name in own).map((name) => [name, textOfRule(mazes.rules, name)]);
  return sketch && { sketch, rules: Object.fromEntries(rules), format: mazes.format };
}

/** A drawing has other defaults than an assignment or a MovingAI map, so those are spelled out. */
function rulesOf({ rules, format }: Edit, options: Settings): Settings {
  const chosen = { ...rules, ...rulesIn(options) };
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
