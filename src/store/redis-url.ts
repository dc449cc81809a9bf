/** What is wrong with a REDIS_URL, as the rest of a sentence that begins with its name. It never shows the password. */
export function faultInRedisUrl(text: string): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^rediss?:$/.test(url.protocol) || !url.hostname)
    return 'must be a URL such as redis://localhost:6379; in a password, write / as %2F, ? as %3F and # as %23';
  try {
    decodeURIComponent(`${url.username}:${url.password}`);
  } catch {
    return 'must have its user and password percent-encoded; write % as %25';
  }
  const databases = [url.pathname.replace(/^\/|\/$/g, ''), ...url.searchParams.getAll('db')];
  if (databases.every((database) => /^\d*$/.test(database))) return undefined;
  return `must name its database by number, as in redis://localhost:6379/0. ${WHERE_GAMES_WENT}`;
}

export const WHERE_GAMES_WENT = 'Any games that an earlier release stored under this URL are in database 0';
