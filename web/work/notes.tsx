// What stands under the headline of the Maze and the Ball view.
import type { ComponentChildren, JSX } from 'preact';
import { mention, setting, typed } from '../../schemas/labels.ts';
import { type Reading, readAs } from '../../src/core/read/reading.ts';
import { LinkBox } from '../parts/take-away.tsx';
import type { Settings, Trouble } from '../server/call.ts';
import { MendButton } from './bring.tsx';
import { type Bench, changed } from './desk.ts';
import { type Work, withEdit, withOptions } from './work.ts';

interface Props {
  bench: Bench;
  index: number;
  /** The options that were sent. */
  sent?: Settings;
  reading?: Reading;
  children?: ComponentChildren;
}

/** They have fields that are never folded away. */
const ALWAYS_IN_SIGHT = ['algorithm', 'diagonal', 'wallTone', 'metric', 'arrival', 'edge'];

function editing({ update }: Bench, edit: (work: Work) => Work): () => void {
  return () => update((desk) => changed(desk, edit(desk.work)));
}

export function Notice({ bench: { desk, update, isKept } }: { bench: Bench }): JSX.Element {
  return (
    <>
      {desk.notice && <b>{desk.notice}</b>}
      {desk.link && (
        <LinkBox label="The link" link={desk.link}>
          <button
            type="button"
            aria-label="Hide the link"
            onClick={() => update((now) => ({ ...now, link: undefined, notice: undefined }))}
          >
            ×
          </button>
        </LinkBox>
      )}
      {!isKept && <b>This browser can't keep all this through a reload.</b>}
    </>
  );
}

export function Notes({ bench, index, sent = {}, reading, children }: Props): JSX.Element {
  const { source, options, edits } = bench.desk.work;

  return (
    <>
      <Notice bench={bench} />
      {source.kind === 'file' && <span class="clipped">{source.name}</span>}
      {children}
      {reading && <span>{readAs(reading)}</span>}
      {edits[index] && source.kind !== 'made' && (
        <button type="button" onClick={editing(bench, (now) => withEdit(now, index, undefined))}>
          Restore the original
        </button>
      )}
      {Object.keys(options)
        .filter((name) => name in sent && !ALWAYS_IN_SIGHT.includes(name))
        .map((name) => (
          <button
            type="button"
            key={name}
            class="clipped"
            aria-label={`Unset ${setting(name, options[name])}`}
            onClick={editing(bench, (now) => withOptions(now, { [name]: '' }))}
          >
            × {setting(name, options[name])}
          </button>
        ))}
    </>
  );
}

interface CureProps {
  bench: Bench;
  trouble?: Trouble;
  /** Whether the other view can read what this one refuses. */
  suitsOther: boolean;
}

/** A refusal's fix, as a button. */
function Fix({ bench, trouble, suitsOther }: CureProps): JSX.Element | null {
  const { options, operation } = trouble?.fix ?? {};
  const changes = Object.entries(options ?? {});
  if (changes.length > 0) {
    const settings = Object.fromEntries(changes.map(([name, value]) => [name, typed(value)]));
    return (
      <button type="button" class="main clipped" onClick={editing(bench, (work) => withOptions(work, settings))}>
        Use {changes.map(([name, value]) => mention(name, value)).join(' and ')}
      </button>
    );
  }
  const isAmongChoices = trouble?.choices?.some((choice) => choice.operation);
  if (!operation && !(trouble && suitsOther && !isAmongChoices)) return null;
  return (
    <button type="button" class={operation && 'main'} onClick={() => bench.handOver()}>
      Open it in the {bench.job === 'maze' ? 'Ball' : 'Maze'} view
    </button>
  );
}

export function Cures(props: CureProps): JSX.Element {
  const { bench, trouble } = props;
  return (
    <>
      <Fix {...props} /> {trouble?.line && <MendButton bench={bench} line={trouble.line} />}
    </>
  );
}
