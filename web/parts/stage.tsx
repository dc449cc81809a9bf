import type { ComponentChildren, JSX } from 'preact';

interface Props {
  id: string;
  /** What it shows is about to be replaced, or is gone. */
  isOutgoing?: boolean;
  /** It has so many buttons that on a phone it needs more of the screen. */
  isTall?: boolean;
  help?: ComponentChildren;
  /** Buttons that stay, whatever is on show. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

/** On a small screen a form lies below the stage that shows what came of it. */
export function revealStage(): void {
  document.querySelector('.stage')?.scrollIntoView({ block: 'nearest' });
}

/** On a small screen the status lies over the forms, and grows with a refusal. The style sheet keeps a field clear of it. */
export function revealField(field: Element | null): void {
  field?.scrollIntoView({ block: 'nearest' });
}

/** A field may keep the focus long after the player has scrolled away from it, so only one that is on screen counts. */
export function uncoverFocus(): void {
  const field = document.querySelector('.side :is(input, select):focus');
  const { top = -1 } = field?.getBoundingClientRect() ?? {};
  if (top >= 0 && top < innerHeight) revealField(field);
}

/** A phone keeps a field in view for as long as it has the keyboard. */
export function revealAfterPaste({ currentTarget }: { currentTarget: HTMLElement }): void {
  if (!matchMedia('(pointer: coarse)').matches) return;
  setTimeout(() => {
    currentTarget.blur();
    revealStage();
  });
}

interface ViewProps {
  id: string;
  label: string;
  /** The stage and the forms. */
  children: ComponentChildren;
  /** It lies outside their section, since the stage sticks to the screen over all that is in it. */
  below: ComponentChildren;
}

export function View({ id, label, children, below }: ViewProps): JSX.Element {
  return (
    <>
      <section id={`${id}-view`} aria-label={label}>
        {children}
      </section>
      {below}
    </>
  );
}

export function Stage({ id, isOutgoing, isTall, help, footer, children }: Props): JSX.Element {
  return (
    <div class={['stage', isOutgoing && 'outgoing', isTall && 'tall'].filter(Boolean).join(' ')}>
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
