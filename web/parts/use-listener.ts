import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const darkness = matchMedia('(prefers-color-scheme: dark)');
/** A pager's number lies on the stage, and leaves the arrows to the game there. */
const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=file], .pager *)';

/** The listener is always the latest render's. */
export function useListener<Heard extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: Heard) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (event: Event): void => latest.current(event as Heard);
    target.addEventListener(type, hear);
    return () => target.removeEventListener(type, hear);
  }, [target, type]);
}

/** Keys pressed anywhere but in a field that has a use for them. `act` returns whether it took the key. */
export function useKeys(act: (event: KeyboardEvent) => boolean, { withControl = false } = {}): void {
  useListener(window, 'keydown', (event: KeyboardEvent) => {
    const isMeant = !event.altKey && (event.ctrlKey || event.metaKey) === withControl;
    const isTaken = document.activeElement?.matches(withControl ? TEXT_FIELD : `${TEXT_FIELD}, select`);
    if (isMeant && !isTaken && act(event)) event.preventDefault();
  });
}

/** For what is painted, and so can't follow the style sheet by itself. */
export function useIsDark(): boolean {
  const [isDark, setDark] = useState(darkness.matches);
  useListener(darkness, 'change', () => setDark(darkness.matches));
  return isDark;
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
