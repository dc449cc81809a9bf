// A maze's trace, played back. The picture, the terminal and the playground all show a search from this.
import type { Point } from '../../grid/grid.ts';
import { same } from '../../grid/points.ts';
import { invalid } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { numeral } from '../../wording.ts';

/** The time that a search spends on one cell, in steps of its trace. */
export interface Visit {
  at: Point;
  /** The cell that backtracking came from; otherwise, and at the start, the cell itself. */
  from: Point;
  entered: number;
  /** When the search gave it up, or moved on from it. Infinity if it never did. */
  left: number;
}

export class Replay {
  readonly trace: Point[];
  /** Otherwise it is Dijkstra's algorithm. */
  readonly backtracks: boolean;
  /** In the order of entering. */
  readonly visits: Visit[] = [];
  /** By step: how many calls of the recursion have yet to return. */
  readonly depths: number[] = [];

  /** Takes a result's `trace`, its answer's `algorithm`, and its `found`. */
  constructor(trace: Point[], algorithm: 'dfs' | 'shortest', isFound: boolean) {
    if (!Array.isArray(trace))
      throw invalid(say`there is no trace to replay; ask for one with ${option('trace', true)}`);
    this.trace = trace;
    this.backtracks = algorithm === 'dfs';
    const stack: Visit[] = [];
    const leave = (step: number): void => {
      const visit = stack.pop();
      if (visit) visit.left = step;
    };
    trace.forEach((at, step) => {
      const isBack = same(at, stack.at(-2)?.at);
      if (isBack || !this.backtracks) leave(step);
      if (!isBack) {
        const visit = { at, from: stack.at(-1)?.at ?? at, entered: step, left: Infinity };
        stack.push(visit);
        this.visits.push(visit);
      }
      this.depths.push(stack.length);
    });
    if (!isFound) leave(trace.length);
  }

  /** `active` is the recursion's stack from the start, or the one cell that Dijkstra's algorithm is settling. */
  stateAt(step: number): { active: Visit[]; tried: Visit[] } {
    return {
      active: this.visits.filter(({ entered, left }) => entered <= step && step < left),
      tried: this.visits.filter(({ left }) => left <= step),
    };
  }

  captionAt(step: number): string {
    const { trace, depths } = this;
    if (!this.backtracks) return `Settled ${numeral(step + 1)} of ${numeral(trace.length)}`;
    const way = step === 0 ? 'start' : depths[step] < depths[step - 1] ? 'back' : 'forward';
    return `Depth ${numeral(depths[step])}, step ${numeral(step)} of ${numeral(trace.length - 1)}: ${way}`;
  }

  get deepest(): number {
    return this.depths.reduce((most, depth) => Math.max(most, depth), 0);
  }
}
