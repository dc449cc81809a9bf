// The manual's steps for backing up, restoring and moving to a cluster, run as they stand there.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startGame, TORUS } from '../support/games.ts';
import { freePort, launch, scratchFolder } from '../support/processes.ts';
import { findProgram } from '../support/programs.ts';
import { startCluster, startSingle } from '../support/redis.ts';
import { metric, startService } from '../support/service.ts';

const bash = findProgram('redis-server') && findProgram('redis-cli') && findProgram('bash');

function stepsIn(page) {
  const blocks = [...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/```sh\n(redis-[^`]*)```/g)];
  return blocks.map(([, script]) => script);
}
const [BACK_UP, RESTORE] = stepsIn('running');
const [BACK_UP_CLUSTER, IMPORT, MOVE_TO_CLUSTER] = stepsIn('cluster');

/** `ports` has the real port for each in the manual. */
async function run(script, cwd, ports) {
  const ours = script.replace(/\b(6379|6380|7000)\b/g, (port) => ports[port]).replaceAll('localhost', '127.0.0.1');
  const running = launch(bash, ['--norc', '-ec', ours], { cwd });
  expect(await running.exit, running.stdout + running.stderr).toBe(0);
}

/** Starts a Redis from the dump.rdb in a folder, and returns its port. */
async function restore(folder) {
  const port = await freePort();
  onTestFinished(() => launch('redis-cli', ['-p', port, 'shutdown', 'nosave', 'force']).exit);
  await run(RESTORE.replace('--daemonize', '--bind 127.0.0.1 --pidfile pid --daemonize'), folder, { 6380: port });
  return port;
}

/** Stores some games and maps, and returns a check that another store holds them all, whole. */
async function populate(env) {
  const service = await startService(env);
  const paths = [];
  for (let i = 1; i <= 9; i++) {
    const game = await startGame(service, TORUS);
    await game.move({ directions: Array(i).fill('E') });
    paths.push(game.path, `${game.path}/log`);
  }
  const map = (await service.post('/maps', 'S#E\n...\n')).headers.location;
  const everythingAt = async (at) => [
    ...(await Promise.all(paths.map(async (path) => (await at.get(path)).json))),
    (await at.post(`${map}/solve`)).json,
    await metric(at, 'mazeway_live_games'),
    await metric(at, 'mazeway_stored_map_bytes'),
  ];
  const before = await everythingAt(service);
  return async (otherEnv) => {
    const other = await startService(otherEnv);
    expect(await everythingAt(other)).toEqual(before);
    expect((await other.post(`${paths[0]}/move`, { direction: 'N' })).json.turn).toBe(2);
  };
}

describe.skipIf(!bash)("the manual's steps", () => {
  it('back up one Redis, and restore it', async () => {
    const [redis, folder] = [await startSingle(), scratchFolder()];
    const expectAllIn = await populate(redis.env);
    await run(BACK_UP, folder, { 6379: redis.servers[0].port });
    await expectAllIn({ REDIS_URL: `redis://127.0.0.1:${await restore(folder)}` });
  });

  it('move one Redis into a cluster, back that up, and restore it', async () => {
    const [redis, cluster, folder] = [await startSingle(), await startCluster(), scratchFolder()];
    const expectAllIn = await populate(redis.env);
    const ports = { 6379: redis.servers[0].port, 7000: cluster.servers[0].port };
    await run(MOVE_TO_CLUSTER, folder, ports);
    await run(BACK_UP_CLUSTER, folder, ports);
    await expectAllIn(cluster.env);

    await cluster.empty();
    const files = readdirSync(folder).filter((name) => name.endsWith('.rdb'));
    expect(files).toHaveLength(3);
    for (const name of files) {
      const place = scratchFolder();
      copyFileSync(join(folder, name), join(place, 'dump.rdb'));
      await run(IMPORT, place, { ...ports, 6380: await restore(place) });
    }
    await expectAllIn(cluster.env);
  });
});
