// A game as it is stored. It keeps its format for life, and every format opens in every later release.
//   1  has no monsters, and its settings have no `monsters`. It is read, and never written
//   2  adds `monsters` to the settings; and for a hunt, `lairs` to the layout, `hunt` to the progress, and shots to the record
// If World or Progress changes, add a format, bring the others up to it in `decodeGame`, and add a fixture.
import type { Game, Progress, World } from '../core/dungeon/game.ts';
import { Problem } from '../core/problem.ts';

export interface EncodedGame {
  version: string;
  world: string;
  progress: string;
}

export function encodeGame({ world, progress }: Game): EncodedGame {
  return { version: '2', world: JSON.stringify(world), progress: encodeProgress(progress) };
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
