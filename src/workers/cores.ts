// Node 20 counts the machine's cores even in a container that may use only one of them.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { posix } from 'node:path';

function textOf(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** How many cores' time a control group may use, in either version of Linux's files. NaN or less than 0 for no limit. */
function quotaIn(root: string, group: string): number {
  const old = (name: string): string => textOf(`${root}/sys/fs/cgroup/cpu${group}/cpu.cfs_${name}_us`);
  const [quota, period] = (textOf(`${root}/sys/fs/cgroup${group}/cpu.max`) || `${old('quota')} ${old('period')}`).split(
    ' ',
  );
  return Number.parseInt(quota, 10) / Number.parseInt(period, 10);
}

/** `root` stands for the root of the file system. */
export function usableCores(root = '', cores = availableParallelism()): number {
  const groups = new Set(['/']);
  // A quota on any group above the process holds for it too.
  for (const [, own] of textOf(`${root}/proc/self/cgroup`).matchAll(/^\d+:(?:|(?:\w+,)*cpu(?:,\w+)*):(\/.*)$/gm))
    for (let group = own; !groups.has(group); group = posix.dirname(group)) groups.add(group);
  const quotas = [...groups].map((group) => quotaIn(root, group)).filter((quota) => quota > 0);
  return Math.min(cores, ...quotas.map(Math.ceil));
}
