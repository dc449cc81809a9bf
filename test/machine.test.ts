import { mkdirSync, writeFileSync } from 'node:fs';
import { setPriority } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { usableCores } from '../src/workers/cores.ts';
import { yieldToEventLoop } from '../src/workers/priority.ts';
import { scratchFolder } from './support/processes.ts';

vi.mock('node:os', async (original) => ({
  ...(await original()),
  setPriority: vi.fn(() => {
    throw new Error('not permitted');
  }),
}));

const OWN = 'proc/self/cgroup';
const old = (quota) => ({
  'sys/fs/cgroup/cpu/cpu.cfs_quota_us': `${quota}\n`,
  'sys/fs/cgroup/cpu/cpu.cfs_period_us': '100000\n',
});

it.each([
  ['no control groups', {}, 16],
  ['no quota', { [OWN]: '0::/\n', 'sys/fs/cgroup/cpu.max': 'max 100000\n' }, 16],
  ['half a core', { [OWN]: '0::/\n', 'sys/fs/cgroup/cpu.max': '50000 100000\n' }, 1],
  [
    'a quota above its own group',
    { [OWN]: '0::/a/b\n', 'sys/fs/cgroup/a/cpu.max': '250000 100000\n', 'sys/fs/cgroup/a/b/cpu.max': 'max 100000\n' },
    3,
  ],
  ['the older files', { [OWN]: '4:cpuset:/\n3:cpu,cpuacct:/docker/abc\n', ...old(200_000) }, 2],
  ['no quota in the older files', old(-1), 16],
])('counts the usable cores of 16 with %s', (_, files, cores) => {
  const root = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  expect(usableCores(root, 16)).toBe(cores);
});

it("lowers a worker's priority only on Linux, and goes on if that is refused", () => {
  for (const platform of ['win32', 'darwin']) yieldToEventLoop(platform);
  expect(setPriority).not.toHaveBeenCalled();
  yieldToEventLoop('linux');
  expect(setPriority).toHaveBeenCalledOnce();
});
