// How much of the memory of large maps the process gives back once they are deleted.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { figure, printTable } from './measure.ts';
import { withService } from './service.ts';

const [MAPS, SIDE] = [14, 5000];
const WAIT_S = 20;

function megabytesOf(pid: number): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

export function benchDeletedMaps(): Promise<void> {
  return withService(async ({ pid, port, post }) => {
    const idle = megabytesOf(pid);
    const body = Buffer.from(`${'.'.repeat(SIDE - 1)}#\n`.repeat(SIDE));
    const ids: string[] = [];
    while (ids.length < MAPS) ids.push(JSON.parse(String(await post('/maps?format=json', body))).id);
    const full = megabytesOf(pid);
    for (const id of ids) await request(`http://127.0.0.1:${port}/maps/${id}`, { method: 'DELETE' });
    await sleep(WAIT_S * 1000);
    const after = megabytesOf(pid);
    printTable(
      `The process with ${MAPS} maps of ${SIDE} × ${SIDE} (MB)`,
      ['idle', 'with them', `${WAIT_S} s after they are deleted`, 'given back'],
      [[idle, full, after, `${figure((100 * (full - after)) / (full - idle))}%`]],
    );
  });
}
