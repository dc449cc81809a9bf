import { hash } from 'node:crypto';

/** A store never holds an id. The key is also what watchers are given, so it must never change. */
export function keyOf(id: string): string {
  return hash('sha256', id);
}
