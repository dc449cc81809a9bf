import type { Client } from './client.ts';

/** Each client loads only when it is used, which keeps the command quick to start. */
export async function connect(url: string | undefined): Promise<Client> {
  if (url === undefined) return (await import('./local.ts')).localClient(process.env);
  return (await import('./remote.ts')).remoteClient(url);
}
