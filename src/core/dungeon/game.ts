import { COMPASS, HEADING_NAMES, type Heading } from '../grid/points.ts';
import { Problem } from '../problem.ts';
import { operation, option, raisedBy, say } from '../sentence.ts';
import { listed, numeral } from '../wording.ts';
import {
  bitsAt,
  headingsOf,
  type Layout,
  neighbour,
  type Settings,
  type Treasure,
  treasureOf,
  withBits,
} from './dungeon.ts';
import { type Aim, caveHit, FIRST_ARROWS, HITS_TO_KILL, isDeadly, monsterAt, SHOT_RESULTS, type Shot } from './hunt.ts';

export type Command = Heading | 'Q';
/** What takes a turn. */
export type Action = Command | Aim;

export const STATUSES = ['playing', 'won', 'quit', 'dead'] as const;
export const POINTS = { diamond: 10, ruby: 5, sapphire: 2, kill: 25, quest: 100 } as const;

/** The part of a game that never changes. */
export interface World {
  name: string;
  settings: Settings;
  layout: Layout;
}

/** The part that moves change. Its size doesn't grow with the game; the store keeps the list of moves. */
export interface Progress {
  status: (typeof STATUSES)[number];
  turn: number;
  at: number;
  /** A "1" for each place that the player has entered and lived, else a "0". Treasure and arrows are gone from those places. */
  visited: string;
  treasure: Treasure;
  /** What the latest move found, in the bits of Layout's `treasure`. */
  found: number;
  /** Only in a game with monsters. */
  hunt?: Hunt;
}

export interface Hunt {
  arrows: number;
  /** By the latest move. */
  arrowsFound: number;
  /** For each place, the hits that its monster has taken. */
  hits: string;
  kills: number;
  /** Only if the latest turn was one. */
  shot?: Shot;
}

export interface Game {
  world: World;
  progress: Progress;
}

export function newGame(world: World): Game {
  const { exits, start, lairs } = world.layout;
  const nowhere = '0'.repeat(exits.length);
  const outside: Progress = {
    status: 'playing',
    turn: -1,
    at: start,
    visited: nowhere,
    treasure: treasureOf(0),
    found: 0,
  };
  if (lairs) outside.hunt = { arrows: FIRST_ARROWS, arrowsFound: 0, hits: nowhere, kills: 0 };
  return { world, progress: arrive({ world, progress: outside }, start) };
}

export function hasVisited({ visited }: Progress, place: number): boolean {
  return visited[place] === '1';
}

export function scoreOf({ status, turn, treasure: { diamonds, rubies, sapphires }, hunt }: Progress): number {
  const gems = diamonds * POINTS.diamond + rubies * POINTS.ruby + sapphires * POINTS.sapphire;
  return gems + (hunt?.kills ?? 0) * POINTS.kill + (status === 'won' ? POINTS.quest : 0) - turn;
}

/** Takes the turns in order, stopping where the game ends. If one is refused, the whole request is. */
export function play(game: Game, actions: readonly Action[], maxTurns: number): Progress {
  const { world, progress } = game;
  if (progress.status !== 'playing') {
    const how = { won: 'was won', quit: 'was quit', dead: 'was lost to a monster' }[progress.status];
    throw new Problem(
      'game_over',
      say`this game ${how} at turn ${progress.turn}; ${operation('createSession')} starts a new one`,
    );
  }
  // A refusal costs no turn, so under fog it must not depend on whether a monster would have ended the list first.
  if (world.settings.fog && progress.hunt) checkAhead(game, actions, maxTurns);
  let now = progress;
  for (let index = 0; index < actions.length && now.status === 'playing'; index++) {
    const action = actions[index];
    if (action === 'Q') return { ...nextTurn(now), status: 'quit' };
    const to = passageFor(game, actions, index, now.at, maxTurns);
    now = typeof action === 'string' ? arrive({ world, progress: now }, to) : shoot({ world, progress: now }, action);
  }
  return now;
}

