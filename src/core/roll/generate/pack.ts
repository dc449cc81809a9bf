import type { Random } from '../../grid/random.ts';
import { Problem } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { counted } from '../../wording.ts';
import { generatePuzzle, type MadePuzzle, MOST_EFFORT, type PuzzleSettings } from './anneal.ts';

/** So many repeats in a row mean that the board has few puzzles left. */
const MOST_REPEATS = 200;
/** For all its puzzles together. Each has a bound of its own too, but a thousand of those would take many minutes. */
const MOST_EFFORT_FOR_PACK = 5 * MOST_EFFORT;
/** Setting up a puzzle and checking it, however soon the search finds it. */
const EFFORT_PER_PUZZLE = 6000;

/** Different puzzles, whose rolls rise evenly from the least to the most. */
export function generatePack(
  settings: PuzzleSettings,
  count: number,
  random: Random,
  onEffort: (effort: number) => void,
  mostEffort = MOST_EFFORT_FOR_PACK,
): MadePuzzle[] {
  const { rows, cols, minRolls, maxRolls } = settings;
  const seen = new Set<string>();
  let spent = 0;

  function onPuzzleEffort(effort: number): void {
    onEffort(effort);
    spent += effort;
    if (spent < mostEffort) return;
    throw new Problem(
      'gave_up',
      say`a bounded search found only ${seen.size} of these ${counted(count, 'puzzle')}; lower ${option('count')} or ${option('maxRolls')}, or enlarge the board`,
    );
  }

  function another(rolls: number): MadePuzzle {
    for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
      onPuzzleEffort(EFFORT_PER_PUZZLE);
      const puzzle = generatePuzzle(
        { ...settings, minRolls: rolls, maxRolls: rolls, lower: 'maxRolls' },
        random,
        onPuzzleEffort,
      );
      const key = JSON.stringify(puzzle);
      if (seen.has(key)) continue;
      seen.add(key);
      return puzzle;
    }
    throw new Problem(
      'gave_up',
      say`found too few different ${rows} × ${cols} puzzles of ${counted(rolls, 'roll')}; lower ${option('count')} or enlarge the board`,
    );
  }

  // The hardest first, since it is the likeliest to be refused.
  const rollsOf = (index: number): number =>
    minRolls + Math.round((index * (maxRolls - minRolls)) / Math.max(count - 1, 1));
  return Array.from({ length: count }, (_, i) => another(rollsOf(count - 1 - i))).reverse();
}
