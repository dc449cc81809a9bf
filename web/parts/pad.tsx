import type { JSX } from 'preact';
import { HEADING_NAMES, type Heading } from '../../src/core/grid/points.ts';

interface Props {
  id: string;
  /** The ways that look open. The others can still be pressed, to hear why not. */
  open?: Heading[];
  isAiming?: boolean;
  go(heading: Heading): void;
}

const ARROWS = { W: '←', N: '↑', S: '↓', E: '→' };

export function Pad({ id, open, isAiming, go }: Props): JSX.Element {
  return (
    <span class={isAiming ? 'pad aiming' : 'pad'} id={`${id}-pad`}>
      {(Object.keys(ARROWS) as Heading[]).map((heading) => (
        <button
          type="button"
          key={heading}
          value={heading}
          aria-label={`${isAiming ? 'Shoot' : 'Go'} ${HEADING_NAMES[heading]}`}
          class={open?.includes(heading) === false ? 'shut' : undefined}
          onClick={() => go(heading)}
        >
          {ARROWS[heading]}
        </button>
      ))}
    </span>
  );
}
