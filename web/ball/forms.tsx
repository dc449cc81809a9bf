// The forms beside the board.
import type { JSX } from 'preact';
import { generateRoll } from '../../src/library/solvers.ts';
import { cleared, resized, type Sketch } from '../board/sketch.ts';
import { Card, Check, Choice, Fold, Input } from '../parts/fields.tsx';
import { revealStage } from '../parts/stage.tsx';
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
  controls: { ...FIRST, fair: 'true', stuck: 'true' },
};

export function BallForms({ bench, shown, making: { form, make }, change }: Props): JSX.Element {
  const options = optionsForm(bench, shown.solving.reply.trouble, shown.read?.rules);
  const { values } = form;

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
  function resize({ currentTarget }: { currentTarget: HTMLButtonElement }): void {
    const fields = [...(currentTarget.form?.querySelectorAll<HTMLInputElement>('[name=rows], [name=cols]') ?? [])];
    if (fields.every((field) => field.reportValidity()))
      edit((sketch) => resized(sketch, { rows: Number(values.rows), cols: Number(values.cols) }, SOLID));
  }

  return (
    <div class="side">
      <Card id="ball-rules" title="Rules">
        <Choice form={options} name="metric" />
        <Choice form={options} name="arrival" />
        <Choice form={options} name="edge" />
        <Check form={form} name="stuck" label="Stuck stops (×)" />
      </Card>
      <Card id="ball-generate" title="Make a puzzle" onSubmit={generate}>
        <div class="fields wide thirds">
          <Input form={form} name="rows" range={[2, 200]} />
          <Input form={form} name="cols" range={[2, 200]} />
          <Input form={form} name="minRolls" range={[1, 999]} example="6" />
        </div>
        <Fold title="Sand, holes and packs" isNeeded={form.trouble?.isRefusal}>
          <Input form={form} name="sandCount" range={[0, 999]} example="0" />
          <Input form={form} name="holeCount" range={[0, 999]} example="0" />
          <Input form={form} name="count" range={[1, 100]} example="1" />
          <Input form={form} name="maxRolls" range={[1, 999]} example="any" />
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
      <Bring bench={bench} welcome={BALL_WELCOME} noun="board" example={'A--#-\n--~--\n--B-O'} form={options}>
        <Input form={options} name="sandChars" example="~" />
        <Input form={options} name="holeChars" example="O" />
      </Bring>
    </div>
  );
}
