// Plays through numbered steps: by itself at a chosen speed, or one at a time.
import { useEffect, useState } from 'preact/hooks';

/** In steps a second. */
export const SPEEDS = [2, 8, 30, 120, 500, 2000];
const LONGEST_AT_FIRST_S = 40;

export interface Player {
  step: number;
  isPlaying: boolean;
  speed: number;
  setSpeed(speed: number): void;
  /** From the last step, it plays again from the first. */
  playOrPause(): void;
  /** It also pauses. */
  goTo(step: number): void;
}

/** What the viewer has chosen, which goes on from one search to the next. The player writes to it. */
export interface Pace {
  speed?: number;
  isPaused: boolean;
}

/** The steps run from 0 to `last`. */
export function usePlayer(last: number, pace: Pace): Player {
  const [{ step, isPlaying }, setState] = useState({ step: 0, isPlaying: !pace.isPaused && last > 0 });
  const fitting = SPEEDS.slice(1).find((each) => last / each <= LONGEST_AT_FIRST_S) ?? SPEEDS[SPEEDS.length - 1];
  const [speed, setSpeed] = useState(pace.speed ?? fitting);
  function choose(state: { step: number; isPlaying: boolean }): void {
    pace.isPaused = !state.isPlaying;
    setState(state);
  }

  useEffect(() => {
    if (!isPlaying) return undefined;
    const since = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const now = Math.min(step + Math.floor(((performance.now() - since) / 1000) * speed), last);
      setState((was) => (was.isPlaying && was.step !== now ? { step: now, isPlaying: now < last } : was));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, speed]);

  return {
    step,
    isPlaying,
    speed,
    setSpeed(chosen) {
      pace.speed = chosen;
      setSpeed(chosen);
    },
    playOrPause: () => choose({ step: step === last ? 0 : step, isPlaying: !isPlaying }),
    goTo: (to) => choose({ step: Math.min(Math.max(to, 0), last), isPlaying: false }),
  };
}
