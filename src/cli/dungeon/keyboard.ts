import { emitKeypressEvents, type Key } from 'node:readline';

export interface Keyboard {
  next(): Promise<Key>;
  /** Drops the keys that have been pressed and not yet taken. */
  forget(): void;
  /** At Ctrl-C. It is apart from the other keys, so that it needn't wait for a server that doesn't answer. */
  interrupted: Promise<undefined>;
  close(): void;
}

export function openKeyboard(): Keyboard {
  const { stdin } = process;
  const pressed: Key[] = [];
  let wake = (): void => {};
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  return {
    interrupted: new Promise((resolve) =>
      stdin.on('keypress', (_, key: Key) => {
        if (key.ctrl && (key.name === 'c' || key.name === 'd')) resolve(undefined);
        else if (!key.ctrl) pressed.push(key);
        wake();
      }),
    ),
    async next() {
      while (pressed.length === 0)
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      return pressed.shift() as Key;
    },
    forget: () => void pressed.splice(0),
    close: () => void stdin.setRawMode(false).pause(),
  };
}
