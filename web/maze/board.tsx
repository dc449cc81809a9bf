// The maze or the picture on the stage, and what can be done to it.
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '../../src/index.ts';
import { type Drawing, Editor, paintEnds, SMALLEST_MARK } from '../board/editor.tsx';
import type { Painter } from '../board/painter.ts';
import { cellsIn, ENDS, type End, MOST_CELLS_EDITED, pointIn, type Sketch, sizeOf } from '../board/sketch.ts';
import { useIsDark } from '../parts/use-listener.ts';
import type { Settings } from '../server/call.ts';
import { type Bench, changed, redrawn } from '../work/desk.ts';
import { type Edit, withOptions } from '../work/work.ts';
import { hasNewMud, MUD, textOfRule } from './edit.ts';
import type { Heat } from './heat.ts';
import { imageOfMaze, paintCosts, paintPath, paintPrinted, paintWay } from './paint.ts';
import type { Check } from './use-check.ts';
import type { ShownMaze } from './use-maze.ts';

interface Props {
  bench: Bench;
  shown: ShownMaze;
  /** Without it, the maze is drawn from its cells. */
  picture?: ImageBitmap;
  heat?: Heat;
  check: Check;
  children: ComponentChildren;
}

export function isEditable(sketch: Sketch | undefined): boolean {
  // Where spaces are terrain, a drawing that is written anew may be read as cells with spaces between.
  return (
    sketch?.start !== undefined &&
    !sketch.grid.some((row) => row.includes(' ')) &&
    cellsIn(sizeOf(sketch)) <= MOST_CELLS_EDITED
  );
}

/** Whether the ends are given as options, by pointing at them. */
export function isPointedAt({ content, drawn, read, count }: ShownMaze): boolean {
  const isOneMap = count === 1 && read?.format !== 'assignment' && !read?.mazes[0].isQuery;
  return content.picture !== undefined || (isOneMap && !isEditable(drawn?.sketch));
}

function drawingOn({ update }: Bench, { index, original }: ShownMaze, { sketch }: Edit): Drawing {
  const withSketch = (was: Edit, next: Sketch): Edit =>
    original ? { ...original, sketch: next, hasMud: hasNewMud(next, original.sketch) } : { ...was, sketch: next };
  return {
    sketch,
    inks: { [sketch.wall]: 'Walls', [MUD.char]: 'Mud' },
    solid: sketch.wall,
    change: (edit, step) =>
      update((desk) => redrawn(desk, index, original, (was) => withSketch(was, edit(was.sketch)), step)),
  };
}

export function MazeBoard({ bench, shown, picture, heat, check, children }: Props): JSX.Element {
  const { drawn, rules, result, answer, index } = shown;
  const { options } = bench.desk.work;
  const sketch = drawn?.sketch;
  const isDark = useIsDark();
  const cells = useMemo(
    () => sketch && imageOfMaze(sketch, rules.costs, heat),
    [sketch, textOfRule(rules.costs), heat, isDark],
  );
  const size = sketch ? sizeOf(sketch) : { rows: picture?.height ?? 1, cols: picture?.width ?? 1 };
  const fault = check.reply.value?.results[index]?.at;
  const ends = sketch?.start
    ? sketch
    : { start: pointIn(options.start) ?? answer?.read?.start, end: pointIn(options.end) ?? answer?.read?.end };

  function paint(painter: Painter): void {
    painter.image((cells ?? picture) as CanvasImageSource);
    const look = picture ? 'pictured' : heat ? 'thin' : drawn?.format === 'assignment' ? 'lettered' : 'plain';
    if (!check.call) paintPath(painter, result, look, answer?.read?.unit === 'rooms');
    if (check.missed) paintWay(painter, check.missed, 'plain', true);
    if (heat && sketch) paintCosts(painter, sketch, heat, rules.costs);
    paintEnds(painter, ends, 'SE', 0.46);
    if (sketch && check.printed) paintPrinted(painter, sketch, check.printed);
    if (fault) painter.frame(fault, 'error', Math.max(0.5, SMALLEST_MARK / painter.cell), 4);
  }

  /** The other end stays where it is shown. In a picture the server finds it anew, since the click may be on its mark. */
  function place(end: End, at: Point): void {
    const shownEnds: Settings = picture ? {} : { start: ends.start?.join() ?? '', end: ends.end?.join() ?? '' };
    const points = { ...shownEnds, [end]: at.join(), targets: '' };
    bench.update((desk) => changed(desk, withOptions(desk.work, points)));
  }

  return (
    <Editor
      id="maze"
      size={size}
      label={picture ? 'The picture of the maze' : `A maze of ${size.rows} rows and ${size.cols} columns`}
      letters="SE"
      paint={paint}
      focus={fault}
      drawing={drawn && isEditable(sketch) && !check.call ? drawingOn(bench, shown, drawn) : undefined}
      place={isPointedAt(shown) ? place : undefined}
      misplaced={picture && ENDS.find((end) => shown.reply.trouble?.pointer === `/${end}`)}
    >
      {children}
    </Editor>
  );
}
