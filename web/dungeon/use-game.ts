// Ties a game in play to the server: it reads it, follows it, and sends its orders.
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GameHint, GameState } from '../../schemas/session.ts';
import type { Call } from '../server/call.ts';
import { type Reply, useAnswer } from '../server/use-answer.ts';
import { keepSmells, remember, smellsOf } from './games.ts';
import { answered, hinted, type Order, type Play, seen } from './play.ts';
import { type Link, useStream } from './use-stream.ts';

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

function callOf(id: string, { action, turn }: Order): Call {
  const form = typeof action === 'string' ? { direction: action } : { ...action, distance: String(action.distance) };
  return {
    path: `${pathOf(id)}/${typeof action === 'string' ? 'move' : 'shoot'}`,
    form: { ...form, turn: String(turn) },
  };
}

/** One game for the life of its component. `first` is the state of one that has just been made. */
export function useGame(id: string | undefined, first?: GameState): Game {
  const [play, update] = useState<Play>(() => {
    const empty = { queue: [], smells: smellsOf(id) };
    return first ? seen(empty, first) : empty;
  });
  const [hint, setHint] = useState<Call>();

  const looking = useAnswer<GameState>(
    useMemo(() => (id ? { path: pathOf(id) } : undefined), [id]),
    { settled: ({ value }) => value && update((now) => seen(now, value)) },
  );
  const acting = useAnswer<GameState>(
    useMemo(() => (id && play.sent ? callOf(id, play.sent) : undefined), [play.sent]),
    {
      settled(outcome) {
        update((now) => (now.sent === play.sent ? answered(now, outcome) : now));
        if (outcome.trouble?.isRefusal) looking.retry();
      },
    },
  );
  const hinting = useAnswer<GameHint>(hint, { settled: ({ value }) => value && update((now) => hinted(now, value)) });
  const [found, setFound] = useState(0);
  const link = useStream(play.state?.watchKey, (state) => update((now) => seen(now, state)), found);

  useEffect(() => (link === 'gone' && looking.value ? setFound(found + 1) : undefined), [looking.value]);
  useEffect(() => setHint((was) => (hinting.trouble ? undefined : was)), [play.sent]);
  useEffect(() => (id && play.state ? remember(id, play.state) : undefined), [play.state === undefined]);
  useEffect(() => (id && play.state?.settings.monsters ? keepSmells(id, play.smells) : undefined), [play.smells]);

  return {
    play,
    update,
    isGone: link === 'gone' || (looking.trouble?.code === 'not_found' && link !== 'live'),
    link,
    looking,
    acting,
    hinting,
    askHint: () => id && setHint({ path: `${pathOf(id)}/hint` }),
  };
}
