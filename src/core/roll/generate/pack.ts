import type { Random } from '../../grid/random.ts';
import type { Budget } from '../../limits.ts';
import { Problem } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { counted } from '../../wording.ts';
import { generatePuzzle, type MadePuzzle, type PuzzleSettings } from './anneal.ts';

/** So many repeats in a row mean that the board has few puzzles left. */
const MOST_REPEATS = 200;

/** Different puzzles, whose rolls rise evenly from the least to the most. */
export function generatePack(settings: PuzzleSettings, count: number, random: Random, budget: Budget): MadePuzzle[] {
  const { rows, cols, minRolls, maxRolls } = settings;
  const seen = new Set<string>();

  function another(rolls: number): MadePuzzle {
    for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
      const puzzle = generatePuzzle(
        { ...settings, minRolls: rolls, maxRolls: rolls, lower: 'maxRolls' },
        random,
        budget,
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
