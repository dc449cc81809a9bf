import * as z from 'zod';
import { STATUSES } from '../src/core/dungeon/game.ts';
import { HEALTHS, LONGEST_SHOT, SHOT_RESULTS, SMELLS } from '../src/core/dungeon/hunt.ts';
import { COMPASS } from '../src/core/grid/points.ts';
import { Count, Drawing } from './answer-parts.ts';
import { choice, fields, flag, format, label, percent, seed, whole } from './fields.ts';
import { Point } from './point.ts';

const LONGEST_SIDE = 200;

export { LONGEST_SHOT };

const MOST_MOVES = 1000;
const MODES = ['quest', 'explore'] as const;

const drawing = flag().default(true).describe('Whether the answer has the picture.');

const newGame = {
  name: label('text').default('Player').describe("The player's name."),
  rows: whole(1, LONGEST_SIDE).default(6).describe('The height. `rows` and `cols` must add up to at least 7.'),
  cols: whole(1, LONGEST_SIDE).default(8).describe('The width.'),
  wrapping: flag().default(false).describe('Passages may cross the rim, along a side of 3 or more.'),
  interconnectivity: whole(0).default(0).describe('How many passages to add to the spanning tree.'),
  treasurePercent: percent().default(20).describe('The share of caves that hold treasure, rounded up to whole caves.'),
  monsters: whole(0).default(0).describe('How many monsters to hunt. One guards the end cave.'),
  mode: choice(MODES)
    .default('quest')
    .describe('`quest` ends at the end cave; `explore` goes on until the player quits.'),
  fog: flag().default(false).describe('Show only the places visited.'),
  seed: seed().optional().describe('The same seed and settings give the same dungeon. Random unless set.'),
  drawing,
};

export const CreateGameRequest = fields(newGame);
export type CreateGameRequest = z.output<typeof CreateGameRequest>;

export const CreateSessionRequest = fields({ ...newGame, format }).meta({ id: 'CreateSessionRequest' });
export type CreateSessionRequest = z.output<typeof CreateSessionRequest>;

const Direction = z
  .enum([...COMPASS, 'Q'], { error: 'must be N, S, E, W or Q (to quit), or a word such as north or up' })
  .meta({
    id: 'Direction',
    description: 'Requests also take full words, and up, down, left and right, in any letter case.',
  });

const ON_THE_MAP: Record<string, string> = { UP: 'N', DOWN: 'S', LEFT: 'W', RIGHT: 'E' };

function initialOf(value: unknown): unknown {
  const word = typeof value === 'string' ? value.trim().toUpperCase() : '';
  if (Object.hasOwn(ON_THE_MAP, word)) return ON_THE_MAP[word];
  return /^([NSEWQ]|NORTH|SOUTH|EAST|WEST|QUIT)$/.test(word) ? word[0] : value;
}

const direction = z.preprocess(initialOf, Direction);
const Heading = z
  .enum(COMPASS, { error: 'must be N, S, E or W, or a full word such as north' })
  .meta({ id: 'Heading' });
const turn = whole(0)
  .optional()
  .describe('Act only if the game is at this turn. It makes the request safe to send again.');

const directions = (most: number, error: string): z.ZodType<z.output<typeof Direction>[]> =>
  z.preprocess(
    (value) => {
      const items: unknown = typeof value === 'string' ? [value] : value;
      if (!Array.isArray(items)) return items;
      return items.flatMap((item: unknown) => (typeof item === 'string' ? item.trim().split(/\s*,\s*|\s+/) : [item]));
    },
    z.array(direction, { error }).min(1, { error }).max(most, { error }),
  );

export const MoveRequest = fields({
  direction: direction.optional().describe('One move.'),
  directions: directions(MOST_MOVES, 'must be a list of 1 to 1,000 moves, such as N,E,E')
    .optional()
    .describe('Several moves. They stop where the game ends; if one is blocked, none is made.'),
  turn,
  drawing,
  format,
}).meta({ id: 'MoveRequest' });
export type MoveRequest = z.output<typeof MoveRequest>;

/** A game in the caller's own process takes any number. */
export const Moves = fields({
  direction: direction.optional(),
  directions: directions(Number.MAX_SAFE_INTEGER, 'must be a list of one or more moves').optional(),
});

const aim = {
  direction: z.preprocess(initialOf, Heading).describe('The passage to shoot along.'),
  distance: whole(1, LONGEST_SHOT)
    .default(1)
    .describe("The cave to hit: 1 is the next one that way. Tunnels don't count."),
};

