// Drawings whose walls lie between the characters. Read a character to a cell, they lose passages.
import { pictureRows } from '../../draw/picture.ts';
import { invalid } from '../../problem.ts';
import { placeOf } from '../lines.ts';
import { gridOfPicture } from '../picture-scan.ts';
import type { Drawn } from '../request.ts';
import { COMPACT_BOXES, UNDERSCORES } from './lookalikes.ts';
import { walk } from './walk.ts';

const SAMPLED_ROWS = 20;

export function refuseWallsBetweenCells({ drawing, ends }: Drawn): void {
  const { picture, present, dialect, grid, source, rows } = drawing;
  const isWall = (char: string): boolean => present.has(char) && dialect.walls.includes(char);
  if (!ends) return;
  const middleRow = rows.get(rows.length >> 1).text;
  if (isWall('_') && present.has('|') && (isWall('|') || middleRow.trimStart().startsWith('|'))) {
    const between = gridOfPicture(picture, dialect.walls.replaceAll('_', ''));
    const isFloored = (cell: number): boolean => picture.codes[cell] === present.get('_');
    if (walk(between, ends, isFloored).steps !== walk(grid, ends).steps)
      throw invalid(UNDERSCORES, placeOf(source, rows.get(0)));
  }
  if (isWall('─') && grid.rows > 2) {
    // Elsewhere a row of rooms, with no wall across it, follows each row of walls.
    const isCompact = pictureRows(picture, 0, Math.min(grid.rows, SAMPLED_ROWS)).every((row) => /[─╵╷╴╶]/.test(row));
    const hasRooms = pictureRows(picture, 1, 2)[0].replace(/[^\u2500-\u257f]|│/g, '') === '';
    if (isCompact && !hasRooms && walk(grid, ends).steps < 0)
      throw invalid(COMPACT_BOXES, placeOf(source, rows.get(0)));
  }
}
