// A press often moves the buttons, or takes its own away. The second press of a double one must not land on what took its place.
import { useLayoutEffect } from 'preact/hooks';

const DOUBLE_PRESS_MS = 400;

interface Press {
  button: HTMLButtonElement;
  box: DOMRect;
  time: number;
}

function isStray(event: MouseEvent, { button, box, time }: Press): boolean {
  // A browser counts a mouse's clicks, but not a finger's taps, nor a pointer going down.
  const isCounted = event.type === 'click' && !matchMedia('(pointer: coarse)').matches;
  const isSecond = isCounted ? event.detail > 1 : event.timeStamp - time < DOUBLE_PRESS_MS;
  const { clientX: x, clientY: y } = event;
  const isInPlace = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  return isSecond && isInPlace && !button.contains(event.target as Node);
}

export function useDoublePresses(): void {
  useLayoutEffect(() => {
    let first: Press | undefined;
    function hear(event: MouseEvent): void {
      const isClick = event.type === 'click';
      if (first && isStray(event, first)) {
        event.stopPropagation();
        event.preventDefault();
        // It was meant for the first button, if that has only moved.
        if (isClick && first.button.isConnected) first.button.click();
      } else if (isClick && event.isTrusted) {
        const button = (event.target as Element).closest('button');
        first = button ? { button, box: button.getBoundingClientRect(), time: event.timeStamp } : undefined;
      }
    }
    const leaving = new AbortController();
    for (const type of ['pointerdown', 'click'] as const)
      addEventListener(type, hear, { capture: true, signal: leaving.signal });
    return () => leaving.abort();
  }, []);
}
