// The forms beside the board.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { numeral } from '../../src/core/wording.ts';
import { generateRoll } from '../../src/index.ts';
import { cleared, MOST_CELLS_EDITED, resized, type Sketch, sizeOf } from '../board/sketch.ts';
import { Card, Check, Choice, Fold, type Form, Input } from '../parts/fields.tsx';
import { revealStage } from '../parts/stage.tsx';
import type { Settings } from '../server/call.ts';
import { Bring, optionsForm } from '../work/bring.tsx';
import type { Bench } from '../work/desk.ts';
import { PrintFields } from '../work/print.tsx';
import type { Welcome } from '../work/use-desk.ts';
import { type Making, madeSource } from '../work/use-making.ts';
import { only, workOn } from '../work/work.ts';
import { SOLID } from './read.ts';
import type { ShownBall } from './use-ball.ts';

interface Props {
  bench: Bench;
  shown: ShownBall;
  making: Making;
  /** Undefined if the board can't be edited. */
  change?(edit: (sketch: Sketch) => Sketch): void;
}

const GENERATOR = ['rows', 'cols', 'minRolls', 'maxRolls', 'sandCount', 'holeCount', 'fair', 'seed'];
const FIRST = { rows: '10', cols: '14', minRolls: '8' };
const NO_SUCH_SIZE = `Not resized: a board that is edited here has whole sides, and 2 to ${numeral(MOST_CELLS_EDITED)} cells.`;

export const BALL_WELCOME: Welcome = {
  job: 'ball',
  work: () =>
    workOn(
      madeSource(
        'roll/generate',
        { ...FIRST, maxRolls: '8' },
        generateRoll({ rows: 10, cols: 14, minRolls: 8, maxRolls: 8, seed: 320 }),
      ),
    ),
  controls: { minRolls: FIRST.minRolls, fair: 'true', stuck: 'true' },
};

/** Rows and Columns show the size of the board, until someone types another for that board. */
function useSizeForm(form: Form, { boards, index, drawn }: ShownBall): Form {
  const { rows, cols } = drawn ? sizeOf(drawn.sketch) : FIRST;
  const board = useMemo(() => ({ rows: String(rows), cols: String(cols) }), [boards, index, rows, cols]);
  const [typed, setTyped] = useState({ board, size: board });
  const size = typed.board === board ? typed.size : board;
  function set(changes: Settings): void {
    setTyped({ board, size: { ...size, ...changes } });
    // It calls off a refusal of the size as it was.
    form.set({});
  }
  return { ...form, values: size, set };
}

export function BallForms({ bench, shown, making: { form, make }, change }: Props): JSX.Element {
  const options = optionsForm(bench, shown.solving.reply.trouble, { ...shown.board?.rules });
  const size = useSizeForm(form, shown);
  const values: Settings = { ...form.values, ...size.values };

  function generate(): void {
    const { arrival = '', edge = '' } = options.values;
    const settings = { ...only(values, (name) => GENERATOR.includes(name)), arrival, edge };
    // Or the first arrow key, meant for the ball, would change a number.
    if (document.activeElement instanceof HTMLInputElement)
      document.getElementById('ball-canvas')?.focus({ preventScroll: true });
    if (Number(values.count) > 1) make('roll/pack', { count: values.count, ...settings });
    else make('roll/generate', settings);
  }
  function edit(redraw: (sketch: Sketch) => Sketch): void {
    change?.(redraw);
    revealStage();
  }
  function resize(): void {
    const [rows, cols] = [Number(values.rows), Number(values.cols)];
    const areWhole = [rows, cols].every((side) => Number.isInteger(side) && side > 0);
    if (areWhole && rows * cols >= 2 && rows * cols <= MOST_CELLS_EDITED)
      edit((sketch) => resized(sketch, { rows, cols }, SOLID));
    else bench.update((desk) => ({ ...desk, notice: NO_SUCH_SIZE }));
  }

  return (
    <div class="side">
      <Card id="ball-rules" title="Rules">
        <Choice form={options} name="metric" />
        <Choice form={options} name="arrival" />
        <Choice form={options} name="edge" />
        <Check form={form} name="stuck" label="Stuck stops (×)" />
      </Card>
      <Card id="ball-generate" title="Make a puzzle" onSubmit={generate} refusal={form.trouble}>
        <div class="fields wide thirds">
          <Input form={size} name="rows" least={2} onEnter={change && resize} />
          <Input form={size} name="cols" least={2} onEnter={change && resize} />
          <Input form={form} name="minRolls" least={1} example="6" />
        </div>
        <Fold title="Sand, holes and packs" isNeeded={form.trouble?.isRefusal}>
          <Input form={form} name="sandCount" least={0} example="0" />
          <Input form={form} name="holeCount" least={0} example="0" />
          <Input form={form} name="count" least={1} example="1" />
          <Input form={form} name="maxRolls" least={1} example="any" />
          <Input form={form} name="seed" example="random" />
          <Check form={form} name="fair" />
          <PrintFields form={form} />
        </Fold>
        <button type="submit" class="main wide">
          Generate and try
        </button>
        <button type="button" disabled={!change} onClick={resize}>
          Resize the board
        </button>
        <button type="button" disabled={!change} onClick={() => edit(cleared)}>
          Clear the board
        </button>
      </Card>
      <Bring
        bench={bench}
        welcome={BALL_WELCOME}
        noun="board"
        example={'A--#-\n--~--\n--B-O'}
        form={options}
        isRead={shown.board !== undefined}
      >
        <Input form={options} name="sandChars" example="~" />
        <Input form={options} name="holeChars" example="O" />
      </Bring>
    </div>
  );
}
