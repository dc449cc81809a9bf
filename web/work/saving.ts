// A desk in the browser's storage.
import * as z from 'zod';
import { Settings } from '../server/call.ts';
import { load, loadText, saveText } from '../storage.ts';
import type { Desk } from './desk.ts';
import { type Job, nameOf, Source, Work } from './work.ts';

/** Most works share a source, which may be large. */
const SavedWorks = z.array(Work.extend({ source: z.int() }));
const Saved = z.object({
  sources: z.array(Source),
  /** What was on show, and then what Undo reaches. */
  works: SavedWorks,
  /** What Redo reaches. */
  undone: SavedWorks.default([]),
  controls: Settings,
  /** What was on show, if it didn't fit. */
  missing: z.string().optional(),
});
type Saved = z.output<typeof Saved>;

/** In characters. Browsers give about 5,000,000 to both views and the games together. */
const ROOM = 2_000_000;
const MOST_WORKS = 30;
const MOST_FROM_OTHERS = 3;

function lengthOf(source: Source): number {
  return source.kind === 'file' ? source.base64.length + (source.scenario?.base64.length ?? 0) : source.text.length;
}

type Kept = Pick<Desk, 'work' | 'past' | 'future' | 'controls'>;

/** As much as fits: the work on show, then a program's output, and then what Redo and Undo reach. */
function savedOf({ work: latest, past, future, controls: { output = '', ...controls } }: Kept): Saved {
  const saved: Saved = { sources: [], works: [], undone: [], controls };
  let room = ROOM;
  function add(work: Work, list: Saved['works']): boolean {
    const isNew = !saved.sources.includes(work.source);
    const length = (isNew ? lengthOf(work.source) : 0) + JSON.stringify(work.edits).length;
    if (length > room) return false;
    room -= length;
    if (isNew) saved.sources.push(work.source);
    return list.push({ ...work, source: saved.sources.indexOf(work.source) }) > 0;
  }
  if (!add(latest, saved.works)) saved.missing = nameOf(latest.source);
  if (output.length <= room / 2) {
    controls.output = output;
    room -= output.length;
  } else saved.missing ??= "the program's output";
  for (const work of future.slice(-MOST_WORKS).reverse()) add(work, saved.undone);
  for (const work of past.slice(-MOST_WORKS).reverse()) add(work, saved.works);
  return saved;
}

function worksIn({ sources }: Saved, works: Saved['works']): Work[] {
  return works.flatMap((work) => (sources[work.source] ? [{ ...work, source: sources[work.source] }] : []));
}

/** With nothing saved, it has no work. */
export function loadDesk(job: Job): Omit<Kept, 'work'> & { work?: Work; missing?: string } {
  const saved = load(job, Saved);
  if (!saved) return { past: [], future: [], controls: {} };
  const [work, ...earlier] = worksIn(saved, saved.works);
  const { controls, missing } = saved;
  return { work, past: earlier.reverse(), future: worksIn(saved, saved.undone).reverse(), controls, missing };
}

/** Returns a function that saves a desk, and tells whether all of it will outlive a reload. `first` is the work that was loaded. */
export function deskSaver(job: Job, first: Work): (desk: Desk) => boolean {
  let shared = { work: first, text: loadText(job, 'browser') };
  let others: Work[] = [];

  /** A new tab begins with this tab's work, and Undo there reaches what other tabs had, which may be closed by then. */
  function share(desk: Desk): void {
    const theirs = loadText(job, 'browser') === shared.text ? undefined : load(job, Saved, ['browser']);
    if (theirs) others = [...others, ...worksIn(theirs, theirs.works).slice(0, 1)].slice(-MOST_FROM_OTHERS);
    const text = JSON.stringify(savedOf({ ...desk, past: [...desk.past, ...others] }));
    shared = { work: desk.work, text };
    saveText(job, text, ['browser']);
  }

  return (desk) => {
    const saved = savedOf(desk);
    if (desk.work !== shared.work) share(desk);
    return saveText(job, JSON.stringify(saved), ['tab']) && !saved.missing;
  };
}
