import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';

/**
 * Stands before a service, and spoils the requests that match a pattern such as /POST .*move/:
 * `refuse` hangs up before the service hears, `drop` after it has answered, and `cut` in the middle of the answer;
 * `hold` keeps the answer until the fault is lifted, and `gateway` answers as a proxy with nothing behind it does.
 */
export async function startFaultyProxy(target) {
  const faults = new Set();
  const streams = new Map();
  const proxy = { origin: '', target, requests: [], spoil, close };

  const server = createServer((request, response) => {
    const name = `${request.method} ${request.url}`;
    const fault = [...faults].find(({ pattern }) => pattern.test(name));
    proxy.requests.push(name);

    if (fault?.kind === 'refuse') return response.destroy();
    if (fault?.kind === 'gateway') return response.writeHead(502).end('<html>Bad Gateway</html>');

    const onward = forward(proxy.target + request.url, {
      method: request.method,
      headers: request.headers,
      agent: false,
    });
    request.pipe(onward).on('error', () => response.destroy());
    response.on('close', () => streams.delete(response) && onward.destroy());
    streams.set(response, name);
    return onward.on('response', async (answer) => {
      answer.on('error', () => response.destroy());

      if (fault?.kind === 'drop') return response.destroy();
      if (fault?.kind === 'hold') await fault.lifted;
      response.writeHead(answer.statusCode, answer.headers);
      if (fault?.kind !== 'cut') return answer.pipe(response);
      return answer.once('data', (piece) =>
        response.write(piece.subarray(0, piece.length >> 1), () => response.destroy()),
      );
    });
  });

  /** Until it is lifted, since a browser sends a request again by itself when a connection breaks. `refuse` also ends streams. */
  function spoil(pattern, kind) {
    const fault = { pattern, kind };
    fault.lifted = new Promise((resolve) => {
      fault.lift = () => resolve(faults.delete(fault));
    });
    faults.add(fault);
    for (const [response, name] of streams) if (kind === 'refuse' && pattern.test(name)) response.destroy();
    return fault;
  }

  function close() {
    server.closeAllConnections();
    server.close();
  }

  await once(server.listen(0, '127.0.0.1'), 'listening');
  proxy.origin = `http://127.0.0.1:${server.address().port}`;
  return proxy;
}
