import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { HEAVY_REQUESTS } from './heavy-requests.ts';
import { printTable } from './measure.ts';
import { type Service, withService } from './service.ts';

const UNREAD_CALLERS = 40;

/** The most that the kernel has seen it hold, in MB. */
export function peakOf(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

export async function send(
  { port }: Service,
  path: string,
  body?: string | Buffer,
): Promise<{ status: number; seconds: number }> {
  const bytes = typeof body === 'string' ? Buffer.from(body) : body;
  const from = performance.now();
  const answer = await request(`http://127.0.0.1:${port}${path}`, { method: 'POST', body: bytes });
  await answer.body.arrayBuffer();
  return { status: answer.statusCode, seconds: (performance.now() - from) / 1000 };
}

/** Each request gets a new process. ONLY chooses some by a pattern. */
export async function benchMemory(): Promise<void> {
  if (!existsSync('/proc/self/status')) {
    console.log('\nPeak memory is measured only on Linux.');
    return;
  }
  const only = new RegExp(process.env.ONLY ?? '');
  const rows: (string | number)[][] = [];
  for (const [name, [expected, path, make]] of Object.entries(HEAVY_REQUESTS)) {
    if (!only.test(name)) continue;
    const body = make?.();
    await withService(async (service) => {
      // A worker is started first, so that the time is the request's own.
      await service.post('/maze/generate', 'rows=301&cols=301');
      const isOnMap = path.includes(':id');
      const id = isOnMap ? JSON.parse(String(await service.post('/maps?format=json', body ?? ''))).id : '';
      const { status, seconds } = await send(service, path.replace(':id', id), isOnMap ? undefined : body);
      rows.push([name, status === expected ? status : `${status}, NOT ${expected}`, peakOf(service.pid), seconds]);
    });
  }
  if (only.test('unread')) rows.push(await withService(unreadAnswers));
  if (only.test('piped')) rows.push(pipedToCommand());
  printTable('Peak memory of the whole process', ['request', 'status', 'MB', 'seconds'], rows);
}

async function unreadAnswers({ port, pid }: Service): Promise<(string | number)[]> {
  const path = '/roll?rows=5000&cols=5000&start=0,0&end=0,0&drawing=true';
  const callers = Array.from({ length: UNREAD_CALLERS }, () => connect(port, '127.0.0.1').on('error', () => {}));
  for (const caller of callers) caller.write(`POST ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`);
  for (const caller of callers) caller.on('readable', () => {});
  while (callers.some((caller) => caller.readableLength === 0)) await sleep(50);
  const served = callers.filter((caller) => String(caller.read(12)).endsWith('200')).length;
  for (const caller of callers) caller.destroy();
  return [`${UNREAD_CALLERS} callers leave a 5000 × 5000 drawing unread`, `${served} get 200`, peakOf(pid), ''];
}

function pipedToCommand(): (string | number)[] {
  const report = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
  const command = `head -c 600000000 /dev/zero | "$0" --import '${report}' dist/src/cli/main.js solve`;
  const from = performance.now();
  const { status, stdout } = spawnSync('sh', ['-c', command, process.execPath]);
  return ['600 MB piped to mazeway solve', `exit ${status}`, Number(stdout) / 1024, (performance.now() - from) / 1000];
}
