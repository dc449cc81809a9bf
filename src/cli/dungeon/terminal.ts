import { type Scene, screenOf } from './screen.ts';

export const INTERRUPTED = 130;

const [HIDE_CURSOR, SHOW_CURSOR] = ['\x1b[?25l', '\x1b[?25h'];
const [HOME, CLEAR_LINE, CLEAR_BELOW] = ['\x1b[H', '\x1b[K', '\x1b[J'];

export interface Terminal {
  show(scene: Scene): void;
  /** Leaves the last scene on show, with the cursor below it. */
  close(): void;
}

/** Each scene is drawn over the last, since clearing first would flicker. */
export function openTerminal(): Terminal {
  const { stdout, env } = process;
  let shown: Scene | undefined;
  const draw = (): void => {
    if (!shown) return;
    const size = { columns: stdout.columns || 80, rows: stdout.rows || 24 };
    const lines = screenOf(shown, size, !env.NO_COLOR && env.TERM !== 'dumb');
    stdout.write(`${HIDE_CURSOR}${HOME}${lines.join(`${CLEAR_LINE}\n`)}${CLEAR_BELOW}`);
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
  stdout.on('resize', draw);
  process.on('SIGINT', stop).on('SIGTERM', stop);
  return {
    show(scene) {
      shown = scene;
      draw();
    },
    close,
  };
}
