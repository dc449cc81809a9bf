// A set of mazes that differ from one another, chosen for their difficulty if that is asked for.
import { type Random, seededRandom, shuffle } from '../../grid/random.ts';
import { chosenBy, type Difficulty, type Grade, gradeOf } from './difficulty.ts';
import { generateMaze, generateTwins, type MadeMaze, type Recipe } from './generate.ts';
import type { Twins } from './twins.ts';

export interface SetRecipe extends Recipe {
  count: number;
  unsolvable: number;
  difficulty?: Difficulty;
}

export interface MazeSet {
  /** How many are the same as an earlier one, because the settings allow too few. */
  repeats: number;
  /** To be called once for each maze, in order. */
  make(index: number): MadeMaze;
}

/** A maze is kept as the number of the attempt that made it, and is made again in its turn, so few are in memory at once. */
interface Candidate {
  attempt: number;
  grade?: Grade;
}

type Kind = keyof Twins<unknown>;

/** How many mazes are drafted for each that is chosen. A large set gets fewer, so that they have about `cells` in all. */
const CHOICES = { most: 250, least: 4, cells: 12_000_000 };
/**
 * When to conclude that no new maze is left. The last of n equally likely ones takes n drafts on average, so a far longer
 * run of repeats ends the search. So do repeats of `cells` in all, which take a few seconds.
 */
const PATIENCE = { draftsForEachFound: 100, cells: 50_000_000, overheadInCells: 150 };

/** `onDraft` is told of each maze before it is carved. */
export function generateSet(recipe: SetRecipe, seed: string, onDraft: () => void): MazeSet {
  const { count, unsolvable, difficulty } = recipe;
  const cells = recipe.rows * recipe.cols;
  const choices = difficulty ? Math.max(Math.min(CHOICES.cells / (count * cells), CHOICES.most), CHOICES.least) : 1;
  // No seed holds a line break, so no attempt has another seed's random numbers.
  const randomOf = (attempt: number | 'order'): Random => seededRandom(attempt === 0 ? seed : `${seed}\n${attempt}`);
  let [attempts, drafts, repeats] = [0, 0, 0];

  function countDraft(): void {
    drafts++;
    onDraft();
  }

  function twinsAt(attempt: number): Twins<MadeMaze> {
    if (unsolvable > 0) return generateTwins(recipe, randomOf(attempt), countDraft);
    countDraft();
    const maze = generateMaze(recipe, randomOf(attempt));
    return { solvable: maze, unsolvable: maze };
  }

  /** At least as many as are wanted, unless no more can be found. An unsolvable maze has the grade of its twin. */
  function differentCandidates(kind: Kind, wanted: number): Candidate[] {
    if (count === 1 && !difficulty) return [{ attempt: 0 }];
    const found = new Map<number, Candidate>();
    const enoughDrafts = drafts + choices * wanted;
    const mostRepeats = PATIENCE.cells / (cells + PATIENCE.overheadInCells);
    let [inARow, inAll] = [0, 0];
    while (found.size < wanted || drafts < enoughDrafts) {
      const [attempt, draftsBefore] = [attempts++, drafts];
      const twins = twinsAt(attempt);
      const hash = hashOf(twins[kind]);
      if (found.has(hash)) {
        inARow += drafts - draftsBefore;
        inAll += drafts - draftsBefore;
        if (inARow > PATIENCE.draftsForEachFound * found.size || inAll > mostRepeats) break;
      } else {
        found.set(hash, { attempt, grade: difficulty && gradeOf(twins.solvable) });
        inARow = 0;
      }
    }
    return [...found.values()];
  }

  function pick(kind: Kind, wanted: number): Iterator<Candidate> {
    if (wanted === 0) return [].values();
    const found = differentCandidates(kind, wanted);
    repeats += Math.max(wanted - found.length, 0);
    const enough = Array.from({ length: Math.max(found.length, wanted) }, (_, i) => found[i % found.length]);
    return (difficulty ? chosenBy(difficulty, wanted, enough as Required<Candidate>[]) : enough).values();
  }

  const picked = { solvable: pick('solvable', count - unsolvable), unsolvable: pick('unsolvable', unsolvable) };
  const order = Array.from({ length: count }, (_, i) => i);
  shuffle(order, randomOf('order'));
  return {
    repeats,
    make(index) {
      const kind = order[index] < unsolvable ? 'unsolvable' : 'solvable';
      return twinsAt(picked[kind].next().value.attempt)[kind];
    },
  };
}

/** FNV-1a. Two mazes with one hash cost only an attempt. */
function hashOf({ grid: { cells }, start, end }: MadeMaze): number {
  const mixed = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193);
  let hash = [...start, ...end].reduce(mixed, 0x811c9dc5);
  for (let cell = 0; cell < cells.length; cell++) hash = mixed(hash, cells[cell]);
  return hash;
}
