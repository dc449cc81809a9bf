import type { RollAnswer } from '../schemas/roll.ts';
import type { AnalyzeRollAnswer } from '../schemas/roll-analyze.ts';
import type { GenerateRollAnswer } from '../schemas/roll-generate.ts';
import type { Rules } from '../src/core/roll/board.ts';
import { apiOf, coalesced } from './api.ts';
import { arrowOf, type Heading, onPad, type Point, same } from './compass.ts';
import { byId, counted, field, onSubmit, valuesOf } from './dom.ts';
import { Editor, sketchOf, wallsOf } from './editor.ts';
import type { Painter } from './painter.ts';
import { rollFrom, Trail } from './rolling.ts';

const FIRST_BOARD = [
  '-----##-------',
  '--#-----#-----',
  '--#-#-----#-#-',
  '-----------#--',
  '-----------#--',
  '-------#-##---',
  '--------------',
  '---#-#--------',
  '#------#------',
  '--------#-----',
];
const FIRST_ENDS = { start: [0, 0] as Point, end: [6, 9] as Point };
const HELP = {
  editing: 'Place walls, and drag A and B. By keyboard: arrows move, Space makes a wall, A and B place the ends.',
  trying: 'Roll with the arrow keys or the buttons, and get the ball to B.',
};

export function startBall(): void {
  const api = apiOf('ball');
  const [rules, generator] = ['rules', 'generate'].map((name) => byId<HTMLFormElement>(`ball-${name}`));
  const [previous, next, replay, toggle] = ['previous', 'next', 'replay', 'try'].map((name) =>
    byId<HTMLButtonElement>(`ball-${name}`),
  );
  const [status, help, pad, stage, canvas] = ['status', 'help', 'pad', 'stage', 'canvas'].map((name) =>
    byId(`ball-${name}`),
  );
  let answer: RollAnswer | undefined;
  let analysis: AnalyzeRollAnswer | undefined;
  let shown = 0;
  let aside = false;

  const trail = new Trail(() => editor.draw());
  const editor = new Editor(canvas as HTMLCanvasElement, {
    letters: 'AB',
    ruled: true,
    under(painter) {
      if (field(rules, 'stuck').checked) for (const stop of analysis?.stuck.cells ?? []) cross(painter, stop);
      painter.line(trail.soFar(), 'path', 0.12);
    },
    over(painter) {
      const ball = trail.soFar().at(-1);
      if (!ball) return;
      const letter = same(ball, editor.sketch.start) ? 'A' : same(ball, editor.sketch.end) ? 'B' : '';
      painter.mark(ball, 'disc', 'floor', 0.29);
      painter.mark(ball, 'disc', 'path', 0.25, letter);
    },
    changed() {
      trail.restart([]);
      solve();
    },
  });

  const solve = coalesced(async () => {
    const { sketch } = editor;
    const { stuck: _, ...chosen } = valuesOf(rules);
    const board = {
      rows: sketch.walls.length,
      cols: sketch.walls[0].length,
      start: sketch.start,
      end: sketch.end,
      ...chosen,
      walls: wallsOf(sketch),
    };
    const solving = api.json<RollAnswer>({ path: 'roll', body: { ...board, all: true }, cause: rules, aside });
    aside = false;
    [answer, analysis] = await Promise.all([
      solving,
      api.json<AnalyzeRollAnswer>({ path: 'roll/analyze?maxStuck=1600', body: board, cause: rules, aside: true }),
    ]);
    if (editor.locked && trail.stops.length > 1) return;
    show(0);
  });

  /** One of the shortest paths, or for a player, the ball at the start. */
  function show(index: number): void {
    const solutions = answer?.solutions ?? [];
    const trying = editor.locked;
    shown = (index + solutions.length) % solutions.length;
    const solution = solutions[shown];
    previous.hidden = next.hidden = trying;
    previous.disabled = next.disabled = solutions.length < 2;
    pad.hidden = !trying;
    replay.textContent = trying ? 'Start over' : 'Roll again';
    toggle.textContent = trying ? 'Show the solution' : 'Try it yourself';
    help.textContent = trying ? HELP.trying : HELP.editing;
    trail.restart([editor.sketch.start, ...(solution && !trying ? solution.moves.map(({ to }) => to) : [])]);

    if (!solution)
      status.textContent =
        answer?.reason === 'cannot_stop' ? "The ball can cross B, but can't stop on it" : 'No path exists';
    else if (trying) status.textContent = `It can be done in ${counted(analysis?.rolls ?? 0, 'roll')}`;
    else
      status.textContent = `Shortest path ${shown + 1} of ${answer?.solutionCount}: ${counted(solution.rolls, 'roll')}, distance ${solution.distance}`;
  }

  function roll(heading: Heading): void {
    const from = trail.stops[trail.stops.length - 1];
    if (same(from, editor.sketch.end)) return;
    const { arrival, edge } = valuesOf(rules);
    const to = rollFrom(from, heading, editor.sketch, { arrival, edge } as Rules);
    if (!to) status.textContent = 'That roll would leave the board';
    if (!to || same(to, from)) return;
    trail.extend(to);
    const rolls = trail.stops.length - 1;
    const best = rolls === analysis?.rolls ? 'the fewest possible!' : `but ${analysis?.rolls} would do`;
    const isStuck = analysis?.stuck.cells.some((stop) => same(stop, to));
    status.textContent = same(to, editor.sketch.end)
      ? `Solved in ${counted(rolls, 'roll')}, ${best}`
      : counted(rolls, 'roll') + (isStuck ? ', and stuck: start over' : '');
  }

  function setTrying(trying: boolean): void {
    editor.locked = trying;
    show(0);
    if (trying) canvas.focus();
  }

  onSubmit(generator, async () => {
    const { arrival, edge } = valuesOf(rules);
    const made = await api.json<GenerateRollAnswer>({
      path: 'roll/generate',
      body: { ...valuesOf(generator), arrival, edge },
      cause: generator,
    });
    if (!made) return;
    editor.sketch = sketchOf(made.rows, made.cols, made, (row, col) =>
      made.walls.some((wall) => same(wall, [row, col])),
    );
    field(rules, 'metric').value = made.metric;
    [aside, editor.locked] = [true, false];
    await solve();
    setTrying(true);
  });
  byId('ball-clear').addEventListener('click', () => {
    for (const row of editor.sketch.walls) row.fill(false);
    editor.locked = false;
    solve();
  });
  rules.addEventListener('change', () => {
    trail.restart([editor.sketch.start]);
    solve();
  });
  previous.addEventListener('click', () => show(shown - 1));
  next.addEventListener('click', () => show(shown + 1));
  replay.addEventListener('click', () => show(shown));
  toggle.addEventListener('click', () => setTrying(!editor.locked));
  onPad(pad, roll);
  stage.addEventListener('keydown', (event) => {
    const heading = arrowOf(event);
    if (!editor.locked || !heading) return;
    event.preventDefault();
    roll(heading);
  });

  editor.sketch = sketchOf(
    FIRST_BOARD.length,
    FIRST_BOARD[0].length,
    FIRST_ENDS,
    (row, col) => FIRST_BOARD[row][col] === '#',
  );
  solve();
}

function cross(painter: Painter, [row, col]: Point): void {
  for (const lean of [-0.16, 0.16])
    painter.line(
      [
        [row - 0.16, col - lean],
        [row + 0.16, col + lean],
      ],
      'end',
      0.07,
    );
}
