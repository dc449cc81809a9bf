import { Problem } from '../core/problem.ts';

export type LineUp<Key> = <Result>(key: Key, job: () => Promise<Result>) => Promise<Result>;

/**
 * Returns a function that runs a job once the earlier jobs with its key have ended. If the store doesn't answer one, all
 * that wait behind it fail with it, since waiting for it to fail each of them would add up.
 */
export function lineUp<Key>(): LineUp<Key> {
  const lastJobs = new Map<Key, Promise<unknown>>();
  return <Result>(key: Key, job: () => Promise<Result>) => {
    const afterFailure = (error: unknown): Promise<Result> =>
      error instanceof Problem && error.code === 'store_unavailable' ? Promise.reject(error) : job();
    const result = lastJobs.get(key)?.then(job, afterFailure) ?? job();
    const leave = (): void => {
      if (lastJobs.get(key) === result) lastJobs.delete(key);
    };
    lastJobs.set(key, result);
    result.then(leave, leave);
    return result;
  };
}
