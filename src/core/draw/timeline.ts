// Makes a picture play, by CSS alone, so that it also plays in an <img>. Each element is written as it is in the last
// frame. So that frame is what a viewer gets who has asked for reduced motion, and so does a program that plays nothing.
import { seededRandom } from '../grid/random.ts';
import type { Write } from './svg.ts';

/** On the first frame, and on the last, before it plays again. */
const [PAUSE_BEFORE_S, PAUSE_AFTER_S] = [0.5, 3];

/** A moment is a share of the action, from 0 to 1. Each method but `style` gives the attributes for one element. */
export class Timeline {
  readonly #seconds: number;
  readonly #name: string;
  readonly #keyframes: string[] = [];

  /** Pictures that are pasted into one page share their styles, so the names of these come from `content`. */
  constructor(seconds: number, content: string) {
    this.#seconds = seconds;
    this.#name = `m${seededRandom(content)
      .below(2 ** 30)
      .toString(36)}`;
  }

  /** Seen only between two moments. */
  during(from: number, to: number): string {
    const begins = from === 0 ? '0%' : this.#percent(from);
    return `visibility="hidden" ${this.#playing(`${begins}{visibility:visible}${this.#percent(to)}{visibility:hidden}`)}`;
  }

  /** Seen from this moment on. */
  after(from: number): string {
    return this.#playing(`0%{visibility:hidden}${this.#percent(from)}{visibility:visible}`);
  }

  /** A property goes evenly from each value to the next. */
  gliding(property: string, values: [moment: number, value: string][]): string {
    const frames = values.map(([moment, value], i) => {
      const when = `${i === 0 ? '0%,' : ''}${this.#percent(moment)}${i === values.length - 1 ? ',to' : ''}`;
      return `${when}{${property}:${value}}`;
    });
    return this.#playing(frames.join(''), ';animation-timing-function:linear');
  }

  /** To be written once, after all that plays. */
  style(): string {
    return (
      `<style>.${this.#name}{animation:${this.#whole()}s step-end infinite}\n` +
      `@media (prefers-reduced-motion:reduce){.${this.#name}{animation:none!important}}\n` +
      `${this.#keyframes.join('\n')}</style>\n`
    );
  }

  #playing(frames: string, more = ''): string {
    const name = `${this.#name}-${this.#keyframes.length}`;
    this.#keyframes.push(`@keyframes ${name}{${frames}}`);
    return `class="${this.#name}" style="animation-name:${name}${more}"`;
  }

  #whole(): number {
    return PAUSE_BEFORE_S + this.#seconds + PAUSE_AFTER_S;
  }

  #percent(moment: number): string {
    return `${Number(((100 * (PAUSE_BEFORE_S + moment * this.#seconds)) / this.#whole()).toFixed(3))}%`;
  }
}

/** What `draw` writes is seen only once the action is over. With no timeline it is simply written. */
export function writeAtTheEnd(timeline: Timeline | undefined, write: Write, draw: () => void): void {
  if (timeline) write(`<g ${timeline.after(1)}>`);
  draw();
  if (timeline) write('</g>');
}
