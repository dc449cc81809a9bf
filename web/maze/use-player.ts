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

/** The steps run from 0 to `last`. It begins by playing, unless the viewer has asked for reduced motion. */
export function usePlayer(last: number): Player {
  const [{ step, isPlaying }, setState] = useState(() => ({
    step: 0,
    isPlaying: !matchMedia('(prefers-reduced-motion: reduce)').matches,
  }));
  const [speed, setSpeed] = useState(
    SPEEDS.slice(1).find((each) => last / each <= LONGEST_AT_FIRST_S) ?? SPEEDS[SPEEDS.length - 1],
  );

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
    setSpeed,
    playOrPause: () => setState({ step: step === last ? 0 : step, isPlaying: !isPlaying }),
    goTo: (to) => setState({ step: Math.min(Math.max(to, 0), last), isPlaying: false }),
  };
}
