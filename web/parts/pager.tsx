import type { JSX } from 'preact';
import { numeral } from '../../src/core/wording.ts';

interface Props {
  /** As in "Maze". */
  noun: string;
  index: number;
  count: number;
  onTurn(index: number): void;
}

export function Pager({ noun, index, count, onTurn }: Props): JSX.Element | null {
  if (count < 2) return null;
  return (
    <span class="pager">
      <button
        type="button"
        aria-label={`Previous ${noun.toLowerCase()}`}
        onClick={() => onTurn((index + count - 1) % count)}
      >
        ‹
      </button>
      <label>
        {noun}
        <input
          type="number"
          required
          min={1}
          max={count}
          value={index + 1}
          onInput={({ currentTarget }) => currentTarget.validity.valid && onTurn(currentTarget.valueAsNumber - 1)}
          onBlur={({ currentTarget }) => (currentTarget.valueAsNumber = index + 1)}
        />
        of {numeral(count)}
      </label>
      <button type="button" aria-label={`Next ${noun.toLowerCase()}`} onClick={() => onTurn((index + 1) % count)}>
        ›
      </button>
    </span>
  );
}
