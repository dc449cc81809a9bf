// Buttons that copy text and save files.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { blobOf, type Payload } from '../server/call.ts';

const SAID_FOR_MS = 2500;
const SAVED_WITHIN_MS = 60_000;

/** The clipboard is closed to a page that came over plain HTTP from another machine, where only the old command works. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const write = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', write);
    const isCopied = document.execCommand('copy');
    document.removeEventListener('copy', write);
    return isCopied;
  }
}

export function CopyButton({ text, label = 'Copy' }: { text: string; label?: string }): JSX.Element {
  const [tried, setTried] = useState<{ text: string; isCopied: boolean }>();
  useEffect(() => {
    const timer = setTimeout(() => setTried(undefined), SAID_FOR_MS);
    return () => clearTimeout(timer);
  }, [tried]);
  return (
    <button type="button" aria-live="polite" onClick={async () => setTried({ text, isCopied: await copy(text) })}>
      {tried?.text !== text ? label : tried.isCopied ? 'Copied' : 'Select it to copy'}
    </button>
  );
}

export function save(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVED_WITHIN_MS);
}

export function SaveButton({ file }: { file: Payload }): JSX.Element {
  return (
    <button type="button" class="clipped" onClick={() => save(file.name, blobOf(file))}>
      Save {file.name}
    </button>
  );
}

export function LinkBox({
  label,
  link,
  children,
}: {
  label: string;
  link: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <span class="link-box wide">
      <input readOnly aria-label={label} value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      <CopyButton text={link} />
      {children}
    </span>
  );
}
