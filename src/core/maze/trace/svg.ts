// A maze's search as layers of a picture that plays.
import { INK, round, textAt, type Write } from '../../draw/svg.ts';
import { Timeline } from '../../draw/timeline.ts';
import type { Point } from '../../grid/grid.ts';
import { groupsOf } from '../../groups.ts';
import { secondsFor } from '../../trace/film.ts';
import type { Placing } from '../thin-walls.ts';
import type { Replay, Visit } from './replay.ts';

/** A browser slows down with the number of animations, so a longer search shows several steps in each frame. */
const MOST_FRAMES = 400;

type Playing = [attributes: string, content: string];

export class SearchAnimation {
  readonly timeline: Timeline;
  readonly #replay: Replay;
  readonly #stepsPerFrame: number;
  /** The frame of this number is the answer. */
  readonly #frames: number;

  constructor(replay: Replay) {
    const { trace } = replay;
    this.timeline = new Timeline(secondsFor(trace.length), String(trace));
    this.#replay = replay;
    this.#stepsPerFrame = Math.ceil(trace.length / MOST_FRAMES);
    this.#frames = Math.ceil(trace.length / this.#stepsPerFrame);
  }

  /** In units of a cell: what has been given up, the recursion's stack, and where the search stands. */
  writeSearch({ x, y }: Placing, width: number, write: Write): void {
    const { visits, backtracks, trace } = this.#replay;
    const frameOf = (step: number): number => Math.min(Math.ceil(step / this.#stepsPerFrame), this.#frames);
    const place = ([row, col]: Point): string => `${x(col)} ${y(row)}`;
    const strokesOf = (some: Visit[]): string =>
      some.map(({ from, at }) => `M${place(from)}${from === at ? 'h0' : `L${place(at)}`}`).join('');
    function writeLayer(colour: string, thickness: number, paths: Playing[]): void {
      write(`<g fill="none" stroke="${colour}" stroke-width="${round(thickness)}" stroke-linecap="round">\n`);
      for (const [attributes, strokes] of paths) write(`<path ${attributes} d="${strokes}"/>\n`);
      write('</g>');
    }

    // Visits that come and go in the same frames share one element.
    const tried = groupsOf(
      visits.filter(({ left }) => left < Infinity),
      ({ left }) => frameOf(left),
    ).map((group): Playing => [this.timeline.after(frameOf(group[0].left) / this.#frames), strokesOf(group)]);
    const seenOnStack = visits.filter(({ entered, left }) => backtracks && frameOf(entered) < frameOf(left));
    const stack = groupsOf(seenOnStack, ({ entered, left }) => `${frameOf(entered)} ${frameOf(left)}`).map(
      (group): Playing => [this.#during(frameOf(group[0].entered), frameOf(group[0].left)), strokesOf(group)],
    );
    writeLayer(INK.tried, (backtracks ? 0.6 : 0.95) * width, tried);
    writeLayer(INK.sky, width, stack);
    writeLayer(
      INK.start,
      1.7 * width,
      this.#eachFrame((step) => `M${place(trace[step])}h0`),
    );
  }

  writeCaptions(x: number, y: number, write: Write): void {
    for (const [attributes, text] of this.#eachFrame((step) => textAt(x, y, this.#replay.captionAt(step))))
      write(`<g ${attributes}>${text}</g>`);
  }

  #during(from: number, to: number): string {
    return this.timeline.during(from / this.#frames, to / this.#frames);
  }

  #eachFrame(contentAt: (step: number) => string): Playing[] {
    return Array.from({ length: this.#frames }, (_, frame) => [
      this.#during(frame, frame + 1),
      contentAt(frame * this.#stepsPerFrame),
    ]);
  }
}
