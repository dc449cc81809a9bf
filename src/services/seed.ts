import { randomBytes } from 'node:crypto';
import type { Answer } from '../wire/answer.ts';

/** Under fog a dungeon's seed is a secret, so it must be too long to find by trying. */
const SEED_BYTES = 8;

export function randomSeed(): string {
  return randomBytes(SEED_BYTES).toString('hex');
}

export function withSeed(answer: Answer, seed: string): Answer {
  return { ...answer, headers: { 'mazeway-seed': encodeURIComponent(seed) } };
}
