// A game as it is stored. It keeps its format for life, and every format opens in every later release.
//   1  a game without monsters. Its settings have no `monsters`
//   2  adds `monsters` to the settings, `lairs` to the layout, `hunt` to the progress, and shots to the record
// A game gets the lowest format that holds it, so that during an upgrade the older instances can serve all that they know.
// If World or Progress changes, add a format, bring the others up to it in `decodeGame`, and add a fixture.
import type { Game, Progress, World } from '../core/dungeon/game.ts';
import { Problem } from '../core/problem.ts';

export interface EncodedGame {
  version: string;
  world: string;
  progress: string;
}

export function encodeGame({ world, progress }: Game): EncodedGame {
  const isHunt = world.settings.monsters > 0;
  const settings = isHunt ? world.settings : { ...world.settings, monsters: undefined };
  return {
    version: isHunt ? '2' : '1',
    world: JSON.stringify({ ...world, settings }),
    progress: encodeProgress(progress),
  };
}

export function decodeGame({ version, world: json, progress }: EncodedGame): Game {
  if (version !== '1' && version !== '2')
    throw new Problem(
      'store_unavailable',
      'a newer release stored this game; try again once this instance is upgraded',
    );
  const world: World = JSON.parse(json);
  if (version === '1') world.settings.monsters = 0;
  return { world, progress: decodeProgress(progress) };
}

/** The same in both formats, since only a hunt has `hunt`. */
export function encodeProgress(progress: Progress): string {
  return JSON.stringify(progress);
}

export function decodeProgress(json: string): Progress {
  return JSON.parse(json);
}