export const Aim = fields(aim);

export const ShootRequest = fields({ ...aim, turn, drawing, format }).meta({ id: 'ShootRequest' });
export type ShootRequest = z.output<typeof ShootRequest>;

export const EventsQuery = fields({
  drawing,
  format: choice(['json', 'text']).optional().describe("The format of each event's data."),
});
export type EventsQuery = z.output<typeof EventsQuery>;

export const StateQuery = fields({ drawing, format });
export type StateQuery = z.output<typeof StateQuery>;

export const FormatQuery = fields({ format });
export type FormatQuery = z.output<typeof FormatQuery>;

const Treasure = z.object({ diamonds: Count, rubies: Count, sapphires: Count }).meta({ id: 'Treasure' });
const kind = z.enum(['cave', 'tunnel']);
const exits = z.array(Heading);
const ShotResult = z.enum(SHOT_RESULTS).meta({ id: 'ShotResult' });

const GameSettings = z
  .object({
    rows: Count,
    cols: Count,
    wrapping: z.boolean(),
    interconnectivity: Count,
    treasurePercent: z.number(),
    monsters: Count,
    mode: z.enum(MODES),
    fog: z.boolean(),
    seed: z.string().nullable().describe('Null under fog, until the game is over.'),
  })
  .meta({ id: 'GameSettings' });

export const GameState = z
  .object({
    id: z.string(),
    watchKey: z.string().describe("Lets anyone watch the game, but not play it. It can't be turned into the id."),
    status: z.enum(STATUSES).describe('Only a game with monsters can end in `dead`.'),
    turn: Count.describe('The moves and shots made, `Q` included.'),
    score: z
      .int()
      .describe('10 a diamond, 5 a ruby, 2 a sapphire, 25 a kill and 100 for winning a quest, less 1 a turn.'),
    expiresAt: z.iso.datetime(),
    settings: GameSettings,
    player: z
      .object({ name: z.string(), at: Point, treasure: Treasure, arrows: Count, kills: Count })
      .meta({ id: 'Player' }),
    location: z
      .object({
        kind,
        exits,
        pickedUp: Treasure,
        arrowsFound: Count,
        smell: z
          .enum(SMELLS)
          .describe('`strong`: a live monster within one move, or two within two. `faint`: one at two moves.'),
      })
      .meta({ id: 'Location' }),
    start: Point,
    end: Point.nullable().describe('Null under fog, until the game is over.'),
    lastShot: z
      .object({ direction: Heading, distance: Count, result: ShotResult })
      .optional()
      .describe('Only if the latest turn was a shot.'),
    drawing: Drawing.optional(),
    applied: Count.optional().describe('In the answer to a move or a shot: how many turns the request took.'),
    shot: ShotResult.optional().describe('In the answer to a shot, even one sent again: what it did.'),
  })
  .meta({ id: 'GameState' });
export type GameState = z.output<typeof GameState>;

export const WatchedState = GameState.omit({ id: true, applied: true, shot: true }).meta({ id: 'WatchedState' });
export type WatchedState = z.output<typeof WatchedState>;

const MapCell = z
  .object({
    kind,
    exits,
    treasure: Treasure,
    arrows: Count,
    monster: z.enum(HEALTHS).nullable().describe('Always null under fog.'),
    visited: z.boolean(),
  })
  .meta({ id: 'MapCell' });

export const GameMap = z
  .object({ cells: z.array(z.array(MapCell.nullable())).describe('By row. Under fog, an unvisited cell is null.') })
  .meta({ id: 'GameMap' });
export type GameMap = z.output<typeof GameMap>;

export const GameHint = z
  .object({
    distance: Count,
    directions: exits,
    ignoresMonsters: z.literal(true).optional().describe('In a game with monsters: the way may lead through them.'),
  })
  .meta({ id: 'GameHint' });
export type GameHint = z.output<typeof GameHint>;

const LoggedMove = z
  .object({
    turn: Count,
    direction: Direction,
    to: Point,
    pickedUp: Treasure,
    arrowsFound: Count.optional(),
    shot: z
      .object({ distance: Count, result: ShotResult })
      .optional()
      .describe('With it, the turn was a shot, and `to` is where the player stayed.'),
  })
  .meta({ id: 'LoggedMove' });

export const GameLog = z
  .object({ settings: GameSettings, seed: GameSettings.shape.seed, moves: z.array(LoggedMove) })
  .meta({ id: 'GameLog' });
export type GameLog = z.output<typeof GameLog>;
