// The page: which view is on show, and what comes in from outside by a link or a file.
import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { BALL_WELCOME } from './ball/forms.tsx';
import { BallView } from './ball/view.tsx';
import { DungeonView } from './dungeon/view.tsx';
import { WatchView } from './dungeon/watch-view.tsx';
import { isBoard, isMaze, jobFor, sortUploads } from './intake.ts';
import { MAZE_WELCOME } from './maze/forms.tsx';
import { checkingOf } from './maze/use-check.ts';
import { MazeView } from './maze/view.tsx';
import { revealStage } from './parts/stage.tsx';
import { useDoublePresses } from './parts/use-double-presses.ts';
import { useListener } from './parts/use-listener.ts';
import type { Settings } from './server/call.ts';
import { uploadOf } from './work/content.ts';
import { type Bench, changed, undone, withControls } from './work/desk.ts';
import { workInLink } from './work/link.ts';
import { useDesk } from './work/use-desk.ts';
import { type Job, opened, type Source, withOptions } from './work/work.ts';

const JOBS = [
  ['maze', 'Maze', 'Find the way through any maze'],
  ['ball', 'Ball', 'It rolls until it hits a wall'],
  ['dungeon', 'Dungeon', 'Collect treasure, hunt monsters'],
];
const LARGEST_FILE_MB = 64;

function routeInAddress(): { view: string; rest: string } {
  const [, view = 'maze', rest = ''] = /^#(maze|ball|dungeon|watch)(?:\/(.*))?$/.exec(location.hash) ?? [];
  return { view, rest };
}

/** Work is kept, so one that the page fails on would fail again at each reload. */
function Guard({ bench, children }: { bench: Bench; children: ComponentChildren }): ComponentChildren {
  const [error, reset] = useErrorBoundary((thrown) => reportError(thrown));
  if (!error) return children;
  function startAfresh(): void {
    bench.update((desk) => changed(desk, (bench.job === 'maze' ? MAZE_WELCOME : BALL_WELCOME).work()));
    reset();
  }
  return (
    <p class="card error" role="alert">
      The page has failed to show this, which is a fault of ours.{' '}
      <button type="button" onClick={startAfresh}>
        Start afresh
      </button>
    </p>
  );
}

export function App(): JSX.Element {
  const [{ view, rest }, setRoute] = useState(routeInAddress);
  const desks = { maze: useDesk(MAZE_WELCOME), ball: useDesk(BALL_WELCOME) };
  const job: Job = view === 'ball' ? 'ball' : 'maze';

  function show(to: Job, notice?: string): void {
    desks[to].update((desk) => ({ ...desk, notice, link: undefined, making: undefined }));
    location.hash = to;
    revealStage();
  }

  function open(to: Job, source: Source, notice?: string): void {
    show(to);
    desks[to].update((desk) => {
      const next = changed(desk, opened(desk.work, source));
      return { ...next, notice: notice ?? next.notice };
    });
  }

  async function openFiles(files: File[]): Promise<void> {
    if (files.some(({ size }) => size > LARGEST_FILE_MB * 2 ** 20))
      return show(job, `Not opened: the page takes files of up to ${LARGEST_FILE_MB} MB.`);
    const uploads = await Promise.all(files.map(uploadOf)).catch(() => undefined);
    if (!uploads) return show(job, "Not opened: that is a folder, or it can't be read.");
    if (uploads[0].base64 === '') return show(job, `Not opened: ${uploads[0].name} is empty.`);
    const { source, output, left } = sortUploads(uploads, job === 'maze' ? desks.maze.desk.work.source : undefined);
    if (source) open(jobFor(source, job), source, left > 0 ? 'Only the first file was opened.' : undefined);
    else show('maze');
    if (output) desks.maze.update((desk) => withControls(desk, checkingOf(output)));
  }

  /** The view that refused it goes back to what it had. */
  function handOver(options: Settings = {}): void {
    const { source } = desks[job].desk.work;
    desks[job].update((desk) => (desk.past.at(-1)?.source.kind === source.kind ? desk : undone(desk)));
    const other = job === 'maze' ? 'ball' : 'maze';
    open(other, source);
    desks[other].update((desk) => ({ ...desk, work: withOptions(desk.work, options) }));
  }

  useDoublePresses();
  useListener(window, 'hashchange', () => setRoute(routeInAddress()));
  useListener(window, 'dragover', (event) => event.preventDefault());
  useListener(window, 'drop', (event: DragEvent) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    openFiles(files);
  });

  // A shared link is taken in once. Left in the address, it would replace later edits at each reload.
  useLayoutEffect(() => {
    if (view !== job || rest === '') return;
    const work = workInLink(rest);
    desks[job].update((desk) =>
      work
        ? changed(desk, work)
        : { ...desk, notice: 'That link is damaged or cut short, so this is not what it held.' },
    );
    history.replaceState(null, '', `#${job}`);
    setRoute(routeInAddress());
  }, [view, rest]);

  const bench: Bench = { job, ...desks[job], openFiles, handOver };
  return (
    <>
      <header>
        <h1>Mazeway</h1>
        <nav aria-label="Jobs">
          {JOBS.map(([name, title, about]) => (
            <a key={name} href={`#${name}`} aria-current={name === view ? 'page' : undefined}>
              <b>{title}</b> <span>{about}</span>
            </a>
          ))}
        </nav>
        <a href="docs">API reference</a>
      </header>
      <main>
        {view === job && (
          <Guard key={job} bench={bench}>
            {job === 'maze' ? (
              <MazeView bench={bench} suitsBall={isBoard} />
            ) : (
              <BallView bench={bench} suitsMaze={isMaze} />
            )}
          </Guard>
        )}
        {view === 'dungeon' && <DungeonView />}
        {view === 'watch' && <WatchView key={rest} watchKey={/^\w*/.exec(rest)?.[0] ?? ''} />}
      </main>
    </>
  );
}
