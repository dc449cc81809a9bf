// The buttons that the Maze and the Ball view both have.
import type { JSX } from 'preact';
import { copy } from '../parts/take-away.tsx';
import { useKeys } from '../parts/use-listener.ts';
import { type Bench, redone, undone, withControls } from './desk.ts';
import { linkTo } from './link.ts';

export function UndoButtons({ bench: { desk, update } }: { bench: Bench }): JSX.Element {
  useKeys(
    ({ key, shiftKey }) => {
      if (/^[yz]$/i.test(key)) update(shiftKey || /y/i.test(key) ? redone : undone);
      return /^[yz]$/i.test(key);
    },
    { withControl: true },
  );
  return (
    <span class="joined">
      <button type="button" aria-disabled={desk.past.length === 0} onClick={() => update(undone)}>
        Undo
      </button>
      {desk.future.length > 0 && (
        <button type="button" aria-label="Redo" title="Redo" onClick={() => update(redone)}>
          ↷
        </button>
      )}
    </span>
  );
}

export function TextButton({
  bench: { update },
  label,
  isShown,
}: {
  bench: Bench;
  label: string;
  isShown: boolean;
}): JSX.Element {
  return (
    <button
      type="button"
      class="quiet"
      onClick={() => update((desk) => withControls(desk, { text: isShown ? '' : 'true' }))}
    >
      {isShown ? 'Back to the picture' : label}
    </button>
  );
}

export function ShareButton({ bench: { job, desk, update } }: { bench: Bench }): JSX.Element {
  async function share(): Promise<void> {
    const link = linkTo(job, desk.work);
    const isCopied = link !== undefined && (await copy(link));
    const said = [isCopied && 'Link copied.', job === 'ball' && 'It opens with the solution hidden.'];
    const notice = link ? said.filter(Boolean).join(' ') : 'This is too large for a link. Send the file instead.';
    update((now) => (now.work === desk.work ? { ...now, link, notice, making: undefined } : now));
  }
  return (
    <button type="button" class="quiet" onClick={share}>
      Share
    </button>
  );
}
