export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as Found;
}

export function field<Found extends HTMLElement = HTMLInputElement>(form: HTMLFormElement, name: string): Found {
  return form.elements.namedItem(name) as Found;
}

/** A form's fields as a request takes them. Empty ones are left out. */
export function valuesOf(form: HTMLFormElement): Record<string, string | number | boolean> {
  const inputs = [...form.querySelectorAll<HTMLInputElement>('[name]')].filter(({ value }) => value !== '');
  const read = ({ type, checked, value }: HTMLInputElement): string | number | boolean =>
    type === 'checkbox' ? checked : type === 'number' ? Number(value) : value;
  return Object.fromEntries(inputs.map((input) => [input.name, read(input)]));
}

export function onSubmit(form: HTMLFormElement, act: () => void): void {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    act();
  });
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;
}
