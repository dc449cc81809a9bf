// Form fields, each named as the server's messages name it.
import type { ComponentChildren, InputHTMLAttributes, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { CHOICES, labelOf } from '../../schemas/labels.ts';
import type { Settings, Trouble } from '../server/call.ts';
import { revealField } from './stage.tsx';

export interface Form {
  values: Settings;
  set(changes: Settings): void;
  /** The field that it points to is marked. */
  trouble?: Trouble;
}

interface Field {
  form: Form;
  name: string;
  label?: string;
}

const isBlamed = ({ form, name }: Field): boolean => form.trouble?.pointer?.split('/')[1] === name;

interface InputProps extends Field {
  /** With it, the field takes a number. How large that may be is for the server to say. */
  least?: number;
  example?: string;
  /** In place of sending the form. */
  onEnter?(): void;
}

export function Input(props: InputProps): JSX.Element {
  const { form, name, label = labelOf(name), least, example, onEnter } = props;
  const kind: InputHTMLAttributes<HTMLInputElement> =
    least === undefined
      ? { spellcheck: false, autocapitalize: 'off', autocomplete: 'off' }
      : { type: 'number', min: least, step: 'any', required: example === undefined };
  function press(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !onEnter) return;
    event.preventDefault();
    onEnter();
  }
  return (
    <label>
      {label}
      <input
        {...kind}
        name={name}
        value={form.values[name] ?? ''}
        placeholder={example}
        aria-invalid={isBlamed(props)}
        onInput={({ currentTarget }) => form.set({ [name]: currentTarget.value })}
        onKeyDown={press}
      />
    </label>
  );
}

/** Unticked, it is unset, unless `off` says otherwise. */
export function Check({ form, name, label = labelOf(name), off = '' }: Field & { off?: string }): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        name={name}
        checked={form.values[name] === 'true'}
        onChange={({ currentTarget }) => form.set({ [name]: currentTarget.checked ? 'true' : off })}
      />
      {label}
    </label>
  );
}

interface SelectProps {
  /** Where no label stands around it. */
  label?: string;
  name?: string;
  value: string;
  choices: Record<string, string>;
  isInvalid?: boolean;
  onChange(value: string): void;
}

export function Select({ label, name, value, choices, isInvalid, onChange }: SelectProps): JSX.Element {
  const isByPointer = useRef(false);
  /** Once a pointer has used it, the arrow keys are meant for the game, and not for choosing again. */
  function letGo(select: HTMLSelectElement): void {
    if (isByPointer.current) select.blur();
  }
  return (
    <select
      name={name}
      aria-label={label}
      aria-invalid={isInvalid}
      value={value}
      onPointerDown={() => (isByPointer.current = true)}
      onBlur={() => (isByPointer.current = false)}
      onKeyDown={({ currentTarget, key }) => key === 'Tab' || letGo(currentTarget)}
      onChange={({ currentTarget }) => {
        letGo(currentTarget);
        onChange(currentTarget.value);
      }}
    >
      {Object.entries(choices).map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Choice(props: Field & { choices?: Record<string, string> }): JSX.Element {
  const { form, name, label = labelOf(name), choices = CHOICES[name as keyof typeof CHOICES] } = props;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Select is the control
    <label>
      {label}
      <Select
        name={name}
        value={form.values[name] ?? ('' in choices ? '' : Object.keys(choices)[0])}
        choices={choices}
        isInvalid={isBlamed(props)}
        onChange={(value) => form.set({ [name]: value })}
      />
    </label>
  );
}

/** It opens by itself when it is needed, and then stays open. */
export function Fold({
  title,
  isNeeded,
  children,
}: {
  title: string;
  isNeeded?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const fold = useRef<HTMLDetailsElement>(null);
  const open = (): void => void fold.current?.setAttribute('open', '');
  useEffect(() => (isNeeded ? open() : undefined), [isNeeded]);
  return (
    <details ref={fold} onInvalidCapture={open}>
      <summary>{title}</summary>
      <div class="fields">{children}</div>
    </details>
  );
}

interface CardProps {
  id: string;
  title: string;
  onSubmit?(): void;
  /** Of what was submitted. The field that it blames, or else the first, is brought into sight. */
  refusal?: Trouble;
  children: ComponentChildren;
}

export function Card({ id, title, onSubmit, refusal, children }: CardProps): JSX.Element {
  const find = (field: string): Element | null => document.querySelector(`#${id} ${field}`);
  useEffect(() => refusal && revealField(find('[aria-invalid=true]') ?? find('input')), [refusal]);
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit?.();
  }
  return (
    <form id={id} class="card fields" onSubmit={submit}>
      <h2>{title}</h2>
      {children}
    </form>
  );
}

export function FileButton({
  id,
  text,
  onFiles,
}: {
  id: string;
  text: string;
  onFiles(files: File[]): void;
}): JSX.Element {
  function choose({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const files = [...(currentTarget.files ?? [])];
    // Or choosing the same file again, once it is mended, would be no change.
    currentTarget.value = '';
    if (files.length > 0) onFiles(files);
  }
  return (
    <label class="button wide">
      {text}
      <input id={id} type="file" multiple class="unseen" onChange={choose} />
    </label>
  );
}
