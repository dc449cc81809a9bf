// A refusal's choices, each as a small picture of that reading. One press picks it.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { typed } from '../schemas/labels.ts';
import type { ProblemDetails } from '../schemas/problem.ts';
import type { Size } from '../src/index.ts';
import { boardIn, editOf as editOfBoard, GROUND } from './ball/read.ts';
import { imageOfCells, rgbOf } from './board/painter.ts';
import { cellsOf, ENDS, type End, pointIn, type Sketch, sizeOf } from './board/sketch.ts';
import { mazesIn, sketchOf } from './maze/read.ts';
import { questionOfMazes } from './maze/use-maze.ts';
import { useIsDark } from './parts/use-listener.ts';
import type { Settings } from './server/call.ts';
import { contentIn, questionOf } from './work/content.ts';
import { type Bench, changed } from './work/desk.ts';
import { optionsOf, withOptions } from './work/work.ts';

type Choice = NonNullable<ProblemDetails['choices']>[number];

/** An image of one reading, with its ends. */
interface Preview extends Size, Pick<Sketch, End> {
  address: string;
  /** A class for the image. */
  look?: string;
}

/** In pixels. */
const LONGEST_THUMBNAIL = 256;
/** An end's marker is at least this share of the picture, however small the cells are. */
const SMALLEST_MARKER = 0.06;

function settingsOf({ options = {} }: Choice): Settings {
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [name, typed(value)]));
}

/** Undefined if it is too large to draw. */
function sketchOfChoice({ job, desk: { work } }: Bench, choice: Choice): Sketch | undefined {
  const options = { ...(choice.operation ? {} : optionsOf(work)), ...settingsOf(choice) };
  if ((job === 'ball') !== Boolean(choice.operation)) {
    const board = boardIn(questionOf('roll', contentIn(work.source), options).fields);
    return board && editOfBoard(board)?.sketch;
  }
  const mazes = mazesIn(questionOfMazes(work.source, options).fields);
  return mazes && sketchOf(mazes.mazes[0]);
}

function previewOfSketch(sketch: Sketch): Preview {
  const [floor, wall, sand, hole] = (['floor', 'wall', 'sand', 'hole'] as const).map(rgbOf);
  const isBoard = sketch.floor === GROUND.floor;
  const looks = { [sketch.wall]: wall, ...(isBoard && { [GROUND.sand]: sand, [GROUND.hole]: hole }) };
  const image = imageOfCells(sizeOf(sketch), (row) => {
    const cells = cellsOf(sketch.grid[row]);
    return (col) => looks[cells[col]] ?? floor;
  });
  return { ...sizeOf(sketch), start: sketch.start, end: sketch.end, address: image.toDataURL() };
}

/** A choice of light walls is shown in negative, which tells it from the choice of dark ones. */
function previewOfPicture(picture: ImageBitmap, { start, end, wallTone }: Settings): Preview {
  const scale = Math.min(LONGEST_THUMBNAIL / Math.max(picture.width, picture.height), 1);
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.ceil(scale * picture.width), Math.ceil(scale * picture.height)];
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return {
    rows: picture.height,
    cols: picture.width,
    start: pointIn(start),
    end: pointIn(end),
    address: canvas.toDataURL(),
    look: wallTone === 'light' ? 'pictured negative' : 'pictured',
  };
}

function previewOf(bench: Bench, choice: Choice, picture: ImageBitmap | undefined): Preview | undefined {
  if (picture) return previewOfPicture(picture, { ...bench.desk.work.options, ...settingsOf(choice) });
  const sketch = sketchOfChoice(bench, choice);
  return sketch && previewOfSketch(sketch);
}

function Thumbnail({ preview }: { preview: Preview }): JSX.Element {
  const { rows, cols, address } = preview;
  const radius = Math.max(0.42, SMALLEST_MARKER * Math.max(rows, cols));
  return (
    <svg viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
      <image href={address} class={preview.look} width={cols} height={rows} />
      {ENDS.map((end) => {
        const point = preview[end];
        return point && <circle key={end} cx={point[1] + 0.5} cy={point[0] + 0.5} r={radius} fill={`var(--${end})`} />;
      })}
    </svg>
  );
}

interface Props {
  bench: Bench;
  choices?: Choice[];
  /** Where the source is a picture. */
  picture?: ImageBitmap;
}

export function Choices({ bench, choices, picture }: Props): JSX.Element | null {
  const isDark = useIsDark();
  const previews = useMemo(
    () => choices?.map((choice) => previewOf(bench, choice, picture)),
    [choices, picture, isDark],
  );
  if (!choices) return null;
  function pick(choice: Choice): void {
    if (choice.operation) bench.handOver(settingsOf(choice));
    else bench.update((desk) => changed(desk, withOptions(desk.work, settingsOf(choice))));
  }
  return (
    <ul class="choices" aria-label="Ways to read it, the likeliest first">
      {choices.map((choice, i) => (
        <li key={choice.about}>
          <button type="button" onClick={() => pick(choice)}>
            {previews?.[i] && <Thumbnail preview={previews[i]} />}
            <span>{choice.about}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
