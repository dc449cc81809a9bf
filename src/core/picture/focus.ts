// A photograph is looked at twice. The first look finds the maze. All else is then painted out, so that the table and
// whatever lies on it have no say, and the light is levelled again, now that the thickness of the walls is known.
import type { Bitmap } from '../draw/bitmap.ts';
import { copyOfBytes } from '../grid/bytes.ts';
import { cellAt, type Grid, OPEN, pointOf, WALL } from '../grid/grid.ts';
import { rimOf } from '../grid/rim.ts';
import { centreOf } from './box.ts';
import { flood, type Part } from './flood.ts';
import { MOST_DOORS } from './frame.ts';
import { type Lighting, lightingOf } from './lighting.ts';
import { edgeOf, emptyOutline, fillOutside, isWithin, makeConvex, type Outline, takeIn, widened } from './outline.ts';
import { PAPER, relevel } from './photograph.ts';
import { CLEAR_CONTRAST, inkOf, type Scene, sceneOf } from './scene.ts';
import { wallsOf } from './walls.ts';

/** In wall thicknesses: half the side of the second closing, which follows the corner of a shadow. */
const FINE_REACH = 1.5;
/** As a share of the picture: how far outside the maze a mark may lie, and how thick its frame may be. */
const MARGIN = 0.06;
const [INK, TABLE, SEEN, SHEET] = [1, 2, 3, 4];

/** The same scene where no frame stands clear of the picture's edge. Otherwise its bitmap is painted over. */
export function focused(scene: Scene, coarse: Lighting, original: Bitmap): Scene {
  const { bitmap, split, marks } = scene;
  const margin = Math.ceil(MARGIN * Math.min(scene.rows, scene.cols));
  const ink = inkOf(scene, 'dark', marks);
  const labels = clearTable(ink);
  const sheet = sheetIn(labels);
  fillOutside(ink, widened(sheet, scene, margin), OPEN);
  const { outline, frame, corridor, thickness } = wallsOf(scene, 'dark', marks, [], ink);
  if (!frame || frame.gaps.length > MOST_DOORS) return scene;
  // A hard shadow can part the sheet in two, and a corner of the maze then seems to lie off it.
  const inner = widened(sheet, scene, margin - 2);
  if (edgeOf(ink, outline).some((cell) => !isWithin(inner, pointOf(ink, cell)))) return scene;

  // A small closing could take a pale wall for a shadow.
  const fine = split.light - split.dark >= CLEAR_CONTRAST ? lightingOf(original, FINE_REACH * thickness) : undefined;
  if (fine) relevel(bitmap, coarse, fine);
  // A frame that lacks something may have lost it to the table.
  const isIntact = frame.gaps.length <= 2 && marks.every((mark) => isWithin(outline, centreOf(mark), corridor >> 1));
  if (!isIntact) labels.cells.fill(SEEN);
  fillOutside(labels, widened(outline, scene, Math.min(corridor + thickness, margin)), TABLE);
  paintOutTable(bitmap, labels);
  return sceneOf(bitmap, { ...(fine ?? coarse), table: [] });
}

/** Clears the ink that reaches the picture's edge, and gives a copy in which that is TABLE. */
function clearTable(ink: Grid): Grid {
  const cells = copyOfBytes(ink.cells);
  for (let row = 0; row < ink.rows; row++)
    for (let cell = cellAt(ink, row, 0), end = cell + ink.cols; cell < end; cell++)
      if (cells[cell] === WALL) cells[cell] = INK;
  for (const cell of rimOf(ink))
    if (cells[cell] === INK) flood(cells, ink.width, cell, TABLE, true, (from, to) => ink.cells.fill(OPEN, from, to));
  return { ...ink, cells };
}

/** The hull of the largest light part. The grain of a table breaks that into many. */
function sheetIn(labels: Grid): Outline {
  const { cells, width } = labels;
  let largest: Part | undefined;
  for (let cell = cells.indexOf(OPEN); cell >= 0; cell = cells.indexOf(OPEN, cell)) {
    const part = flood(cells, width, cell, SEEN, false);
    if (!largest || part.count > largest.count) largest = part;
  }
  const sheet = emptyOutline(labels);
  if (largest) flood(cells, width, largest.seed, SHEET, false, (from, to) => takeIn(sheet, labels, from, to));
  return makeConvex(sheet);
}

function paintOutTable({ rows, cols, rgba }: Bitmap, labels: Grid): void {
  for (let row = 0, at = 0; row < rows; row++)
    for (let cell = cellAt(labels, row, 0), end = cell + cols; cell < end; cell++, at += 4)
      if (labels.cells[cell] === TABLE) rgba[at] = rgba[at + 1] = rgba[at + 2] = PAPER;
}
