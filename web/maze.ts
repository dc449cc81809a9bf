import type { SolveMazeAnswer } from '../schemas/maze.ts';
import type { GenerateMazeAnswer } from '../schemas/maze-generate.ts';
import { apiOf, coalesced } from './api.ts';
import type { Point } from './compass.ts';
import { byId, counted, field, onSubmit, valuesOf } from './dom.ts';
import { Editor, type Sketch, sketchOf } from './editor.ts';

type Result = SolveMazeAnswer['results'][number];

const MOST_CELLS_EDITED = 50_000;
const MOST_CASES_OFFERED = 12;
const WALLS = '#*X█+-|1@OTW';

function summaryOf({ found, steps = 0, cost = 0 }: Result): string {
  return found ? counted(steps, 'step') + (cost === steps ? '' : `, cost ${cost.toFixed(2)}`) : 'No path exists';
}

/** A solved maze can be edited, since its drawing shows the walls and its path the ends. */
function sketchOfResult({ drawing, path }: Result, wallChars: string): Sketch | undefined {
  const cells = drawing?.map((row) => [...row]);
  if (!cells || !path || cells.length * cells[0].length > MOST_CELLS_EDITED) return undefined;
  const ends = { start: path[0], end: path[path.length - 1] };
  const sketch = sketchOf(cells.length, cells[0].length, ends, (row, col) => wallChars.includes(cells[row][col]));
  for (const [row, col] of path) sketch.walls[row][col] = false;
  return sketch;
}

/** Walls that are numbers of several characters are drawn as "#". */
function wallsDrawnIn({ read, results: [{ drawing }] }: SolveMazeAnswer): string | undefined {
  return /\d\d|-\d|true|false/.test(read?.walls ?? '') && drawing?.some((row) => row.includes('#')) ? '#' : read?.walls;
}

/** Returns the function that shows a file. */
export function startMaze(): (file: File) => void {
  const api = apiOf('maze');
  const [rules, generator, loader] = ['rules', 'generate', 'load'].map((name) => byId<HTMLFormElement>(`maze-${name}`));
  const [status, cases, help, canvas, picture] = ['status', 'cases', 'help', 'canvas', 'picture'].map((name) =>
    byId(`maze-${name}`),
  );
  /** The file on show, if it is not a sketch. */
  let file: File | string | undefined;
  let corners: Point[] = [];
  /** After generating, the curl box keeps showing that call. */
  let aside = false;

  const editor = new Editor(canvas as HTMLCanvasElement, {
    letters: 'SE',
    ruled: false,
    under: (painter) => painter.line(corners, 'path', Math.max(0.4, 2 / painter.cell)),
    changed() {
      editor.draw();
      solve();
    },
  });
  const solve = coalesced(() => (file === undefined ? solveSketch() : solveFile(file)));

  function edit(sketch: Sketch, justGenerated = false): void {
    [file, corners, aside, editor.sketch] = [undefined, [], justGenerated, sketch];
    showPicture(undefined);
    editor.draw();
    solve();
  }

  function showPicture(svg: Blob | undefined): void {
    URL.revokeObjectURL(picture.getAttribute('src') ?? '');
    if (svg) picture.setAttribute('src', URL.createObjectURL(svg));
    picture.hidden = !svg;
    canvas.hidden = help.hidden = Boolean(svg);
    cases.replaceChildren();
  }

  async function solveSketch(): Promise<void> {
    const { walls, start, end } = editor.sketch;
    const grid = walls.map((row) => row.map((wall) => (wall ? '#' : '.')).join(''));
    const call = { path: 'maze/solve', body: { start, end, ...valuesOf(rules), grid }, cause: rules, aside };
    aside = false;
    const [result] = (await api.json<SolveMazeAnswer>(call))?.results ?? [];
    corners = result?.path ?? [];
    status.textContent = result ? summaryOf(result) : '';
    editor.draw();
  }

  async function solveFile(body: File | string): Promise<void> {
    const options = new URLSearchParams(field(loader, 'options').value);
    for (const [name, value] of Object.entries(valuesOf(rules)))
      if (value && !options.has(name)) options.set(name, String(value));
    const path = `maze/solve?${options}`;
    const answer = await api.json<SolveMazeAnswer>({ path, body, cause: loader });
    const svg = answer && (await api.send({ path: `${path}&format=svg`, body, cause: loader, aside: true }));
    const blob = await svg?.blob();
    if (!answer || !blob || file !== body) return;

    const { results } = answer;
    showPicture(blob);
    const solved = results.filter(({ found }) => found).length;
    status.textContent =
      results.length === 1 ? summaryOf(results[0]) : `${solved} of ${counted(results.length, 'maze')} solved`;
    results.slice(0, MOST_CASES_OFFERED).forEach((result, i) => {
      const sketch = sketchOfResult(result, wallsDrawnIn(answer) ?? options.get('wallChars') ?? WALLS);
      if (!sketch) return;
      const button = document.createElement('button');
      button.textContent = results.length === 1 ? 'Edit this maze' : `Edit maze ${i + 1}`;
      button.addEventListener('click', () => {
        edit(sketch);
        canvas.focus();
      });
      cases.append(button);
    });
  }

  function load(given: File | string | undefined): void {
    if (given === undefined || given === '') return;
    file = typeof given === 'string' && !given.endsWith('\n') ? `${given}\n` : given;
    solve();
  }

  async function generate(more: object = {}): Promise<void> {
    const answer = await api.json<GenerateMazeAnswer>({
      path: 'maze/generate',
      body: { ...valuesOf(generator), ...more },
      cause: generator,
    });
    const [maze] = answer?.mazes ?? [];
    // The welcome maze must not replace a file that came while it was being made.
    if (maze && !('seed' in more && file !== undefined))
      edit(
        sketchOf(maze.grid.length, maze.grid[0].length, maze, (row, col) => maze.grid[row][col] === '*'),
        !('seed' in more),
      );
  }

  const chooser = byId<HTMLInputElement>('maze-file');
  rules.addEventListener('change', solve);
  onSubmit(generator, generate);
  onSubmit(loader, () => load(file));
  field(loader, 'options').addEventListener('change', () => load(file));
  field(loader, 'file').addEventListener('input', () => load(field(loader, 'file').value));
  chooser.addEventListener('change', () => load(chooser.files?.[0]));
  generate({ seed: 'welcome' });
  return load;
}
