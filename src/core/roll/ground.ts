// Sand and holes, listed or drawn.
import { knownCode, type Picture } from '../draw/picture.ts';
import { newBytes } from '../grid/bytes.ts';
import { type Grid, WALL } from '../grid/grid.ts';
import { paintAreas } from './areas.ts';
import { type Areas, type Features, HOLE, SAND } from './board.ts';

/** The characters of each. */
export interface GroundChars {
  sand: string;
  holes: string;
}

export function cellsIn(areas: Areas): number {
  let cells = 0;
  for (let at = 0; at < areas.length; at += 4)
    cells += (areas[at + 2] - areas[at] + 1) * (areas[at + 3] - areas[at + 1] + 1);
  return cells;
}

/** Adds what is listed, and the ground that is drawn, to a grid of walls. Returns how many cells of sand it then has. */
export function paintFeatures(
  grid: Grid,
  { walls, sand, holes }: Features,
  drawn?: { picture: Picture; ground: GroundChars },
): number {
  const { cells } = grid;
  paintAreas(walls, grid, cells, WALL);
  if (sand.length + holes.length === 0 && !drawn?.ground.sand && !drawn?.ground.holes) return 0;
  const listed = newBytes(cells.length);
  paintAreas(sand, grid, listed, SAND);
  paintAreas(holes, grid, listed, HOLE);
  const byCode = new Uint8Array(257);
  for (const char of drawn?.ground.sand ?? '') byCode[(drawn && knownCode(drawn.picture, char)) ?? 256] = SAND;
  for (const char of drawn?.ground.holes ?? '') byCode[(drawn && knownCode(drawn.picture, char)) ?? 256] = HOLE;
  const codes = drawn?.picture.codes ?? listed;
  let sandy = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    cells[cell] = Math.max(cells[cell], listed[cell], byCode[codes[cell]]);
    if (cells[cell] === SAND) sandy++;
  }
  return sandy;
}
