export const INTERRUPTED = 130;

const [HIDE_CURSOR, SHOW_CURSOR] = ['\x1b[?25l', '\x1b[?25h'];
const [HOME, LINE_UP, CLEAR_LINE, CLEAR_BELOW] = ['\x1b[H', '\x1b[A', '\x1b[K', '\x1b[J'];
const [CUT_LONG_LINES, WRAP_LONG_LINES] = ['\x1b[?7l', '\x1b[?7h'];

export interface ScreenSize {
  columns: number;
  rows: number;
}

/** It is asked again for its lines when the terminal changes size. */
export type Screen = (size: ScreenSize) => string[];

export interface Terminal {
  show(screen: Screen): void;
  /** Takes the last screen away, and leaves the cursor where that began. */
  erase(): void;
  /** Leaves the last screen on show, with the cursor below it. */
  close(): void;
}

export function hasColours(): boolean {
  return !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** `code` is what goes in the escape sequence: "1;31" is bold and red. */
export function painted(text: string, code: string | undefined): string {
  return code ? `\x1b[${code}m${text}\x1b[0m` : text;
}

/** Each screen is drawn over the last, since clearing first would flicker: from the terminal's top, or from the cursor's line. */
export function openTerminal(from: 'top' | 'cursor'): Terminal {
  const { stdout } = process;
  let shown: Screen | undefined;
  let height = 1;
  const draw = (): void => {
    if (!shown) return;
    const lines = shown({ columns: stdout.columns || 80, rows: stdout.rows || 24 });
    const text = lines.join(`${CLEAR_LINE}\n`) + CLEAR_BELOW;
    // The way back up is counted in lines, so none may wrap.
    const placed =
      from === 'top' ? HOME + text : `\r${LINE_UP.repeat(height - 1)}${CUT_LONG_LINES}${text}${WRAP_LONG_LINES}`;
    stdout.write(HIDE_CURSOR + placed);
    height = Math.max(lines.length, 1);
  };
  const close = (): void => {
    stdout.off('resize', draw);
    process.off('SIGINT', stop).off('SIGTERM', stop);
    if (shown) stdout.write(`${SHOW_CURSOR}\n`);
  };
  const stop = (signal: NodeJS.Signals): void => {
    close();
    // Node no longer does it, once a signal has had a listener.
    if (process.stdin.isRaw) process.stdin.setRawMode(false);
    process.kill(process.pid, signal);
  };
  const show = (screen: Screen): void => {
    shown = screen;
    draw();
  };
  stdout.on('resize', draw);
  process.on('SIGINT', stop).on('SIGTERM', stop);
  return {
    show,
    erase() {
      show(() => []);
      shown = undefined;
      stdout.write(SHOW_CURSOR);
    },
    close,
  };
}
