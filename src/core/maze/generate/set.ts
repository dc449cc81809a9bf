// A set of mazes that differ from one another, chosen for their difficulty if that is asked for.
import { cellAt } from '../../grid/grid.ts';
import { type Random, seededRandom, shuffle } from '../../grid/random.ts';
import { generateMaze, generateTwins, type MadeMaze, type Recipe } from './generate.ts';
import { hugsTheFrame, solutionOf, wanderingIn } from './wandering.ts';

export interface SetRecipe extends Recipe {
  count: number;
  unsolvable: number;
  difficulty?: 'easy' | 'hard' | 'rising';
}

export interface MazeSet {
  /** How many are the same as an earlier one, because the settings allow too few. */
  repeats: number;
  /** To be called once for each maze, in order. */
  make(index: number): MadeMaze;
}

/** A candidate is kept as the number of its draw, from which it can be made again, so only one is in memory at a time. */
interface Candidate {
  draw: number;
  wandering: number;
  isDull: boolean;
}

/** How many candidates there are for each maze that is chosen. A large set has fewer, so that all have about `cells`. */
const CANDIDATES = { most: 250, least: 4, cells: 12_000_000 };
/** So many repeats in a row mean that no new maze is left. The last of n equally likely ones takes n draws on average. */
const PATIENCE = { drawsForEachFound: 100, cells: 2_000_000, least: 3 };

const UNGRADED = { wandering: 0, isDull: false };

const clamped = (value: number, least: number, most: number): number => Math.max(Math.min(value, most), least);

/** `onDraft` is told of each maze before it is carved. */
export function generateSet(recipe: SetRecipe, seed: string, onDraft: () => void): MazeSet {
  const { rows, cols, count, unsolvable, difficulty } = recipe;
  // No seed holds a line break, so no draw is another seed's.
  const randomOf = (draw: number | 'kinds'): Random => seededRandom(draw === 0 ? seed : `${seed}\n${draw}`);
  /** The maze, and then its unsolvable twin if the set has such. Until the set is chosen, nothing knows which is wanted. */
  function drawn(draw: number): MadeMaze[] {
    if (unsolvable > 0) return generateTwins(recipe, randomOf(draw), onDraft);
    onDraft();
    return [generateMaze(recipe, randomOf(draw))];
  }

  const choices = clamped(Math.floor(CANDIDATES.cells / (count * rows * cols)), CANDIDATES.least, CANDIDATES.most);
  const wanted = difficulty ? choices * count : count;
  const candidates = wanted === 1 ? [{ draw: 0, ...UNGRADED }] : differentCandidates(recipe, wanted, drawn);
  const chosen = choose(candidates, recipe);
  const kinds = Array.from({ length: count }, (_, i) => Number(i < unsolvable));
  shuffle(kinds, randomOf('kinds'));
  const different = candidates.length >= count ? count : new Set(chosen.map(({ draw }, i) => 2 * draw + kinds[i])).size;
  return { repeats: count - different, make: (index) => drawn(chosen[index].draw)[kinds[index]] };
}

/** As many as are wanted, or else all that can be found. */
function differentCandidates(recipe: SetRecipe, wanted: number, drawn: (draw: number) => MadeMaze[]): Candidate[] {
  const mostRepeats = PATIENCE.cells / (recipe.rows * recipe.cols);
  const seen = new Set<number>();
  const found: Candidate[] = [];
  for (let draw = 0, lastNew = 0; found.length < wanted; draw++) {
    const mazes = drawn(draw);
    const hashes = mazes.map(hashOf);
    if (!hashes.some((hash) => seen.has(hash))) {
      for (const hash of hashes) seen.add(hash);
      found.push({ draw, ...(recipe.difficulty ? gradeOf(mazes[0]) : UNGRADED) });
      lastNew = draw;
    }
    if (draw - lastNew > clamped(PATIENCE.drawsForEachFound * found.length, PATIENCE.least, mostRepeats)) break;
  }
  return found;
}

function gradeOf({ grid, start, end }: MadeMaze): Omit<Candidate, 'draw'> {
  const solution = solutionOf(grid, cellAt(grid, ...start), cellAt(grid, ...end));
  return { wandering: wanderingIn(grid, solution), isDull: hugsTheFrame(grid, solution) };
}

/** FNV-1a. Two mazes with one hash cost only a draw. */
function hashOf({ grid: { cells }, start, end }: MadeMaze): number {
  const mixed = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193);
  let hash = [...start, ...end].reduce(mixed, 0x811c9dc5);
  for (let cell = 0; cell < cells.length; cell++) hash = mixed(hash, cells[cell]);
  return hash;
}

function choose(candidates: Candidate[], { count, difficulty }: SetRecipe): Candidate[] {
  // In a small or narrow maze, most solutions lie along the frame.
  const lively = candidates.filter(({ isDull }) => !isDull);
  const pool = lively.length >= Math.max(count, candidates.length / 2) ? lively : candidates;
  const enough = Array.from({ length: Math.max(pool.length, count) }, (_, i) => pool[i % pool.length]);
  if (!difficulty) return enough;
  const ranked = enough.sort((a, b) => a.wandering - b.wandering);
  if (difficulty !== 'rising') return difficulty === 'easy' ? ranked.slice(0, count) : ranked.slice(-count);

  // Most candidates are middling, so even steps of rank would rise only at the two ends. These are even steps of wandering.
  const [least, most] = [ranked[0].wandering, ranked[ranked.length - 1].wandering];
  let rank = -1;
  return Array.from({ length: count }, (_, i) => {
    const aim = least + ((most - least) * i) / Math.max(count - 1, 1);
    do rank++;
    while (ranked[rank].wandering < aim && ranked.length - rank > count - i);
    return ranked[rank];
  });
}
