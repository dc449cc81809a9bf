import type { FieldAnswer, FieldRequest } from '../../../schemas/maps.ts';
import { cellAt, type Grid } from '../../core/grid/grid.ts';
import { List, MOST_HELD } from '../../core/grid/list.ts';
import { TextBuilder } from '../../core/long-text.ts';
import { fieldSvg } from '../../core/maze/field-svg.ts';
import { isWater, pathfinderOf, tileMapOfPlan, waterOf } from '../../core/maze/solve.ts';
import type { Box, FieldCells } from '../../core/path/field/field.ts';
import { arrowOf } from '../../core/path/ways.ts';
import { invalid } from '../../core/problem.ts';
import { ANY_POINT, option, say } from '../../core/sentence.ts';
import { LongList } from '../output/compact.ts';
import type { Solver } from '../service.ts';
import { cellsOf, planOf } from './request-plan.ts';
import type { OpenMap } from './stored-map.ts';

export interface MadeField {
  grid: Grid;
  field: FieldCells;
  box: Box;
}

const STEPS_PER_CELL_WRITTEN = 10;
/** `0,` */
const FEWEST_BYTES_PER_COST = 2;

export const fieldMaking: Solver<FieldRequest, MadeField, FieldAnswer> = {
  run(request, { map, budget }) {
    const { to, from, maxCost } = request;
    const points = to ?? from;
    if (!points?.length || (to && from))
      throw invalid(
        say`a field takes either ${option('to', ANY_POINT)} or ${option('from', ANY_POINT)}, with one point or more`,
        { pointer: from ? '/from' : '/to' },
      );
    const whole = planOf(map as OpenMap, request, budget);
    const cells = cellsOf(whole.grid, points, to ? 'to' : 'from', budget);
    const isWet = points.every((point) => isWater(whole, point));
    if (isWet) budget.spend(whole.grid.cells.length);
    const plan = isWet ? waterOf(whole) : whole;
    const tileMap = plan.tileMap ?? tileMapOfPlan(plan, (map as OpenMap).facts);
    const field = pathfinderOf(tileMap, { announce: budget.spend }, 1).field(cells, to !== undefined, maxCost);
    const box = field.box();
    budget.spend(box.rows * box.cols * STEPS_PER_CELL_WRITTEN);
    return { grid: plan.grid, field, box };
  },
  formats: {
    json(made) {
      const { top, left, rows, cols } = made.box;
      return {
        top,
        left,
        costs: new LongList<(number | null)[]>({
          leastBytes: rows * cols * FEWEST_BYTES_PER_COST,
          items: () => eachRow(made, costsIn),
        }),
        arrows: new LongList<string>({ leastBytes: rows * cols, items: () => eachRow(made, arrowsIn) }),
      };
    },
    text(made, writer) {
      for (const row of eachRow(made, arrowsIn)) writer.text(`${row}\n`);
    },
    svg: ({ grid, field, box }, writer) => fieldSvg(grid, field, box, writer.text),
  },
};

function* eachRow<Row>(
  { grid, field, box }: MadeField,
  rowOf: (field: FieldCells, first: number, cols: number) => Row,
): Generator<Row, void> {
  for (let row = 0; row < box.rows; row++) yield rowOf(field, cellAt(grid, box.top + row, box.left), box.cols);
}

function costsIn({ costOf }: FieldCells, first: number, cols: number): (number | null)[] | LongList<number | null> {
  const costAt = (col: number): number | null => (costOf(first + col) === Infinity ? null : costOf(first + col));
  if (cols <= MOST_HELD) return Array.from({ length: cols }, (_, col) => costAt(col));
  return new LongList<number | null>({ leastBytes: 0, items: () => List.made(cols, costAt) });
}

function arrowsIn({ wayOf }: FieldCells, first: number, cols: number): string {
  const builder = new TextBuilder();
  for (let col = 0; col < cols; col++) builder.add(arrowOf(wayOf(first + col)));
  return builder.text();
}
