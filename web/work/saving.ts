// A desk in the browser's storage.
import * as z from 'zod';
import { Settings } from '../server/call.ts';
import { load, loadText, saveText } from '../storage.ts';
import type { Desk } from './desk.ts';
import { type Job, nameOf, Source, Work } from './work.ts';

/** The latest work comes first. Most share a source, which may be large. */
const Saved = z.object({
  sources: z.array(Source),
  works: z.array(Work.extend({ source: z.int() })),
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

/** As much as fits: the latest work, then a program's output, and then earlier work. */
function savedOf([latest, ...earlier]: Work[], { output = '', ...controls }: Settings): Saved {
  const saved: Saved = { sources: [], works: [], controls };
  let room = ROOM;
  function add(work: Work): boolean {
    const isNew = !saved.sources.includes(work.source);
    const length = (isNew ? lengthOf(work.source) : 0) + JSON.stringify(work.edits).length;
    if (length > room) return false;
    room -= length;
    if (isNew) saved.sources.push(work.source);
    return saved.works.push({ ...work, source: saved.sources.indexOf(work.source) }) > 0;
  }
  if (!add(latest)) saved.missing = nameOf(latest.source);
  if (output.length <= room / 2) {
    controls.output = output;
    room -= output.length;
  } else saved.missing ??= "the program's output";
  earlier.slice(0, MOST_WORKS).forEach(add);
  return saved;
}

function worksIn({ sources, works }: Saved): Work[] {
  return works.flatMap((work) => (sources[work.source] ? [{ ...work, source: sources[work.source] }] : []));
}

/** The latest work comes first. */
export function loadDesk(job: Job): { works: Work[]; controls?: Settings; missing?: string } {
  const saved = load(job, Saved);
  return { ...saved, works: saved ? worksIn(saved) : [] };
}

/** Returns a function that saves a desk, and tells whether all of it will outlive a reload. `first` is the work that was loaded. */
export function deskSaver(job: Job, first: Work): (desk: Desk) => boolean {
  let shared = { work: first, text: loadText(job, 'browser') };
  let others: Work[] = [];

  /** A new tab begins with this tab's work, and Undo there reaches what other tabs had, which may be closed by then. */
  function share(work: Work, earlier: Work[], controls: Settings): void {
    const theirs = loadText(job, 'browser') === shared.text ? undefined : load(job, Saved, ['browser']);
    if (theirs) others = [...worksIn(theirs).slice(0, 1), ...others].slice(0, MOST_FROM_OTHERS);
    const text = JSON.stringify(savedOf([work, ...others, ...earlier], controls));
    shared = { work, text };
    saveText(job, text, ['browser']);
  }

  return ({ work, past, controls }) => {
    const saved = savedOf([work, ...past.toReversed()], controls);
    if (work !== shared.work) share(work, past.toReversed(), controls);
    return saveText(job, JSON.stringify(saved), ['tab']) && !saved.missing;
  };
}
