// A field as a program meets it.
import { cellAt, pointOf, type Shape } from '../../grid/grid.ts';
import { checkedCell } from '../map-input.ts';
import type { Field } from '../map-types.ts';
import { stepsOf } from '../ways.ts';
import type { FieldCells } from './field.ts';
import { SOURCE } from './spread.ts';

export function publicField({ rows, cols, width }: Shape, { costOf, wayOf, box }: FieldCells): Field {
  const shape = { rows, cols, width };
  const steps = stepsOf(shape);
  return {
    costAt: (point) => costOf(checkedCell(shape, point, 'point')),
    next(point) {
      const cell = checkedCell(shape, point, 'point');
      const way = wayOf(cell);
      return way < 0 || way === SOURCE ? undefined : pointOf(shape, cell + steps[way]);
    },
    toArray() {
      const reached = box();
      const costs = new Float64Array(reached.rows * reached.cols);
      for (let row = 0, at = 0; row < reached.rows; row++) {
        const first = cellAt(shape, reached.top + row, reached.left);
        for (let col = 0; col < reached.cols; col++) costs[at++] = costOf(first + col);
      }
      return { ...reached, costs };
    },
  };
}
