import type { ProblemDetails } from '../schemas/problem.ts';
import { byId } from './dom.ts';

export interface Call {
  path: string;
  /** With a body the method is POST. An object goes as JSON. */
  body?: object | string | File;
  /** Where an error is shown: beside the field that it points to, or else at the end of this element. */
  cause: HTMLElement;
  /** A call made on the side, which doesn't replace the curl command. */
  aside?: boolean;
}

export interface Api {
  /** Undefined if the call was refused. */
  send(call: Call): Promise<Response | undefined>;
  json<Answer>(call: Call): Promise<Answer | undefined>;
}

const HEADERS = { accept: 'application/json', 'mazeway-audience': 'page' };
const VIEWS: Record<string, string> = { solveMaze: 'Maze', solveRoll: 'Ball' };

function quoted(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function curlFor(url: URL, body: string | File | undefined): string {
  const command = `curl ${/[[{]/.test(url.href) ? '-g ' : ''}${quoted(url.href)}`;
  if (body === undefined) return command;
  if (body instanceof File) return `${command} --data-binary ${quoted(`@${body.name}`)}`;
  return `${command} ${body.startsWith('@') ? '--data-raw' : body.includes('\n') ? '--data-binary' : '-d'} ${quoted(body)}`;
}

function adviceOn({ options, operation = '' }: ProblemDetails['fix'] = {}): (string | Node)[] {
  if (options)
    return [
      `. Try ${new URLSearchParams(Object.entries(options).map(([name, value]) => [name, String(value)]))} in the options.`,
    ];
  const view = VIEWS[operation];
  if (!view) return [];
  return [
    '. Try ',
    Object.assign(document.createElement('a'), { href: `#${view.toLowerCase()}`, textContent: `the ${view} view` }),
    '.',
  ];
}

function showError(cause: HTMLElement, { detail = '', line, pointer, fix }: Partial<ProblemDetails>): void {
  const note = Object.assign(document.createElement('p'), { className: 'error', role: 'alert' });
  note.append(line ? `Line ${line}: ${detail}` : detail, ...adviceOn(fix));
  const name = line ? 'file' : (pointer?.split('/')[1] ?? '');
  const input = [...cause.querySelectorAll<HTMLInputElement>('[name]')].find((each) => each.name === name);
  input?.setAttribute('aria-invalid', 'true');
  if (input) input.closest('label')?.after(note);
  else cause.append(note);
}

/** The calls of one view, with its curl box and its errors. */
export function apiOf(view: string): Api {
  const [section, command, copy] = ['view', 'curl', 'copy'].map((part) => byId(`${view}-${part}`));
  copy.addEventListener('click', async () => {
    // The clipboard is closed to a page served over plain HTTP from another machine; selecting always works.
    getSelection()?.selectAllChildren(command);
    copy.textContent = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(command.textContent ?? ''))
      .then(
        () => 'Copied',
        () => 'Press Ctrl-C',
      );
  });

  async function send({ path, body: given, cause, aside }: Call): Promise<Response | undefined> {
    const url = new URL(path, location.href);
    const body = typeof given === 'object' && !(given instanceof File) ? JSON.stringify(given) : given;
    if (!aside) {
      command.textContent = curlFor(url, body);
      copy.textContent = 'Copy';
    }
    const method = body === undefined ? 'GET' : 'POST';
    const response = await fetch(url, { method, body, headers: HEADERS }).catch(() => undefined);
    const unreachable = { detail: "The service didn't answer. Is it still running?" };
    const problem = response?.ok ? undefined : ((await response?.json().catch(() => undefined)) ?? unreachable);
    if (problem || !aside) {
      for (const note of section.querySelectorAll('.error')) note.remove();
      for (const input of section.querySelectorAll('[aria-invalid]')) input.removeAttribute('aria-invalid');
    }
    if (problem) showError(cause, problem);
    return problem ? undefined : response;
  }
  return { send, json: async (call) => (await send(call))?.json() };
}

/** Runs `work` once at a time, and once more afterward if it was asked for meanwhile, so that the last word is current. */
export function coalesced(work: () => Promise<void>): () => Promise<void> {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await work();
      }
    } finally {
      running = false;
    }
  };
}
