// The shapes of the services that read or change what a server keeps.
import type { Layout, Settings } from '../core/dungeon/dungeon.ts';
import type { Games } from './dungeon/sessions.ts';
import type { MapFacts, OpenMap, StoredMap } from './maps/stored-map.ts';
import type { Context, Formats } from './service.ts';

/** The stored maps, as one instance has them. */
export interface Shelf {
  /** Returns when it expires. */
  add(id: string, map: StoredMap): Promise<number>;
  /** These two are a use of the map, and refuse one that is gone. */
  open(id: string): Promise<OpenMap>;
  look(id: string): Promise<{ facts: MapFacts; expiresAt: number }>;
  remove(id: string): Promise<void>;
  cachedBytes(): number;
  close(): void;
}

export interface StoreContext {
  games: Games;
  maps: Shelf;
  /** The game or the map that the request names: its id, or a game's watch key. */
  id: string;
  /** Where the caller reached us. */
  origin(): string;
  /** It may be large, so the host decides where it runs. */
  dig(settings: Settings): Promise<Layout>;
  /** Comes before a change to a game of so many places, and refuses if its state couldn't be sent now. */
  admit(places: number): void;
}

/** Its result is plain data, so that a worker can write it. With no formats, it answers with nothing. */
export interface StoreService<Request, Result, Answer> {
  serve(request: Request, context: StoreContext): Promise<Result>;
  formats?: Formats<Result, Answer>;
}

/** Stores what may be large. Drafting it has no side effects, and can run on a worker, so a draft is plain data. */
export interface Maker<Request, Draft, Result, Answer> {
  draft(request: Request, context: Context): Draft;
  keep(draft: Draft, context: Pick<StoreContext, 'maps'>): Promise<Result>;
  formats: Formats<Result, Answer>;
}
