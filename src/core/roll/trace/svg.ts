// The ball as it rolls along its path, in a picture that plays.
import { INK, round, type Write } from '../../draw/svg.ts';
import { Timeline } from '../../draw/timeline.ts';
import { secondsFor } from '../../trace/film.ts';
import { REST } from './film.ts';

export class RollingAnimation {
  readonly timeline: Timeline;
  readonly #cell: number;
  /** When the ball reaches each stop, and when it leaves it. */
  readonly #rests: { moment: number; x: number; y: number; rolled: number }[];

  /** `stops` begins with the start, and is in pixels, as `cell` is. */
  constructor(stops: [x: number, y: number][], cell: number) {
    let rolled = 0;
    const rests = stops.flatMap(([x, y], i) => {
      const [fromX, fromY] = stops[Math.max(i - 1, 0)];
      rolled += Math.abs(x - fromX) + Math.abs(y - fromY);
      return [i, i + 1].map((rested) => ({ step: rolled / cell + rested * REST, x: round(x), y: round(y), rolled }));
    });
    const steps = rests[rests.length - 1].step;
    this.timeline = new Timeline(secondsFor(steps), String(stops));
    this.#cell = cell;
    this.#rests = rests.map(({ step, ...rest }) => ({ ...rest, moment: step / steps }));
  }

  /** A dash as long as the whole path slides into it from the start. */
  writeTrail(write: Write): void {
    const rests = this.#rests;
    const length = round(rests[rests.length - 1].rolled);
    const growing = this.timeline.gliding(
      'stroke-dashoffset',
      rests.map(({ moment, rolled }) => [moment, `${round(length - rolled)}px`]),
    );
    const paint = `fill="none" stroke="${INK.sky}" stroke-width="${round(Math.max(0.14 * this.#cell, 2))}" stroke-linejoin="round"`;
    const points = rests.map(({ x, y }) => `${x},${y}`).join(' ');
    write(
      `<g ${this.timeline.during(0, 1)}><polyline ${growing} ${paint} stroke-dasharray="${length}" points="${points}"/></g>\n`,
    );
  }

  writeBall(radius: number, write: Write): void {
    const rolling = this.timeline.gliding(
      'transform',
      this.#rests.map(({ moment, x, y }) => [moment, `translate(${x}px,${y}px)`]),
    );
    const paint = `fill="${INK.gold}" stroke="${INK.text}" stroke-width="2"`;
    write(`<g ${this.timeline.during(0, 1)}><circle ${rolling} r="${round(radius)}" ${paint}/></g>\n`);
  }
}
