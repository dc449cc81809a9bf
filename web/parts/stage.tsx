import type { ComponentChildren, JSX } from 'preact';

interface Props {
  id: string;
  /** What it shows is about to be replaced, or is gone. */
  isOutgoing?: boolean;
  help?: ComponentChildren;
  /** Buttons that stay, whatever is on show. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

/** On a small screen a form lies below the stage that shows what came of it. */
export function revealStage(): void {
  document.querySelector('.stage')?.scrollIntoView({ block: 'nearest' });
}

/** A phone keeps a field in view for as long as it has the keyboard. */
export function revealAfterPaste({ currentTarget }: { currentTarget: HTMLElement }): void {
  if (!matchMedia('(pointer: coarse)').matches) return;
  setTimeout(() => {
    currentTarget.blur();
    revealStage();
  });
}

export function Stage({ id, isOutgoing, help, footer, children }: Props): JSX.Element {
  return (
    <div class={isOutgoing ? 'stage outgoing' : 'stage'}>
      {children}
      <div class="row footer">
        <p class="help" id={`${id}-help`}>
          {help}
        </p>
        {footer && <div class="row">{footer}</div>}
      </div>
    </div>
  );
}
