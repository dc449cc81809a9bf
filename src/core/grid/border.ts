// Between cells that go row after row, as callers and files have them, and the layout of a Shape.
import { cellAt, type Shape } from './grid.ts';

export function withoutBorder<Items extends Uint8Array | Float64Array>(shape: Shape, from: Items, into: Items): Items {
  for (let row = 0; row < shape.rows; row++)
    into.set(from.subarray(cellAt(shape, row, 0), cellAt(shape, row, shape.cols)), row * shape.cols);
  return into;
}

export function withBorder(shape: Shape, from: Uint8Array, into: Uint8Array): Uint8Array {
  for (let row = 0; row < shape.rows; row++)
    into.set(from.subarray(row * shape.cols, (row + 1) * shape.cols), cellAt(shape, row, 0));
  return into;
}
