/** What is wrong with a REDIS_URL, as the rest of a sentence that begins with its name. It never shows the password. */
export function faultInRedisUrl(text: string, isCluster: boolean): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^rediss?:$/.test(url.protocol) || !url.hostname)
    return 'must be a URL such as redis://localhost:6379; in a password, write / as %2F, ? as %3F and # as %23';
  try {
    decodeURIComponent(`${url.username}:${url.password}`);
  } catch {
    return 'must have its user and password percent-encoded; write % as %25';
  }
  const databases = [url.pathname.replace(/^\/|\/$/g, ''), ...url.searchParams.getAll('db')];
  if (!databases.every((database) => /^\d*$/.test(database)))
    return 'must name its database by number, as in redis://localhost:6379/0';
  if (isCluster && databases.some((database) => Number(database) > 0))
    return 'must name no database with REDIS_CLUSTER=true, since a cluster has only database 0';
  return undefined;
}
