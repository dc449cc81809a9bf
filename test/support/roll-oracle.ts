// A brute-force roller that shares nothing with the solver. It pushes the ball one cell at a time.
// A cell is 0 (open), 1 (a wall), '~' (sand) or 'O' (a hole).

const WAYS = { down: [1, 0], left: [0, -1], right: [0, 1], up: [-1, 0] };

export function rollsFrom({ grid, end, arrival, edge }, from) {
  if (String(from) === String(end)) return [];
  return Object.entries(WAYS).flatMap(([direction, [down, across]]) => {
    let [row, col] = from;
    let length = 0;
    while ([0, '~'].includes(grid[row + down]?.[col + across])) {
      [row, col, length] = [row + down, col + across, length + 1];
      if (arrival === 'pass' && row === end[0] && col === end[1]) return [{ direction, to: end, length }];
      if (grid[row][col] === '~') return [{ direction, to: [row, col], length }];
    }
    const beyond = grid[row + down]?.[col + across];
    const falls = beyond === 'O' || (edge === 'drop' && beyond === undefined);
    return length === 0 || falls ? [] : [{ direction, to: [row, col], length }];
  });
}

export function reachable(puzzle, from) {
  const stops = new Map([[String(from), from]]);
  for (const stop of stops.values()) for (const { to } of rollsFrom(puzzle, stop)) stops.set(String(to), to);
  return [...stops.values()];
}

export function stuckStops(puzzle) {
  const stuck = reachable(puzzle, puzzle.start).filter(
    (stop) => !reachable(puzzle, stop).map(String).includes(String(puzzle.end)),
  );
  return stuck.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** Every shortest solution, in alphabetical order. */
export function allShortest(puzzle, metric) {
  const price = (roll) => (metric === 'rolls' ? 1 : roll.length);
  const stops = reachable(puzzle, puzzle.start);
  const toEnd = { [puzzle.end]: 0 };
  for (let changed = true; changed; ) {
    changed = false;
    for (const stop of stops.toReversed()) {
      const least = Math.min(...rollsFrom(puzzle, stop).map((roll) => price(roll) + (toEnd[roll.to] ?? Infinity)));
      if (least < (toEnd[stop] ?? Infinity)) [toEnd[stop], changed] = [least, true];
    }
  }
  const from = (stop) =>
    toEnd[stop] === 0
      ? [[]]
      : rollsFrom(puzzle, stop)
          .filter((roll) => price(roll) + toEnd[roll.to] === toEnd[stop])
          .flatMap((roll) => from(roll.to).map((rest) => [roll, ...rest]));
  return from(puzzle.start).map((rolls) => ({
    distance: rolls.reduce((sum, { length }) => sum + length, 0),
    rolls: rolls.length,
    moves: rolls.map(({ direction, to }) => ({ direction, to })),
  }));
}
