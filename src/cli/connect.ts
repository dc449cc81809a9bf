import type { Transport } from './transport.ts';

/** Each transport loads only when it is used, which keeps the command quick to start. */
export async function connect(url: string | undefined): Promise<Transport> {
  if (url === undefined) return (await import('./local.ts')).localTransport(process.env);
  return (await import('./remote.ts')).remoteTransport(url);
}
