import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Call, type Outcome, send, type Trouble } from './call.ts';

/** Where a call stands. With no call, it has none of a value, a trouble and a wait. */
export interface Reply<Value = unknown> {
  value?: Value;
  trouble?: Trouble;
  isWaiting: boolean;
  /** It has been waiting for long enough to say so. */
  isSlow: boolean;
  retry(): void;
}

interface Asking<Value> {
  /** A call is sent only once it has stood for this long. */
  pauseMs?: number;
  /** Told once, unless the call has been replaced by then. */
  settled?(outcome: Outcome<Value>): void;
}

const SLOW_MS = 1000;
/** For input that changes with each key or cell. */
export const WHILE_TYPING = { pauseMs: 120 };

/**
 * The answer to this very call, and never to an earlier one: a new call drops the old one's request and its answer at once.
 * Calls are told apart by identity, so keep one in state or in a memo.
 */
export function useAnswer<Value>(call: Call | undefined, asking: Asking<Value> = {}): Reply<Value> {
  const [retries, setRetries] = useState(0);
  const attempt = useMemo(() => call && { call }, [call, retries]);
  const [heard, setHeard] = useState<{ attempt: object; outcome?: Outcome<Value> }>();
  const latest = useRef({ attempt, asking });
  latest.current = { attempt, asking };

  useEffect(() => {
    if (!attempt) return undefined;
    const leaving = new AbortController();
    const slow = setTimeout(() => setHeard({ attempt }), SLOW_MS);
    const pause = setTimeout(async () => {
      const outcome = await send<Value>(attempt.call, leaving.signal);
      if (leaving.signal.aborted || latest.current.attempt !== attempt) return;
      clearTimeout(slow);
      setHeard({ attempt, outcome });
      latest.current.asking.settled?.(outcome);
    }, asking.pauseMs);
    return () => {
      leaving.abort();
      clearTimeout(slow);
      clearTimeout(pause);
    };
  }, [attempt]);

  const own = heard?.attempt === attempt ? heard : undefined;
  return {
    ...own?.outcome,
    isWaiting: attempt !== undefined && !own?.outcome,
    isSlow: own !== undefined && !own.outcome,
    retry: () => setRetries((count) => count + 1),
  };
}

/** For a call whose trouble is shown beside something else that is fine. */
export function explained(reply: Reply, outcome: string): Reply {
  return { ...reply, trouble: reply.trouble && { ...reply.trouble, detail: `${outcome}: ${reply.trouble.detail}` } };
}
