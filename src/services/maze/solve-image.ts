// The answer to a picture of a maze.
import type { MazeResult, SolveMazeAnswer, SolveMazeRequest } from '../../../schemas/maze.ts';
import type { Bitmap } from '../../core/draw/bitmap.ts';
import type { Figure } from '../../core/draw/booklet.ts';
import { CLOSE_SVG, endMarker, LEAST_MARK, type Write } from '../../core/draw/svg.ts';
import { textOfCodes } from '../../core/grid/bytes.ts';
import { colOf, rowOf } from '../../core/grid/grid.ts';
import { cornersOf } from '../../core/path/corners.ts';
import { drawRoute } from '../../core/picture/draw.ts';
import { type PixelRoute, solveBitmap } from '../../core/picture/solve.ts';
import { invalid } from '../../core/problem.ts';
import { readAs } from '../../core/read/reading.ts';
import { option, savePicture, say, worded } from '../../core/sentence.ts';
import { counted } from '../../core/wording.ts';
import { readImage } from '../image/read-image.ts';
import { writePng } from '../image/write-png.ts';
import { LongList } from '../output/compact.ts';
import { MOST_CELLS_UNASKED, pointList } from '../output/lists.ts';
import type { Context, Formats } from '../service.ts';
import { FIND_A_WAY } from './booklet.ts';

declare function btoa(bytes: string): string;

export interface SolvedImage {
  bitmap: Bitmap;
  route: PixelRoute;
  wanted: Pick<SolveMazeRequest, 'path' | 'corners'>;
}

const FOR_TEXT = [
  'grid',
  'mazes',
  'scenario',
  'queries',
  'targets',
  'cutCorners',
  'agentSize',
  'fewestTurns',
  'waypoints',
  'diagonal',
  'costs',
  'closest',
  'wallChars',
  'marks',
  'openValues',
  'lines',
  'style',
  'trace',
] as const;
/** A multiple of three, so that the pieces of base 64 join up. */
const PIECE = 3 << 14;

export function solveImage(file: Uint8Array, request: SolveMazeRequest, { budget }: Context): SolvedImage {
  const unfit =
    FOR_TEXT.find((name) => request[name]) ??
    (request.algorithm === 'dfs' ? 'algorithm' : request.coords === 'colrow' && 'coords');
  if (unfit) {
    throw invalid(
      say`${option(unfit)} doesn't go with a picture, which takes ${option('wallTone')}, and ${option('start')} and ${option('end')} in pixels; leave it out`,
      { pointer: `/${unfit}` },
    );
  }
  const bitmap = readImage(file, budget);
  return { bitmap, route: solveBitmap(bitmap, request), wanted: { path: request.path, corners: request.corners } };
}

/** It draws on the picture itself. */
function withRoute({ bitmap, route }: SolvedImage): Bitmap {
  drawRoute(bitmap, route.shape, route.path, route.pen);
  return bitmap;
}

/** As an element of an SVG, with a pixel for its unit. */
function writeSvgImage(bitmap: Bitmap, write: Write): void {
  const png = writePng(bitmap);
  write(
    `<image width="${bitmap.cols}" height="${bitmap.rows}" image-rendering="pixelated" href="data:image/png;base64,`,
  );
  for (let at = 0; at < png.length; at += PIECE) write(btoa(textOfCodes(png.subarray(at, at + PIECE))));
  write('"/>');
}

export const imageFormats: Required<Omit<Formats<SolvedImage, SolveMazeAnswer>, 'bounded' | 'html'>> = {
  json({ route: { shape, path, reading }, wanted }) {
    const steps = path.length - 1;
    const listsPath = wanted.path ?? path.length <= MOST_CELLS_UNASKED;
    const corners = wanted.corners ? pointList(shape, cornersOf(path)) : undefined;
    const result = { found: true, steps, cost: steps, path: listsPath ? pointList(shape, path) : undefined, corners };
    return {
      algorithm: 'shortest',
      results: new LongList<MazeResult>({ leastBytes: 0, items: () => [result] }),
      read: reading,
      omitted: listsPath || wanted.path === false ? undefined : ['path'],
    };
  },
  text({ route }, writer, { terms }) {
    const found = `Found a route of ${counted(route.path.length - 1, 'pixel')}`;
    writer.lines([worded(say`${found}. To see it, ${savePicture()}.`, terms), ...readAs(route.reading)]);
  },
  png: (solved, writer) => writer.bytes(writePng(withRoute(solved))),
  svg(solved, writer) {
    const { rows, cols } = solved.bitmap;
    writer.text(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${cols} ${rows}" width="${cols}" height="${rows}" role="img"><title>The maze with its route</title>`,
    );
    writeSvgImage(withRoute(solved), writer.text);
    writer.text(CLOSE_SVG);
  },
};

/** For a booklet. The key is drawn on the same pixels, so the puzzle must be written first. */
export function pictureFigure(solved: SolvedImage): Figure {
  const { shape, path } = solved.route;
  return {
    size: solved.bitmap,
    rules: [FIND_A_WAY],
    captions: { puzzle: '', key: '' },
    draw(side, cell, write) {
      const marker = (kind: 'start' | 'end', at: number, letter: string): string =>
        endMarker(kind, (colOf(shape, at) + 0.5) * cell, (rowOf(shape, at) + 0.5) * cell, LEAST_MARK.alone, letter);
      write(`<g transform="scale(${cell})">`);
      writeSvgImage(side === 'key' ? withRoute(solved) : solved.bitmap, write);
      write(`</g>${marker('start', path[0], 'S')}${marker('end', path[path.length - 1], 'E')}`);
    },
  };
}
