// From files that were dropped or chosen to a source, and the view that it is for.
import { Problem, solveMaze, solveRoll } from '../src/index.ts';
import { boardIn, boardsIn } from './ball/read.ts';
import { mazesIn } from './maze/read.ts';
import { questionOfMazes } from './maze/use-maze.ts';
import { contentIn, questionOf } from './work/content.ts';
import type { Job, Source, Upload } from './work/work.ts';

type FileSource = Source & { kind: 'file' };

/** In characters of base 64. A larger file is taken to be for the view that it was given to. */
const LONGEST_SORTED = 400_000;
const BEGINNING = 4096;
/** A row with a path's first two letters, or its first alone among "." and "*"; or the words for no path. */
const LETTERED = /^[.*]*(a|ab[a-z]*|[a-z]*ba)[.*]*\r?$|^NO PATH EXISTS/m;

export function isMaze(source: Source): boolean {
  return (
    contentIn(source).picture !== undefined || mazesIn(questionOfMazes(source, {}).fields)?.mazes[0].start !== undefined
  );
}

export function isBoard(source: Source): boolean {
  return boardIn(questionOf('roll', boardsIn(source)[0], {}).fields) !== undefined;
}

function isSentOn(job: Job, file: string): boolean {
  try {
    if (job === 'maze') solveMaze({ file });
    else solveRoll({ file });
    return false;
  } catch (error) {
    return error instanceof Problem && error.fix?.operation !== undefined;
  }
}

/** It is the other view's only where that is sure: a drawing may be both a maze and a board, with different answers. */
export function jobFor(source: FileSource, given: Job): Job {
  const other = given === 'maze' ? 'ball' : 'maze';
  const { picture, fields, text } = contentIn(source);
  if (picture || source.scenario) return 'maze';
  if (source.base64.length > LONGEST_SORTED) return given;
  if (!fields && text !== undefined && isSentOn(given, text)) return other;
  const suits = { maze: isMaze, ball: isBoard };
  const isPlain = fields !== undefined || (other === 'maze' && mazesIn({ file: text })?.format !== 'drawn');
  return isPlain && !suits[given](source) && suits[other](source) ? other : given;
}

const holdsScenario = (source: Source): boolean => contentIn(source).kind === 'scenario';
const holdsMap = (source: Source): boolean => contentIn(source).kind === 'movingai';
const holdsAssignment = (source: Source): boolean => contentIn(source).kind === 'assignment';

function holdsOutput(source: Source): boolean {
  const { kind, text = '' } = contentIn(source);
  return kind === 'text' && LETTERED.test(text.slice(0, BEGINNING)) && !isMaze(source);
}

interface Sorted {
  source?: FileSource;
  output?: Upload;
  /** How many of the files had no use. */
  left: number;
}

/**
 * A scenario goes with its map, whichever came first, and a program's output with its assignment. Of other files, only the
 * first is taken.
 */
export function sortUploads(uploads: Upload[], shown: Source | undefined): Sorted {
  const files = uploads.map((upload): FileSource => ({ kind: 'file', ...upload }));
  const besides = (...used: unknown[]): number => files.filter((file) => !used.includes(file)).length;
  const known = shown?.kind === 'file' ? [...files, shown] : files;
  const [map, scenario] = [known.find(holdsMap), known.find(holdsScenario)];
  if (map && scenario && besides(map, scenario) < files.length)
    return {
      source: { ...map, scenario: { name: scenario.name, base64: scenario.base64 } },
      left: besides(map, scenario),
    };

  const input = files.find(holdsAssignment);
  const output =
    input || (shown && (shown.kind === 'made' || holdsAssignment(shown))) ? files.find(holdsOutput) : undefined;
  return output
    ? { source: input, output, left: besides(input, output) }
    : { source: files[0], left: files.length - 1 };
}
