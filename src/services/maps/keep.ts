// Making, showing and deleting a stored map.
import type { CreateMapRequest, MapAnswer } from '../../../schemas/maps.ts';
import type { FormatQuery } from '../../../schemas/session.ts';
import { charFor, codeFor, NOTHING } from '../../core/draw/picture.ts';
import { WALL } from '../../core/grid/grid.ts';
import { eachPost } from '../../core/grid/rooms.ts';
import type { Plan } from '../../core/maze/maze.ts';
import { type Reading, readAs } from '../../core/read/reading.ts';
import { readOneMap } from '../maze/read-map.ts';
import { randomId } from '../seed.ts';
import type { Formats } from '../service.ts';
import type { Maker, StoreService } from '../stores.ts';
import { inSharedMemory } from './shared-memory.ts';
import type { MapFacts, StoredMap } from './stored-map.ts';

export interface ShownMap {
  id: string;
  facts: MapFacts;
  expiresAt: number;
  reading?: Reading;
}

const formats: Formats<ShownMap, MapAnswer> = {
  json({ id, facts: { rows, cols, diagonal, cutCorners, agentSize, costs }, expiresAt, reading }) {
    return {
      id,
      rows,
      cols,
      expiresAt: new Date(expiresAt).toISOString(),
      diagonal,
      cutCorners,
      agentSize,
      costs,
      read: reading,
    };
  },
  text({ id, facts: { rows, cols }, expiresAt, reading }, writer) {
    writer.lines([
      `id: ${id}`,
      `rows: ${rows}`,
      `cols: ${cols}`,
      `expires: ${new Date(expiresAt).toISOString()}`,
      ...readAs(reading),
    ]);
  },
};

/** A stored map knows its walls by their characters, so a post that is blank needs one. */
function drawPosts({ picture, rooms }: Plan): void {
  if (!rooms) return;
  eachPost(picture, rooms, (cell) => {
    if (picture.codes[cell] === codeFor(picture, ' ') || picture.codes[cell] === codeFor(picture, '.'))
      picture.codes[cell] = codeFor(picture, '+');
  });
}

function wallsOf({ grid: { cells }, picture }: Plan): string {
  const isWall = new Uint8Array(256);
  for (let cell = 0; cell < cells.length; cell++) isWall[picture.codes[cell]] |= cells[cell];
  return [...isWall.keys()]
    .flatMap((code) => (isWall[code] === WALL && code !== NOTHING ? [charFor(picture, code)] : []))
    .join('');
}

export const mapCreating: Maker<CreateMapRequest, { map: StoredMap; reading?: Reading }, ShownMap, MapAnswer> = {
  draft(request, context) {
    const { plan, walker, ends, reading } = readOneMap(request, context);
    drawPosts(plan);
    const { rows, cols, codes, glyphs } = plan.picture;
    context.budget.spend(codes.length);
    const { diagonal, cutCorners = false, agentSize = 1, costs } = walker;
    const facts = {
      rows,
      cols,
      diagonal,
      cutCorners,
      agentSize,
      costs,
      walls: wallsOf(plan),
      glyphs,
      water: plan.water,
      ends,
    };
    return { map: { facts, codes: inSharedMemory(codes) }, reading };
  },
  async keep({ map, reading }, { maps }) {
    const id = randomId();
    return { id, facts: map.facts, expiresAt: await maps.add(id, map), reading };
  },
  formats,
};

export const mapLooking: StoreService<FormatQuery, ShownMap, MapAnswer> = {
  serve: async (_, { maps, id }) => ({ id, ...(await maps.look(id)) }),
  formats,
};

export const mapDeleting: StoreService<FormatQuery, void, never> = {
  serve: (_, { maps, id }) => maps.remove(id),
};
