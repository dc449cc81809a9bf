import { connect } from 'node:net';

/** Sends a POST by hand, and says that its body is `length` long whatever is really sent. */
export function rawPost(port, path, length, body = '', headers = '') {
  const exchange = { received: '', error: undefined, socket: connect(port, '127.0.0.1') };
  exchange.socket.on('data', (data) => (exchange.received += data)).on('error', (error) => (exchange.error = error));
  exchange.socket.write(`POST ${path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${length}\r\n${headers}\r\n`);
  exchange.sent = new Promise((resolve) => exchange.socket.write(body, resolve));
  return exchange;
}
