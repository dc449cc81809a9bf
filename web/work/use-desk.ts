// A desk that outlives a reload.
import { useEffect, useRef, useState } from 'preact/hooks';
import * as z from 'zod';
import type { Settings } from '../server/call.ts';
import { load, saveText } from '../storage.ts';
import type { Bench, Desk } from './desk.ts';
import { Fields, type Job, nameOf, Source, Work } from './work.ts';

/** What a view has before anyone has done anything. */
export interface Welcome {
  job: Job;
  work(): Work;
  controls: Settings;
}

/** The latest work comes first. Most share a source, which may be large. */
const Saved = z.object({
  sources: z.array(Source),
  works: z.array(Work.extend({ source: z.int() })),
  controls: Fields,
  /** What was on show, if it didn't fit. */
  missing: z.string().optional(),
});
type Saved = z.output<typeof Saved>;

/** In characters. Browsers give about 5,000,000 to both views and the games together. */
const ROOM = 2_000_000;
const MOST_WORKS = 30;
const SAVE_AFTER_MS = 300;

function lengthOf(source: Source): number {
  return source.kind === 'file' ? source.base64.length + (source.scenario?.base64.length ?? 0) : source.text.length;
}

/** As much as fits, from the latest work back. */
function savedOf({ work: latest, past, controls }: Desk): Saved {
  const saved: Saved = { sources: [], works: [], controls };
  let room = ROOM - JSON.stringify(controls).length;
  for (const work of [latest, ...past.toReversed()].slice(0, MOST_WORKS)) {
    const isNew = !saved.sources.includes(work.source);
    const length = (isNew ? lengthOf(work.source) : 0) + JSON.stringify(work.edits).length;
    if (length > room && work === latest) saved.missing = nameOf(work.source);
    if (length > room) continue;
    room -= length;
    if (isNew) saved.sources.push(work.source);
    saved.works.push({ ...work, source: saved.sources.indexOf(work.source) });
  }
  return saved;
}

function deskOf(welcome: Welcome): Desk {
  const { sources = [], works = [], controls, missing } = load(welcome.job, Saved) ?? {};
  const [work = welcome.work(), ...earlier] = works.flatMap((each) =>
    sources[each.source] ? [{ ...each, source: sources[each.source] }] : [],
  );
  const notice = missing && `Too large to keep through a reload: ${missing}. This is what came before it.`;
  return { work, past: earlier.reverse(), future: [], controls: { ...welcome.controls, ...controls }, notice };
}

export function useDesk(welcome: Welcome): Pick<Bench, 'desk' | 'update' | 'isKept'> {
  const [desk, update] = useState(() => deskOf(welcome));
  const [isKept, setKept] = useState(true);
  const latest = useRef({ desk, saved: desk, isKept });
  latest.current.desk = desk;

  function save(): void {
    const { current } = latest;
    if (current.saved === current.desk) return;
    const saved = savedOf(current.desk);
    current.saved = current.desk;
    current.isKept = saveText(welcome.job, JSON.stringify(saved)) && !saved.missing;
    setKept(current.isKept);
  }

  useEffect(() => {
    const timer = setTimeout(save, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [desk]);

  useEffect(() => {
    function beforeLeaving(event: Event): void {
      save();
      const { source, edits } = latest.current.desk.work;
      // A file that wasn't edited is still on its disk.
      if (!latest.current.isKept && (source.kind === 'pasted' || Object.keys(edits).length > 0)) event.preventDefault();
    }
    addEventListener('beforeunload', beforeLeaving);
    // A phone may drop a hidden tab without a word.
    document.addEventListener('visibilitychange', save);
  }, []);

  return { desk, update, isKept };
}
