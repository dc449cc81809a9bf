// The field: what it costs to reach the end from each cell.

import { inShell } from '../../src/core/wording.ts';
import { type Field, MazeMap, type MazeRules } from '../../src/index.ts';
import { cellsIn, cellsOf, type Sketch, sizeOf } from '../board/sketch.ts';
import { encoded, urlOf } from '../server/call.ts';
import { type Command, curlOf } from '../server/curl.ts';
import { unlessRefused } from '../server/in-page.ts';
import { contentOfJson } from '../work/content.ts';

export interface Heat extends Field {
  dearest: number;
}

const MOST_CELLS = 1_100_000;

/** Undefined for a maze that has no end, or is too large. */
export function heatOf(
  sketch: Sketch,
  { diagonal, cutCorners, agentSize, costs = {} }: Partial<MazeRules>,
): Heat | undefined {
  const to = sketch.targets ?? sketch.end;
  if (!to || cellsIn(sizeOf(sketch)) > MOST_CELLS) return undefined;
  const [size, cells] = [sizeOf(sketch), sketch.grid.map(cellsOf)];
  const cost = (row: number, col: number): number =>
    costs[cells[row][col]] ?? (cells[row][col] === sketch.wall ? Infinity : 1);
  const field = unlessRefused(() => new MazeMap({ ...size, cost, diagonal, cutCorners, agentSize }).field({ to }));
  let dearest = 0;
  for (let row = 0; field && row < size.rows; row++)
    for (let col = 0; col < size.cols; col++) {
      const reached = field.costAt([row, col]);
      if (reached > dearest && reached < Infinity) dearest = reached;
    }
  return field && { ...field, dearest };
}

/** A server makes fields only of a map that it has stored. */
export function curlOfHeat(
  { grid, wall, end, targets }: Sketch,
  { diagonal, cutCorners, agentSize, costs }: Partial<MazeRules>,
): Command {
  const { payload } = contentOfJson('map.json', { diagonal, cutCorners, agentSize, costs, wallChars: wall, grid });
  const storing = curlOf({ path: 'maps', query: { format: 'text' }, body: payload }, '-s ');
  const to = encoded({ to: (targets ?? [end]).join(' ') });
  const asking = `xargs -I {} curl ${inShell(`${urlOf({ path: 'maps' })}/{}/field`)} -d ${inShell(`${to}&format=json`)}`;
  return { ...storing, line: `${storing.line} | sed -n 's/^id: //p' | ${asking}` };
}
