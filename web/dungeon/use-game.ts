// Ties a game in play to the server: it reads it, follows it, and sends its orders.
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { GameHint, GameState, WatchedState } from '../../schemas/session.ts';
import type { Call } from '../server/call.ts';
import { type Reply, useAnswer } from '../server/use-answer.ts';
import { keepSmells, keepUnfinished, remember, smellsOf, unfinishedIn } from './games.ts';
import { answered, type Order, type Play, withDoubt, withNews, withReread } from './play.ts';
import { type Link, useStream } from './use-stream.ts';
import { hinted } from './way.ts';

export interface Game {
  play: Play;
  update(change: (play: Play) => Play): void;
  /** The server says that it has no such game. */
  isGone: boolean;
  link: Link;
  looking: Reply;
  acting: Reply;
  hinting: Reply;
  askHint(): void;
}

export function pathOf(id: string): string {
  return `sessions/${encodeURIComponent(id)}`;
}

function callOf(id: string, { direction, distance, turn }: Order): Call {
  const form = { direction, distance: String(distance ?? ''), turn: String(turn) };
  return { path: `${pathOf(id)}/${distance ? 'shoot' : 'move'}`, form };
}

/** One game for the life of its component. `first` is the state of one that has just been made. */
export function useGame(id: string | undefined, first?: GameState): Game {
  const [play, update] = useState<Play>(() => {
    const empty = { queue: [], smells: smellsOf(id), ...unfinishedIn(id) };
    return first ? withNews(empty, first) : empty;
  });
  const { sent, doubt, state } = play;
  const [hint, setHint] = useState<Call>();
  /** The turn that was known when the game was last asked for. */
  const [look, setLook] = useState<{ turn?: number }>({});
  const lookAgain = (): void => setLook({ turn: state?.turn });

  const looking = useAnswer<GameState>(
    useMemo(() => (id ? { path: pathOf(id) } : undefined), [look]),
    { settled: ({ value }) => value && update((now) => withReread(now, value, look.turn)) },
  );
  const order = doubt === 'lost' ? undefined : sent;
  const acting = useAnswer<GameState>(
    useMemo(() => (id && order ? callOf(id, order) : undefined), [order]),
    {
      settled(outcome) {
        update((now) => (order && now.sent === order ? answered(now, order, outcome) : now));
        if (outcome.trouble?.isRefusal) lookAgain();
      },
    },
  );
  const hinting = useAnswer<GameHint>(hint, { settled: ({ value }) => value && update((now) => hinted(now, value)) });

  function hear(told: WatchedState): void {
    update((now) => withNews(now, told));
    // Either an answer has overtaken it, or the server has gone back.
    if (state && told.turn < state.turn && !looking.isWaiting) lookAgain();
  }
  const [found, setFound] = useState(0);
  const link = useStream(state?.watchKey, hear, found);

  useEffect(() => {
    if (acting.isSlow) update((now) => (now.sent === sent && !now.doubt ? withDoubt(now, 'overdue') : now));
  }, [acting.isSlow]);
  useEffect(() => (link === 'gone' && looking.value ? setFound(found + 1) : undefined), [looking.value]);
  useEffect(() => setHint((was) => (hinting.trouble ? undefined : was)), [sent]);
  useEffect(() => (id && state ? remember(id, state) : undefined), [state === undefined]);
  useEffect(() => (id && state?.settings.monsters ? keepSmells(id, play.smells) : undefined), [play.smells]);
  useLayoutEffect(() => (id && state ? keepUnfinished(id, play) : undefined), [play]);

  return {
    play,
    update,
    isGone: link === 'gone' || (looking.trouble?.code === 'not_found' && link !== 'live'),
    link,
    looking: { ...looking, retry: lookAgain },
    acting,
    hinting,
    askHint: () => id && setHint({ path: `${pathOf(id)}/hint` }),
  };
}
