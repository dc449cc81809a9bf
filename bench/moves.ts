// What a move and a game cost in each store, which is what sizes an installation.
import { readFileSync } from 'node:fs';
import { figure, printTable } from './measure.ts';
import { hasRedis, type Servers, withRedis } from './redis.ts';
import { endlessGame, withService } from './service.ts';
import { hammer } from './throughput.ts';

const PLAYERS = 96;
const ROUNDS = 5;
const IDLE_GAMES = 5000;

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** In seconds. Linux counts in hundredths. */
function cpuOf(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return (Number(user) + Number(system)) / 100;
}

function measure(name: string, redis?: Servers): Promise<(string | number)[]> {
  const redisCpu = (): number[] => redis?.info('used_cpu_user', 'used_cpu_sys') ?? [];
  const redisBytes = (): number => sum(redis?.info('used_memory') ?? []);
  return withService(
    async (service) => {
      const empty = redisBytes();
      for (let game = 0; game < IDLE_GAMES; game++) await service.post('/sessions', '{}');
      const bytesPerGame = (redisBytes() - empty) / IDLE_GAMES;

      const games = await Promise.all(Array.from({ length: PLAYERS }, () => endlessGame(service)));
      const scripts = games.map(({ path, moves }) => ({ path, bodies: moves }));
      await hammer(service.port, scripts);
      const [ownBefore, theirsBefore] = [cpuOf(service.pid), redisCpu()];
      let [moves, fastest] = [0, 0];
      for (let round = 0; round < ROUNDS; round++) {
        const { answered, perSecond } = await hammer(service.port, scripts);
        moves += answered;
        fastest = Math.max(fastest, perSecond);
      }
      const microseconds = (seconds: number): number => (1e6 * seconds) / moves;
      const own = microseconds(cpuOf(service.pid) - ownBefore);
      const theirs = redisCpu().map((seconds, i) => microseconds(seconds - theirsBefore[i]));
      return [name, fastest, own, theirs.map(figure).join(' + '), redis ? bytesPerGame : ''];
    },
    { env: redis?.env },
  );
}

export async function benchMoves(): Promise<void> {
  const rows = [await measure('memory')];
  if (hasRedis()) {
    rows.push(await withRedis(1, (redis) => measure('one Redis', redis)));
    rows.push(await withRedis(3, (redis) => measure('three shards', redis)));
  } else console.log('\nThere is no redis-server on the PATH, so only the store in memory is measured.');
  printTable(
    `Moves on one instance, in ${PLAYERS} games at once`,
    ['store', 'moves a second', "instance's µs a move", "each server's µs a move", 'bytes a game'],
    rows,
  );
}
