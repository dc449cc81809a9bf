// The one state of the Maze or the Ball view, and every way in which its work changes.
import { isSameSketch } from '../board/sketch.ts';
import type { Call, Settings } from '../server/call.ts';
import { type Edit, hasEdits, hasSameCells, isMended, type Job, type Work, withEdit, withSolution } from './work.ts';

export interface Desk {
  work: Work;
  past: Work[];
  future: Work[];
  /** What is typed into the forms, and how the work is looked at. Undo leaves them alone. */
  controls: Settings;
  /** Changes that follow one another under one name, such as the cells of a stroke, are undone together. */
  step?: string;
  /** A generator that has been asked. Any change of the work calls it off, so a late answer replaces nothing. */
  making?: Call;
  /** Both are shown until the work changes. */
  notice?: string;
  link?: string;
}

export type Update = (change: (desk: Desk) => Desk) => void;

/** What the Maze and the Ball view are given. */
export interface Bench {
  job: Job;
  desk: Desk;
  update: Update;
  /** False while a reload would lose the work. */
  isKept: boolean;
  openFiles(files: File[]): void;
  /** Takes the source to the other view, to be read there with these options. */
  handOver(options?: Settings): void;
}

const MOST_UNDONE = 100;
const EDITS_DROPPED = 'It was read anew, without what you drew on it. Undo brings that back.';

function showing(desk: Desk, work: Work): Desk {
  const controls = { ...desk.controls };
  // A program's output was printed for certain mazes, so it judges no others unless it is asked to.
  if (controls.checking && !hasSameCells(desk.work, work)) controls.checking = '';
  if (work.source !== desk.work.source && !isMended(desk.work.source, work.source)) controls.text = '';
  return { ...desk, work, controls, step: undefined, making: undefined, notice: undefined, link: undefined };
}

/** A change ends Redo. Another source that only Redo reached, such as a pack, is then left for Undo to reach. */
function setAside({ work, future }: Desk): Work[] {
  return future.filter(({ source }, i) => source !== work.source && source !== future[i - 1]?.source);
}

export function changed(desk: Desk, work: Work, step?: string): Desk {
  if (work === desk.work) return desk;
  const goesOn = step !== undefined && step === desk.step;
  const past = goesOn ? desk.past : [...desk.past, ...setAside(desk), desk.work].slice(-MOST_UNDONE);
  const { source } = desk.work;
  const isReadAnew = work.source === source ? work.options !== desk.work.options : isMended(source, work.source);
  const dropsEdits = isReadAnew && hasEdits(desk.work) && !hasEdits(work);
  const notice = dropsEdits ? EDITS_DROPPED : goesOn ? desk.notice : undefined;
  return { ...showing(desk, work), past, future: [], step, notice };
}

/** For what needs no undoing, such as turning to another maze. */
export function amended(desk: Desk, part: Partial<Work>): Desk {
  return showing(desk, { ...desk.work, ...part });
}

/** Rolls are taken back one by one, so going back over a change of the rules leaves them as they are. */
function recalling(desk: Desk, work: Work): Desk {
  return showing(desk, hasSameCells(desk.work, work) ? { ...work, rolls: desk.work.rolls } : work);
}

export function undone(desk: Desk): Desk {
  const work = desk.past.at(-1);
  return work ? { ...recalling(desk, work), past: desk.past.slice(0, -1), future: [...desk.future, desk.work] } : desk;
}

export function redone(desk: Desk): Desk {
  const work = desk.future.at(-1);
  return work ? { ...recalling(desk, work), past: [...desk.past, desk.work], future: desk.future.slice(0, -1) } : desk;
}

/** Changes one maze or board, which is `original` until it has an edit. Drawn back to that, it has no edit again. */
export function redrawn(
  desk: Desk,
  index: number,
  original: Edit | undefined,
  redraw: (edit: Edit) => Edit,
  step?: string,
): Desk {
  const was: Edit | undefined = desk.work.edits[index] ?? original;
  const edit = was && redraw(was);
  if (!edit || isSameSketch(edit.sketch, was.sketch)) return desk;
  const isAsItCame = original !== undefined && isSameSketch(edit.sketch, original.sketch);
  return changed(desk, withSolution(withEdit(desk.work, index, isAsItCame ? undefined : edit), index), step);
}

export function withControls(desk: Desk, changes: Settings): Desk {
  return { ...desk, controls: { ...desk.controls, ...changes } };
}
