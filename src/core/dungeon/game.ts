import { Problem } from '../problem.ts';
import { operation, raisedBy, say } from '../sentence.ts';
import { listed, numeral } from '../wording.ts';
import {
  bitsAt,
  COMPASS,
  HEADING_NAMES,
  type Heading,
  headingsOf,
  type Layout,
  neighbour,
  type Settings,
  type Treasure,
  treasureOf,
} from './dungeon.ts';

export type Command = Heading | 'Q';

/** The part of a game that never changes. */
export interface World {
  name: string;
  settings: Settings;
  layout: Layout;
}

/** The part that moves change. Its size doesn't grow with the game; the store keeps the list of moves. */
export interface Progress {
  status: 'playing' | 'won' | 'quit';
  turn: number;
  at: number;
  /** A "1" for each place that the player has been in, else a "0". Treasure is gone from those places. */
  visited: string;
  treasure: Treasure;
  /** What the latest move found, in the bits of Layout's `treasure`. */
  found: number;
}

export interface Game {
  world: World;
  progress: Progress;
}

export function newGame(world: World): Game {
  const { exits, start } = world.layout;
  const outside: Progress = {
    status: 'playing',
    turn: 0,
    at: start,
    visited: '0'.repeat(exits.length),
    treasure: treasureOf(0),
    found: 0,
  };
  return { world, progress: arrive(world, outside, start, 0) };
}

export function hasVisited({ visited }: Progress, place: number): boolean {
  return visited[place] === '1';
}

/** Makes the moves in order, stopping where the game ends. If one is refused, the whole request is. */
export function play({ world, progress }: Game, commands: readonly Command[], maxTurns: number): Progress {
  if (progress.status !== 'playing') {
    const how = progress.status === 'won' ? 'was won' : 'was quit';
    throw new Problem(
      'game_over',
      say`this game ${how} at turn ${progress.turn}; ${operation('createSession')} starts a new one`,
    );
  }
  let now = progress;
  for (let index = 0; index < commands.length && now.status === 'playing'; index++) {
    const command = commands[index];
    if (command === 'Q') return { ...now, status: 'quit', turn: now.turn + 1, found: 0 };
    if (now.turn >= maxTurns) {
      const limit = say`a game can last ${numeral(maxTurns)} moves ${raisedBy('maxTurns')}`;
      throw new Problem('turn_limit', say`${limit}, and this one is at turn ${progress.turn}; Q still ends it`, {
        index,
      });
    }
    const way = COMPASS.indexOf(command);
    const exits = bitsAt(world.layout.exits, now.at);
    if (!(exits & (1 << way))) {
      const hidden = world.settings.fog && !hasVisited(progress, now.at);
      throw blocked(command, hidden ? undefined : headingsOf(exits), index, commands.length);
    }
    now = arrive(world, now, neighbour(world.settings, now.at, way), now.turn + 1);
  }
  return now;
}

/** `exits` is undefined where the move would have been made from a place that fog still hides. */
function blocked(heading: Heading, exits: Heading[] | undefined, index: number, asked: number): Problem {
  const passage = `there is no passage ${HEADING_NAMES[heading]}`;
  const choice = exits ? `; from ${index === 0 ? 'here' : 'there'} you can go ${listed(exits)}` : '';
  const lead = asked === 1 ? '' : `move ${index + 1} of ${asked} is blocked, so none was made: `;
  return new Problem('blocked', lead + passage + choice, { exits, index });
}

function arrive({ layout, settings }: World, before: Progress, at: number, turn: number): Progress {
  const status = settings.mode === 'quest' && at === layout.end ? 'won' : 'playing';
  if (hasVisited(before, at)) return { status, turn, at, visited: before.visited, treasure: before.treasure, found: 0 };
  // `join` makes a flat string. With `+`, the new one would keep the old one alive.
  const visited = [before.visited.slice(0, at), before.visited.slice(at + 1)].join('1');
  const found = bitsAt(layout.treasure, at);
  const hoard = treasureOf(found);
  const treasure = {
    diamonds: before.treasure.diamonds + hoard.diamonds,
    rubies: before.treasure.rubies + hoard.rubies,
    sapphires: before.treasure.sapphires + hoard.sapphires,
  };
  return { status, turn, at, visited, treasure, found };
}
