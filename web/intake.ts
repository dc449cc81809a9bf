// From files that were dropped or chosen to a source, and the view that it is for.
import { isScenario } from '../src/core/maze/read/movingai.ts';
import { Problem } from '../src/core/problem.ts';
import { splitLines } from '../src/core/read/lines.ts';
import { solveMaze, solveRoll } from '../src/library/solvers.ts';
import { boardsIn, readBoard } from './ball/read.ts';
import { readMazes } from './maze/read.ts';
import { questionOfMazes } from './maze/use-maze.ts';
import { CONTEXT } from './server/in-page.ts';
import { contentIn, questionOf } from './work/content.ts';
import type { Job, Source, Upload } from './work/work.ts';

type FileSource = Source & { kind: 'file' };

/** In characters of base 64. A larger file is taken to be for the view that it was given to. */
const LONGEST_SORTED = 400_000;
const BEGINNING = 4096;

export function isMaze(source: Source): boolean {
  return (
    contentIn(source).picture !== undefined ||
    readMazes(questionOfMazes(source, {}).fields)?.cases[0].trip !== undefined
  );
}

export function isBoard(source: Source): boolean {
  return readBoard(questionOf('roll', boardsIn(source)[0], {}).fields) !== undefined;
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
  if (text !== undefined && isSentOn(given, text)) return other;
  const suits = { maze: isMaze(source), ball: isBoard(source) };
  const isPlain = fields !== undefined || (other === 'maze' && readMazes({ file: text })?.format !== 'drawn');
  return isPlain && !suits[given] && suits[other] ? other : given;
}

function holdsScenario(source: FileSource): boolean {
  return isScenario(splitLines(contentIn(source).text?.slice(0, BEGINNING) ?? '', CONTEXT.budget));
}

/** A scenario goes with its map, whichever came first. Of other files, only the first is taken. */
export function sourceOfUploads(uploads: Upload[], shown: Source): { source: FileSource; left: number } {
  const files = uploads.map((upload): FileSource => ({ kind: 'file', ...upload }));
  const before = shown.kind === 'file' ? [shown] : [];
  const scenario = [...files, ...before].find(holdsScenario);
  const map = [...files, ...before].find((file) => !holdsScenario(file));
  if (!scenario || !map || !/^\s*type\W+octile/im.test(contentIn(map).text?.slice(0, BEGINNING) ?? ''))
    return { source: files[0], left: files.length - 1 };
  const left = files.filter((file) => file !== map && file !== scenario).length;
  return { source: { ...map, scenario: { name: scenario.name, base64: scenario.base64 } }, left };
}
