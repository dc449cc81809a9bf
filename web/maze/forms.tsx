// The forms beside the maze.
import type { JSX } from 'preact';
import { CHOICES } from '../../schemas/labels.ts';
import { generateMaze } from '../../src/index.ts';

import { Card, Check, Choice, FileButton, Fold, type Form, Input } from '../parts/fields.tsx';
import { revealAfterPaste, revealStage } from '../parts/stage.tsx';
import { save } from '../parts/take-away.tsx';
import { blobOf, type Settings } from '../server/call.ts';
import { Bring, optionsForm } from '../work/bring.tsx';
import { uploadOf } from '../work/content.ts';
import { type Bench, withControls } from '../work/desk.ts';
import { PrintFields } from '../work/print.tsx';
import type { Welcome } from '../work/use-desk.ts';
import { type Making, madeSource } from '../work/use-making.ts';
import { only, workOn } from '../work/work.ts';
import { textOfRule } from './edit.ts';
import { checkingOf, inputOf } from './use-check.ts';
import type { ShownMaze } from './use-maze.ts';

interface Props {
  bench: Bench;
  shown: ShownMaze;
}

const STYLES = { backtracker: 'Long corridors', kruskal: 'Kruskal', prim: 'Prim', wilson: 'Wilson', caves: 'Caves' };
const GENERATOR = [
  'rows',
  'cols',
  'algorithm',
  'loopPercent',
  'placeEnds',
  'count',
  'unsolvable',
  'difficulty',
  'seed',
];
const FIRST = { rows: '21', cols: '31', loopPercent: '5' };
const SWITCHES = ['diagonal', 'fewestTurns', 'closest', 'cutCorners'] as const;

export const MAZE_WELCOME: Welcome = {
  job: 'maze',
  work: () =>
    workOn(madeSource('maze/generate', FIRST, generateMaze({ rows: 21, cols: 31, loopPercent: 5, seed: 'welcome' }))),
  controls: FIRST,
};

function controlsForm({ desk, update }: Bench): Form {
  return { values: desk.controls, set: (changes) => update((now) => withControls(now, changes)) };
}

/** A box shows what is in force, whoever set it. */
function Rules({ bench, shown: { rules, reply, content, drawn } }: Props): JSX.Element {
  const inForce: Settings = Object.fromEntries(SWITCHES.map((name) => [name, textOfRule(rules[name])]));
  const form = optionsForm(bench, reply.trouble, inForce);
  const offFor = (name: string): string =>
    content.fields?.[name] !== undefined ||
    (name === 'diagonal' && drawn?.format === 'movingai') ||
    (name === 'diagonal' && !drawn)
      ? 'false'
      : '';
  const isChosen = 'algorithm' in bench.desk.work.options;
  const usual =
    rules.algorithm && !isChosen ? `Auto: ${rules.algorithm === 'dfs' ? 'backtracking' : 'shortest'}` : 'Auto';
  return (
    <Card id="maze-rules" title="Solve">
      {content.picture ? (
        <>
          <Choice form={form} name="wallTone" choices={{ '': 'Auto', ...CHOICES.wallTone }} />
          <p class="help wide">In a picture, the route keeps to the middle of the corridors.</p>
        </>
      ) : (
        <div class="fields wide uneven">
          <Choice form={form} name="algorithm" choices={{ '': usual, ...CHOICES.algorithm }} />
          <Check form={form} name="diagonal" off={offFor('diagonal')} />
          <Fold title="Terrain, turns and heat map">
            <Check form={controlsForm(bench)} name="heat" label="Heat map" />
            {SWITCHES.slice(1).map((name) => (
              <Check key={name} form={form} name={name} off={offFor(name)} />
            ))}
            <Input form={form} name="costs" example={textOfRule(rules.costs) || 'as in ~:5,^:3'} />
            <Input form={form} name="agentSize" least={1} example={textOfRule(rules.agentSize) || '1'} />
            <p class="help wide">To paint terrain, choose the tool “Mud” below the maze. Its character is ~.</p>
          </Fold>
        </div>
      )}
    </Card>
  );
}

function Generator({ making: { form, make } }: { making: Making }): JSX.Element {
  const generate = (): void =>
    make(
      'maze/generate',
      only(form.values, (name) => GENERATOR.includes(name)),
    );
  return (
    <Card id="maze-generate" title="Make one" onSubmit={generate} refusal={form.trouble}>
      <Input form={form} name="rows" least={1} />
      <Input form={form} name="cols" least={1} />
      <Fold title="Style, seed and sets" isNeeded={form.trouble?.isRefusal}>
        <Choice form={form} name="algorithm" label="Style" choices={STYLES} />
        <Input form={form} name="loopPercent" least={0} example="0" />
        <Choice form={form} name="placeEnds" />
        <Input form={form} name="seed" example="random" />
        <Input form={form} name="count" least={1} example="1" />
        <Input form={form} name="unsolvable" least={0} example="0" />
        <Choice form={form} name="difficulty" />
        <PrintFields form={form} />
      </Fold>
      <button type="submit" class="main wide">
        Generate
      </button>
    </Card>
  );
}

function Checking({ bench, shown }: Props): JSX.Element {
  const { desk, update } = bench;
  const form = controlsForm(bench);
  const say = (notice: string): void => update((now) => ({ ...now, notice }));

  function open([file]: File[]): void {
    uploadOf(file).then(
      (upload) => form.set(checkingOf(upload)),
      () => say(`${file.name} can't be read.`),
    );
    revealStage();
  }
  function drop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    open([...event.dataTransfer.files]);
  }
  function checkAgain(): void {
    form.set({ checking: 'true' });
    revealStage();
  }
  function saveInput(): void {
    const input = inputOf(desk.work, shown);
    if (input) save(input.name, blobOf(input));
    else say("This can't be written in the assignment format.");
  }

  return (
    <div class="card" id="maze-check">
      <Fold title="Check a program's output" isNeeded={Boolean(form.values.output)}>
        <label class="wide">
          Paste what a program for the maze assignment printed
          <textarea
            rows={4}
            spellcheck={false}
            autocapitalize="off"
            wrap="off"
            value={form.values.output ?? ''}
            onInput={({ currentTarget }) => form.set({ output: currentTarget.value, outputName: '', checking: 'true' })}
            onDrop={drop}
            onPaste={revealAfterPaste}
          />
        </label>
        <div class="wide">
          <Check form={form} name="lenient" />
        </div>
        {form.values.output && !form.values.checking && (
          <button type="button" class="main wide" onClick={checkAgain}>
            Check it
          </button>
        )}
        <FileButton id="maze-output" text="Open the output" onFiles={open} />
        <button type="button" class="wide" onClick={saveInput}>
          Save the mazes as its input
        </button>
      </Fold>
    </div>
  );
}

export function MazeForms({ bench, shown, making }: Props & { making: Making }): JSX.Element {
  const form = optionsForm(bench, shown.reply.trouble);
  return (
    <div class="side">
      <Rules bench={bench} shown={shown} />
      <Generator making={making} />
      <Bring
        bench={bench}
        welcome={MAZE_WELCOME}
        noun="maze"
        example={'S.#..\n..#.#\n#...E'}
        form={form}
        isRead={shown.read !== undefined}
      >
        <Input form={form} name="targets" example="0,4 2,4" />
        <Choice form={form} name="coords" choices={{ '': CHOICES.coords.rowcol, colrow: CHOICES.coords.colrow }} />
      </Bring>
      <Checking bench={bench} shown={shown} />
    </div>
  );
}
