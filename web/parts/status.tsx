// The line that says where things stand. It stays on screen however far its view is scrolled.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Trouble } from '../server/call.ts';
import type { Reply } from '../server/use-answer.ts';
import { uncoverFocus } from './stage.tsx';

export type Tone = 'good' | 'bad';

interface Props {
  id: string;
  headline: string;
  tone?: Tone;
  /** The calls that matter now. The first that is in trouble or is slow is told of. */
  replies?: Reply[];
  /** Buttons that may cure a refusal. */
  cures?: ComponentChildren;
  children?: ComponentChildren;
}

export function sentenceOf({ line, detail }: Pick<Trouble, 'line' | 'detail'>): string {
  const text = line ? `Line ${line}: ${detail}` : detail.replace(/^[a-z]/, (first) => first.toUpperCase());
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

/** For a call that has no answer yet, or will have none. */
export function headlineOf({ trouble }: Reply, waiting: string, refused: string): string {
  return trouble ? (trouble.isRefusal ? refused : 'No answer') : waiting;
}

export function Status({ id, headline, tone, replies = [], cures, children }: Props): JSX.Element {
  const reply = replies.find(({ trouble, isSlow }) => trouble ?? isSlow);
  const status = useRef<HTMLDivElement>(null);
  // On a phone, the stage gives up the height that this takes, so that the buttons stay under the player's thumb.
  const tellHeight = (): void =>
    document.body.style.setProperty('--status-height', `${status.current?.getBoundingClientRect().height ?? 0}px`);
  useLayoutEffect(tellHeight);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      tellHeight();
      uncoverFocus();
    });
    observer.observe(status.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  const retry = (
    <button type="button" onClick={reply?.retry}>
      Try again
    </button>
  );
  return (
    <div class="status" ref={status}>
      <h2 class={tone} aria-live="polite" aria-busy={replies.some(({ isWaiting }) => isWaiting)} id={`${id}-status`}>
        {headline}
      </h2>
      <div class="detail" id={`${id}-detail`} aria-live="polite">
        {reply?.trouble && (
          <p class="error" role="alert">
            {sentenceOf(reply.trouble)} {reply.trouble.isRefusal ? cures : retry}
          </p>
        )}
        {reply?.isSlow && <p class="waiting">Waiting for the server… {retry}</p>}
        {children}
      </div>
    </div>
  );
}
