// A field as a heat map: the cheaper a cell, the paler.
import {
  CLOSE_SVG,
  cellPixels,
  centred,
  INK,
  LINE_HEIGHT,
  MARGIN,
  openSvg,
  round,
  textAt,
  textWidth,
  type Write,
  writeRuns,
} from '../draw/svg.ts';
import { newBytes } from '../grid/bytes.ts';
import { cellAt, type Grid, paddedLength, WALL } from '../grid/grid.ts';
import type { Box, FieldCells } from '../path/field/field.ts';
import { arrowOf } from '../path/ways.ts';

const SHADES = 12;
const LARGEST_CELL = 28;
const SMALLEST_WITH_ARROWS = 14;

export function fieldSvg(grid: Grid, { costOf, wayOf }: FieldCells, box: Box, write: Write): void {
  const shape = { rows: box.rows, cols: box.cols, width: box.cols + 2 };
  function eachCell(visit: (cell: number, row: number, col: number) => void): void {
    for (let row = 0; row < box.rows; row++)
      for (let col = 0; col < box.cols; col++) visit(cellAt(grid, box.top + row, box.left + col), row, col);
  }
  let dearest = 0;
  eachCell((cell) => {
    if (costOf(cell) < Infinity) dearest = Math.max(dearest, costOf(cell));
  });
  const shades = newBytes(paddedLength(shape));
  eachCell((cell, row, col) => {
    const shade = 1 + Math.round((costOf(cell) / (dearest || 1)) * (SHADES - 1));
    shades[cellAt(shape, row, col)] = costOf(cell) < Infinity ? shade : grid.cells[cell];
  });

  const caption =
    box.rows === 0
      ? 'No cell is reached'
      : `Top left is [${box.top}, ${box.left}]; costs 0 (pale) to ${round(dearest)} (dark)`;
  const size = box.rows === 0 ? 0 : cellPixels(box, LARGEST_CELL);
  const height = Math.ceil(box.rows * size);
  write(
    openSvg(
      Math.max(box.cols * size, textWidth(caption)) + 2 * MARGIN,
      height + LINE_HEIGHT + 2 * MARGIN,
      'A field of costs',
    ),
  );
  write(`<g transform="translate(${MARGIN} ${MARGIN})"><g transform="scale(${size})">`);
  for (let shade = 1; shade <= SHADES; shade++) {
    const share = (shade - 1) / (SHADES - 1);
    writeRuns(shape, shades, shade, `stroke="hsl(${round(55 - 55 * share)},90%,${round(88 - 38 * share)}%)"`, write);
  }
  writeRuns(shape, shades, WALL, `stroke="${INK.wall}"`, write);
  write('</g>');
  if (size >= SMALLEST_WITH_ARROWS) {
    eachCell((cell, row, col) => {
      if (wayOf(cell) >= 0)
        write(centred((col + 0.5) * size, (row + 0.5) * size, arrowOf(wayOf(cell)), 0.6 * size, INK.wall));
    });
  }
  write(`</g>${textAt(MARGIN, MARGIN + height + LINE_HEIGHT, caption)}${CLOSE_SVG}`);
}
