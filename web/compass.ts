export type Point = [row: number, col: number];
export type Heading = 'N' | 'S' | 'E' | 'W';

export const STEPS: Record<Heading, Point> = { N: [-1, 0], S: [1, 0], E: [0, 1], W: [0, -1] };
const ARROWS: Record<string, Heading> = { ArrowUp: 'N', ArrowDown: 'S', ArrowRight: 'E', ArrowLeft: 'W' };

export function same(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function stepped([row, col]: Point, heading: Heading): Point {
  return [row + STEPS[heading][0], col + STEPS[heading][1]];
}

export function arrowOf(event: KeyboardEvent): Heading | undefined {
  return event.altKey || event.ctrlKey || event.metaKey ? undefined : ARROWS[event.key];
}

/** The four buttons of a pad. */
export function onPad(pad: HTMLElement, go: (heading: Heading) => void): void {
  for (const button of pad.querySelectorAll('button'))
    button.addEventListener('click', () => go(button.value as Heading));
}
