import { job } from './jobs.ts';

/** Sends a request again with a choice or a fix. Another operation gets only the same input. */
export function follow({ operation, options }, sentTo, body, query = '') {
  const own = operation ? {} : Object.fromEntries(new URLSearchParams(query));
  return job(operation ?? sentTo, body, String(new URLSearchParams({ ...own, ...options })));
}
