// What the stage shows in place of a drawing: the answer as text, or the text that was refused.
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { printable } from '../../src/core/wording.ts';
import { CopyButton, SaveButton } from '../parts/take-away.tsx';
import { type Call, withQuery } from '../server/call.ts';
import { type Reply, useAnswer, WHILE_TYPING } from '../server/use-answer.ts';

const LONGEST_SHOWN = 200_000;
const [LINES_AROUND, LONGEST_LINE] = [5, 200];

export function useTextAnswer(call: Call | undefined): Reply<string> {
  return useAnswer(
    useMemo(() => call && withQuery(call, { format: 'text' }), [call]),
    WHILE_TYPING,
  );
}

export function TextSheet({
  id,
  text,
  children,
}: {
  id: string;
  text?: string;
  children: ComponentChildren;
}): JSX.Element {
  const isCut = text !== undefined && text.length > LONGEST_SHOWN;
  return (
    <>
      <div class="room">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <pre class="sheet" id={`${id}-text`} tabIndex={0}>
          {isCut ? `${text.slice(0, LONGEST_SHOWN)}\n… Copy or save it for the rest.` : text}
        </pre>
      </div>
      <div class="row tools">
        {text !== undefined && (
          <>
            <CopyButton text={text} label="Copy the answer" />
            <SaveButton file={{ name: 'answer.txt', content: text }} />
          </>
        )}
        {children}
      </div>
    </>
  );
}

interface ExcerptProps {
  text?: string;
  /** Counted from 1. */
  line?: number;
  /** Said where there is no text to show. */
  otherwise?: string;
  children: ComponentChildren;
}

export function Excerpt({ text, line, otherwise, children }: ExcerptProps): JSX.Element {
  const first = Math.max((line ?? 1) - LINES_AROUND, 1);
  const lines = useMemo(
    () =>
      text
        ?.replace(/\n$/, '')
        .split(/\r\n?|\n/, first + 2 * LINES_AROUND)
        .slice(first - 1),
    [text, first],
  );
  return (
    <>
      <div class="room">
        {lines ? (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
          <pre class="sheet excerpt" tabIndex={0}>
            {lines.map((each, i) => (
              <span key={i} data-line={first + i} class={first + i === line ? 'blamed' : undefined}>
                {printable(each.slice(0, LONGEST_LINE)).replaceAll('\\u{9}', '\t')}
              </span>
            ))}
          </pre>
        ) : (
          <p class="help">{otherwise}</p>
        )}
      </div>
      <div class="row tools">{children}</div>
    </>
  );
}
