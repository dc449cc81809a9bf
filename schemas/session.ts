import { z } from 'zod';
import { COMPASS } from '../src/core/dungeon/dungeon.ts';
import { Count, Drawing } from './answer-parts.ts';
import { choice, fields, flag, format, label, percent, seed, whole } from './fields.ts';
import { Point } from './point.ts';

const LONGEST_SIDE = 200;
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
  .enum([...COMPASS, 'Q'], { error: 'must be N, S, E, W or Q (to quit), or a full word such as north' })
  .meta({ id: 'Direction', description: 'Requests also take full words, in any letter case.' });

const direction = z.preprocess((value) => {
  const word = typeof value === 'string' ? value.trim().toUpperCase() : '';
  return /^([NSEWQ]|NORTH|SOUTH|EAST|WEST|QUIT)$/.test(word) ? word[0] : value;
}, Direction);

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
  turn: whole(0).optional().describe('Move only if the game is at this turn. It makes the request safe to send again.'),
  drawing,
  format,
}).meta({ id: 'MoveRequest' });
export type MoveRequest = z.output<typeof MoveRequest>;

/** A game in the caller's own process takes any number. */
export const Moves = fields({
  direction: direction.optional(),
  directions: directions(Number.MAX_SAFE_INTEGER, 'must be a list of one or more moves').optional(),
});

export const StateQuery = fields({ drawing, format });
export type StateQuery = z.output<typeof StateQuery>;

export const FormatQuery = fields({ format });
export type FormatQuery = z.output<typeof FormatQuery>;

const Treasure = z.object({ diamonds: Count, rubies: Count, sapphires: Count }).meta({ id: 'Treasure' });
const kind = z.enum(['cave', 'tunnel']);
const exits = z.array(z.enum(COMPASS).meta({ id: 'Heading' }));

export const GameState = z
  .object({
    id: z.string(),
    status: z.enum(['playing', 'won', 'quit']),
    turn: Count.describe('The moves made, `Q` included.'),
    expiresAt: z.iso.datetime(),
    settings: z
      .object({
        rows: Count,
        cols: Count,
        wrapping: z.boolean(),
        interconnectivity: Count,
        treasurePercent: z.number(),
        mode: z.enum(MODES),
        fog: z.boolean(),
        seed: z.string().nullable().describe('Null under fog, until the game is over.'),
      })
      .meta({ id: 'GameSettings' }),
    player: z.object({ name: z.string(), at: Point, treasure: Treasure }).meta({ id: 'Player' }),
    location: z.object({ kind, exits, pickedUp: Treasure }).meta({ id: 'Location' }),
    start: Point,
    end: Point.nullable().describe('Null under fog, until the game is over.'),
    drawing: Drawing.optional(),
    applied: Count.optional().describe('In the answer to a move: how many moves the request made.'),
  })
  .meta({ id: 'GameState' });
export type GameState = z.output<typeof GameState>;

const MapCell = z.object({ kind, exits, treasure: Treasure, visited: z.boolean() }).meta({ id: 'MapCell' });

export const GameMap = z
  .object({ cells: z.array(z.array(MapCell.nullable())).describe('By row. Under fog, an unvisited cell is null.') })
  .meta({ id: 'GameMap' });
export type GameMap = z.output<typeof GameMap>;

export const GameHint = z.object({ distance: Count, directions: exits }).meta({ id: 'GameHint' });
export type GameHint = z.output<typeof GameHint>;

const LoggedMove = z
  .object({ turn: Count, direction: Direction, to: Point, pickedUp: Treasure })
  .meta({ id: 'LoggedMove' });

export const GameLog = z.object({ moves: z.array(LoggedMove) }).meta({ id: 'GameLog' });
export type GameLog = z.output<typeof GameLog>;
