import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Transform } from 'node:stream';
import { onTestFinished } from 'vitest';

/** A relay to a port. In each direction, all its connections share one queue that passes so many bytes a second. */
export async function startSlowLink(port, bytesPerSecond) {
  function direction() {
    let freeAt = 0;
    return () =>
      new Transform({
        transform(chunk, _, done) {
          // A timer is always a little late, so a link that has only just fallen idle counts as busy.
          freeAt = Math.max(freeAt, performance.now() - 3) + (1000 * chunk.length) / bytesPerSecond;
          setTimeout(done, Math.max(freeAt - performance.now(), 0), null, chunk);
        },
      });
  }
  const [up, down] = [direction(), direction()];
  const relay = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port, host: '127.0.0.1', noDelay: true });
    for (const [from, through, to] of [
      [client, up(), upstream],
      [upstream, down(), client],
    ]) {
      from.on('error', () => {}).on('close', () => to.destroy());
      from.pipe(through).pipe(to);
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  return `redis://127.0.0.1:${relay.address().port}`;
}
