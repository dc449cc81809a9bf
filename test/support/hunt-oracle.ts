// The hunt, written again as plainly as it can be, from the manual. It knows a dungeon only by its map.
const STEPS = { N: [-1, 0], S: [1, 0], E: [0, 1], W: [0, -1] };
const BACK = { N: 'S', S: 'N', E: 'W', W: 'E' };

export function plainDungeon(cells) {
  const [rows, cols] = [cells.length, cells[0].length];
  const rooms = cells.flatMap((line, row) => line.map((cell, col) => ({ ...structuredClone(cell), at: [row, col] })));
  const roomAt = ([row, col]) => rooms[row * cols + col];
  const beyond = ({ at }, way) =>
    roomAt([(at[0] + STEPS[way][0] + rows) % rows, (at[1] + STEPS[way][1] + cols) % cols]);
  function distancesFrom(from) {
    const found = new Map([[from, 0]]);
    for (const [room, distance] of found)
      for (const way of room.exits) if (!found.has(beyond(room, way))) found.set(beyond(room, way), distance + 1);
    return found;
  }
  return { rooms, roomAt, beyond, distancesFrom };
}

/** `first` is the state at turn 0. Whether a wounded monster kills is chance, so `move` is told. */
export function plainHunt(cells, first) {
  const { rooms, roomAt, beyond, distancesFrom } = plainDungeon(cells);
  const gems = { ...first.player.treasure };
  let here = roomAt(first.start);
  let [status, turn, arrows, kills] = ['playing', 0, first.player.arrows, 0];

  function smell() {
    const away = [...distancesFrom(here)].filter(([room]) => room.monster).map(([, distance]) => distance);
    if (away.some((distance) => distance <= 1) || away.filter((distance) => distance <= 2).length >= 2) return 'strong';
    return away.includes(2) ? 'faint' : 'none';
  }

  function state(arrowsFound = 0) {
    const score =
      10 * gems.diamonds + 5 * gems.rubies + 2 * gems.sapphires + 25 * kills + (status === 'won' ? 100 : 0) - turn;
    return {
      status,
      turn,
      score,
      player: { at: here.at, treasure: gems, arrows, kills },
      location: { smell: smell(), arrowsFound },
    };
  }

  function fly(room, way, distance) {
    const next = beyond(room, way);
    if (next.kind === 'tunnel')
      return fly(
        next,
        next.exits.find((exit) => exit !== BACK[way]),
        distance,
      );
    if (distance === 1) return next;
    return next.exits.includes(way) ? fly(next, way, distance - 1) : undefined;
  }

  return {
    rooms,
    monsterBeyond: (way) => here.exits.includes(way) && beyond(here, way).monster,
    move(way, isUnlucky) {
      if (!here.exits.includes(way)) return { code: 'blocked' };
      turn++;
      here = beyond(here, way);
      if (here.monster === 'unhurt' || (here.monster === 'wounded' && isUnlucky)) {
        status = 'dead';
        return state();
      }
      const found = here.arrows;
      arrows += found;
      here.arrows = 0;
      for (const gem in gems) [gems[gem], here.treasure[gem]] = [gems[gem] + here.treasure[gem], 0];
      if (first.settings.mode === 'quest' && here === roomAt(first.end)) status = 'won';
      return state(found);
    },
    shoot(way, distance) {
      if (arrows === 0) return { code: 'no_arrows' };
      if (!here.exits.includes(way)) return { code: 'blocked' };
      turn++;
      arrows--;
      const cave = fly(here, way, distance);
      const shot = { unhurt: 'wounded', wounded: 'killed' }[cave?.monster] ?? 'missed';
      if (cave?.monster) cave.monster = shot === 'wounded' ? 'wounded' : null;
      if (shot === 'killed') kills++;
      return { ...state(), shot };
    },
  };
}
