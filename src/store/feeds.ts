// Follows games as they change. All who follow one game share a feed, so the store's work doesn't grow with them.
import type { Change, GameStore, Stored } from './store.ts';

/** It is given the game now and after each change, and nothing once the game is gone. */
export type Follower = (stored: Stored | undefined) => void;

export interface Feeds {
  /** Resolves, after the follower's first call, to a function that stops it. If the store fails, it is never called. */
  follow(key: string, follower: Follower): Promise<() => void>;
  /** How many follow this game, or are about to. */
  count(key: string): number;
  close(): void;
}

interface Feed {
  followers: Set<Follower>;
  /** The followers, and those who wait to become one. */
  users: number;
  latest?: Stored;
  listening: Promise<void>;
  /** A notice that comes during a poll may be newer than what that finds. */
  poll?: 'running' | 'wanted again';
}

/** Nobody announces an expiry, and an announcement is lost while a channel is down. */
const POLL_MS = 2000;

const turnOf = (stored: Stored | undefined): number => stored?.game.progress.turn ?? -1;

/** After a failover has lost some moves, others can bring a game to the same turn, but not at the same time. */
function isSame(stored: Stored, change: { turn: number; expiresAt: number } | undefined): boolean {
  return change?.turn === turnOf(stored) && change.expiresAt === stored.expiresAt;
}

export function feedsOf(store: GameStore): Feeds {
  const feeds = new Map<string, Feed>();

  function tell(feed: Feed, stored: Stored | undefined): void {
    feed.latest = stored;
    for (const follower of feed.followers) follower(stored);
  }

  async function look(key: string, feed: Feed): Promise<void> {
    const before = feed.latest;
    if (before && isSame(before, await store.lastChange(key))) return;
    const stored = await store.read(key);
    // Unless newer news came meanwhile, the store is right even about an earlier turn: Redis may have lost the last ones.
    if (feed.latest === before || !stored || turnOf(stored) > turnOf(feed.latest)) tell(feed, stored);
  }

  function poll(key: string, feed: Feed): void {
    const isRunning = feed.poll !== undefined;
    feed.poll = isRunning ? 'wanted again' : 'running';
    if (isRunning) return;
    const done = (): void => {
      const isWanted = feed.poll === 'wanted again';
      feed.poll = undefined;
      if (isWanted) poll(key, feed);
    };
    // While the store is down, followers wait.
    look(key, feed).then(done, done);
  }

  function hear(key: string, change: Change | undefined): void {
    const feed = feeds.get(key);
    if (!feed) return;
    if (!change || !feed.latest) poll(key, feed);
    else if (change.progress.turn > turnOf(feed.latest))
      tell(feed, { game: { world: feed.latest.game.world, progress: change.progress }, expiresAt: change.expiresAt });
  }

  const poller = setInterval(() => {
    for (const [key, feed] of feeds) poll(key, feed);
  }, POLL_MS).unref();

  return {
    async follow(key, follower) {
      const feed = feeds.get(key) ?? {
        followers: new Set(),
        users: 0,
        // The player's answer goes out first.
        listening: store.listen(key, (change) => setImmediate(hear, key, change)),
      };
      feeds.set(key, feed);
      feed.users++;
      const stop = (): void => {
        feed.followers.delete(follower);
        if (--feed.users > 0) return;
        feeds.delete(key);
        store.ignore(key);
      };
      try {
        await feed.listening;
        await look(key, feed);
      } catch (error) {
        stop();
        throw error;
      }
      feed.followers.add(follower);
      follower(feed.latest);
      return stop;
    },
    count: (key) => feeds.get(key)?.users ?? 0,
    close: () => clearInterval(poller),
  };
}
