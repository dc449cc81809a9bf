const MOST_RUNS = 200;
const ENOUGH_MS = 1200;
const TURN_MS = 30;

export interface Timed<Result> {
  ms: number;
  result: Result;
}

/** The fastest of as many runs as begin within 1.2 s, up to 200; slow work gets three if they begin within 5 s. Every side is measured this way. */
export async function timed<Result>(work: () => Result | Promise<Result>): Promise<Timed<Result>> {
  globalThis.gc?.();
  const began = performance.now();
  let best: Timed<Result> | undefined;
  for (let run = 0; !best || (run < MOST_RUNS && performance.now() - began < ENOUGH_MS * (run < 3 ? 4 : 1)); run++) {
    const from = performance.now();
    const result = await work();
    const ms = performance.now() - from;
    if (!best || ms < best.ms) best = { ms, result };
  }
  return best;
}

/**
 * The sides take turns, each with the fastest of its runs in a turn. It returns the round in which the ratio of the first two
 * is the median, so that a machine whose speed comes and goes treats them alike.
 */
export function raced<Result>(sides: (() => Result)[]): Timed<Result>[] {
  globalThis.gc?.();
  const rounds: Timed<Result>[][] = [];
  for (const began = performance.now(); rounds.length < 3 || performance.now() - began < ENOUGH_MS; )
    rounds.push(sides.map(turnOf));
  const rank = ([first, second]: Timed<Result>[]): number => first.ms / (second?.ms ?? 1);
  return rounds.sort((a, b) => rank(a) - rank(b))[rounds.length >> 1];
}

function turnOf<Result>(work: () => Result): Timed<Result> {
  let best: Timed<Result> | undefined;
  for (const began = performance.now(); !best || performance.now() - began < TURN_MS; ) {
    const from = performance.now();
    const result = work();
    const ms = performance.now() - from;
    if (!best || ms < best.ms) best = { ms, result };
  }
  return best;
}

export const times = (ratio: number): string => `${figure(ratio)}×`;

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
}

export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en-US', { maximumFractionDigits: 4 });
}

export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const cells = [header, ...rows].map((row) => row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)));
  const widths = header.map((_, col) => Math.max(3, ...cells.map((row) => (row[col] ?? '').length)));
  cells.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  console.log(`\n### ${title}\n`);
  for (const row of cells) console.log(`| ${widths.map((width, col) => (row[col] ?? '').padEnd(width)).join(' | ')} |`);
}

/** Published costs may have only six digits. */
export function mustAgree(what: string, ours: number[], theirs: number[]): void {
  const at = ours.findIndex((cost, i) => !(Math.abs(cost - theirs[i]) <= Math.max(0.001, cost * 5e-6)));
  if (at >= 0 || ours.length !== theirs.length)
    throw new Error(`${what}: query ${at} costs ${ours[at]} here and ${theirs[at]} there`);
}
