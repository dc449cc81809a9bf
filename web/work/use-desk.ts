// A desk that outlives a reload.
import { useEffect, useState } from 'preact/hooks';
import { useListener } from '../parts/use-listener.ts';
import type { Settings } from '../server/call.ts';
import type { Bench, Desk } from './desk.ts';
import { deskSaver, loadDesk } from './saving.ts';
import { hasEdits, type Job, type Work } from './work.ts';

/** What a view has before anyone has done anything. */
export interface Welcome {
  job: Job;
  work(): Work;
  controls: Settings;
}

const SAVE_AFTER_MS = 300;

function deskOf(welcome: Welcome): Desk {
  const { work = welcome.work(), past, future, controls, missing } = loadDesk(welcome.job);
  const notice = missing && `Too large to keep through a reload: ${missing}.`;
  return { work, past, future, controls: { ...welcome.controls, ...controls }, notice };
}

export function useDesk(welcome: Welcome): Pick<Bench, 'desk' | 'update' | 'isKept'> {
  const [desk, update] = useState(() => deskOf(welcome));
  const [save] = useState(() => deskSaver(welcome.job, desk.work));
  const [isKept, setKept] = useState(true);

  useEffect(() => {
    const timer = setTimeout(() => setKept(save(desk)), SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [desk]);
  useListener(window, 'beforeunload', (event) => {
    // A file that wasn't edited is still on its disk.
    if (!save(desk) && (desk.work.source.kind === 'pasted' || hasEdits(desk.work))) event.preventDefault();
  });
  // A phone may drop a hidden tab without a word.
  useListener(document, 'visibilitychange', () => save(desk));
  return { desk, update, isKept };
}
