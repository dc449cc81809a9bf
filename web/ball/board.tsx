// The board on the stage.
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { same } from '../../src/core/grid/points.ts';
import type { Point, Size } from '../../src/index.ts';
import { Editor, paintEnds } from '../board/editor.tsx';
import { blended, imageOfCells, type Painter, rgbOf } from '../board/painter.ts';
import { charAt, type Sketch, sizeOf } from '../board/sketch.ts';
import { useIsDark } from '../parts/use-listener.ts';
import { GROUND, SOLID } from './read.ts';
import { useTrail } from './use-trail.ts';

interface Props {
  sketch: Sketch;
  /** The ball rolls through these, and starts again when `run` changes. */
  stops: Point[];
  run: unknown;
  stuck: Point[];
  hasNoRim: boolean;
  isFollowed: boolean;
  /** Without it, the board can't be edited. */
  change?(edit: (sketch: Sketch) => Sketch, step?: string): void;
  children: ComponentChildren;
}

const INKS = { [GROUND.wall]: 'Walls', [GROUND.sand]: 'Sand', [GROUND.hole]: 'Holes' };
/** In CSS pixels, for a cell to show more than a colour. */
const DETAILED = 8;
const GRAINS = [
  [-0.22, -0.2],
  [-0.1, 0.24],
  [0.22, -0.04],
];

function imageOfBoard(sketch: Sketch): HTMLCanvasElement {
  const floor = rgbOf('floor');
  const looks = {
    [GROUND.wall]: rgbOf('wall'),
    [GROUND.sand]: blended(floor, rgbOf('sand'), 0.7),
    [GROUND.hole]: rgbOf('hole'),
  };
  return imageOfCells(sizeOf(sketch), (row) => (col) => looks[sketch.grid[row][col]] ?? floor);
}

function rimOf({ rows, cols }: Size): Point[] {
  const [top, left, bottom, right] = [-0.5, -0.5, rows - 0.5, cols - 0.5];
  return [
    [top, left],
    [top, right],
    [bottom, right],
    [bottom, left],
    [top, left],
  ];
}

function paintGround(painter: Painter, sketch: Sketch): void {
  const cells = painter.cellsInView();
  const holes = cells.filter((at) => charAt(sketch, at) === GROUND.hole);
  painter.fill('floor', holes);
  painter.rule();
  for (const at of holes) {
    painter.mark(at, 'disc', 'wall', 0.42);
    painter.mark(at, 'disc', 'hole', 0.35);
  }
  for (const [row, col] of cells.filter((at) => charAt(sketch, at) === GROUND.sand))
    for (const [down, across] of GRAINS) painter.mark([row + down, col + across], 'disc', 'text', 0.035);
}

export function BallBoard({ sketch, stops, run, stuck, hasNoRim, isFollowed, change, children }: Props): JSX.Element {
  const isDark = useIsDark();
  const image = useMemo(() => imageOfBoard(sketch), [sketch.grid, isDark]);
  const trail = useTrail(stops, run);
  const size = sizeOf(sketch);

  function paint(painter: Painter): void {
    painter.image(image);
    if (painter.cell >= DETAILED) paintGround(painter, sketch);
    if (hasNoRim) painter.line(rimOf(size), 'error', 5 / painter.cell, true);
    for (const at of stuck) painter.text(at, '×', 'end', 0.7);
    painter.line(trail, 'path', Math.max(0.12, 2 / painter.cell));
    paintEnds(painter, sketch, 'AB', 0.36);
    const ball = trail.at(-1);
    if (!ball) return;
    const radius = Math.max(0.25, 5 / painter.cell);
    painter.mark(ball, 'disc', 'floor', 1.16 * radius);
    painter.mark(ball, 'disc', 'path', radius, same(ball, sketch.start) ? 'A' : same(ball, sketch.end) ? 'B' : '');
  }

  const ballAt = isFollowed
    ? `. The ball is at [${stops.at(-1)?.join(', ')}], and B at [${sketch.end?.join(', ')}]`
    : '';
  return (
    <Editor
      id="ball"
      size={size}
      label={`A board of ${size.rows} rows and ${size.cols} columns${ballAt}`}
      letters="AB"
      paint={paint}
      focus={isFollowed ? stops.at(-1) : undefined}
      drawing={change && { sketch, inks: INKS, solid: SOLID, change }}
    >
      {children}
    </Editor>
  );
}
