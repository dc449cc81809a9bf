import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { invalid, Problem } from '../core/problem.ts';
import { problemAnswer } from '../wire/answer.ts';

/** For what goes wrong before there is a request at all. */
export function onClientError(error: NodeJS.ErrnoException, socket: Socket): void {
  if (!socket.writable || error.code === 'ECONNRESET') {
    socket.destroy();
    return;
  }
  let problem = invalid('this is not valid HTTP; in a URL, percent-encode spaces and characters outside ASCII');
  if (error.code === 'ERR_HTTP_REQUEST_TIMEOUT')
    problem = new Problem('request_timeout', 'the request took too long to arrive');
  if (error.code === 'HPE_HEADER_OVERFLOW') {
    problem = new Problem('too_large', 'the URL and headers are over the limit of 16 KiB; send long lists in the body');
  }
  const { status, type, body } = problemAnswer(problem, false);
  const headers = `Content-Type: ${type}\r\nContent-Length: ${Buffer.byteLength(body)}\r\nConnection: close`;
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${body}`, () => socket.destroy());
}