function checkAhead(game: Game, actions: readonly Action[], maxTurns: number): void {
  for (let index = 0, at = game.progress.at; index < actions.length && typeof actions[index] === 'string'; index++) {
    if (actions[index] === 'Q') return;
    at = passageFor(game, actions, index, at, maxTurns);
  }
}

/** Where the passage leads that one of a request's actions takes from `at`. `game` is as the request found it. */
function passageFor(game: Game, actions: readonly Action[], index: number, at: number, maxTurns: number): number {
  const { world, progress } = game;
  const action = actions[index];
  if (progress.turn + index >= maxTurns) {
    const limit = say`a game can last ${numeral(maxTurns)} moves ${raisedBy('maxTurns')}`;
    throw new Problem('turn_limit', say`${limit}, and this one is at turn ${progress.turn}; Q still ends it`, {
      index,
    });
  }
  if (typeof action !== 'string' && !progress.hunt?.arrows) throw noArrows(world.settings);
  const heading = typeof action === 'string' ? (action as Heading) : action.direction;
  const way = COMPASS.indexOf(heading);
  const exits = bitsAt(world.layout.exits, at);
  if (exits & (1 << way)) return neighbour(world.settings, at, way);

  const seen = world.settings.fog && !hasVisited(progress, at) ? undefined : headingsOf(exits);
  const verb = typeof action === 'string' ? 'go' : 'shoot';
  const choice = seen ? `; from ${index === 0 ? 'here' : 'there'} you can ${verb} ${listed(seen)}` : '';
  const lead = actions.length === 1 ? '' : `move ${index + 1} of ${actions.length} is blocked, so none was made: `;
  throw new Problem('blocked', `${lead}there is no passage ${HEADING_NAMES[heading]}${choice}`, { exits: seen, index });
}

function noArrows({ monsters }: Settings): Problem {
  return new Problem(
    'no_arrows',
    monsters
      ? 'you have no arrows left; more may lie in places where you have not been'
      : say`a game without monsters has no arrows; start one with ${option('monsters', 3)}`,
  );
}

/** A turn in which nothing has happened yet. */
function nextTurn({ status, turn, at, visited, treasure, hunt }: Progress): Progress {
  const next: Progress = { status, turn: turn + 1, at, visited, treasure, found: 0 };
  if (hunt) next.hunt = { arrows: hunt.arrows, arrowsFound: 0, hits: hunt.hits, kills: hunt.kills };
  return next;
}

function arrive(game: Game, at: number): Progress {
  const { layout, settings } = game.world;
  const next = nextTurn(game.progress);
  next.at = at;
  if (isDeadly(game, at, next.turn)) return { ...next, status: 'dead' };
  if (settings.mode === 'quest' && at === layout.end) next.status = 'won';
  if (hasVisited(next, at)) return next;

  next.visited = withBits(next.visited, at, 1);
  next.found = bitsAt(layout.treasure, at);
  const [held, hoard] = [next.treasure, treasureOf(next.found)];
  next.treasure = {
    diamonds: held.diamonds + hoard.diamonds,
    rubies: held.rubies + hoard.rubies,
    sapphires: held.sapphires + hoard.sapphires,
  };
  if (next.hunt && layout.lairs) {
    next.hunt.arrowsFound = bitsAt(layout.lairs.arrows, at);
    next.hunt.arrows += next.hunt.arrowsFound;
  }
  return next;
}

function shoot(game: Game, { direction, distance }: Aim): Progress {
  const next = nextTurn(game.progress);
  const hunt = next.hunt as Hunt;
  const cave = caveHit(game, { direction, distance });
  let hits = 0;
  if (cave !== undefined && monsterAt(game, cave)) {
    hits = bitsAt(hunt.hits, cave) + 1;
    hunt.hits = withBits(hunt.hits, cave, hits);
  }
  if (hits === HITS_TO_KILL) hunt.kills++;
  hunt.arrows--;
  hunt.shot = { direction, distance, result: SHOT_RESULTS[hits] };
  return next;
}
