import type { JobName } from '../services/jobs.ts';
import type { Answer } from '../wire/answer.ts';
import type { Part } from '../wire/call.ts';

/** A fault that one line on standard error explains. */
export class CommandError extends Error {}

/** How the command reaches the services: in this process, or over HTTP. Options are written as in a query. */
export interface Transport {
  job(name: JobName, options: URLSearchParams, files: Part[]): Promise<Answer>;
  createGame(options: URLSearchParams): Promise<Game | Answer>;
  close(): Promise<void>;
}

/** Answers are text. */
export interface Game {
  move(direction: string): Promise<Answer>;
  hint(): Promise<Answer>;
  look(): Promise<Answer>;
  isOver(): Promise<boolean>;
}

export function textOf({ body }: Answer): string {
  return typeof body === 'string' ? body : Buffer.from(body).toString();
}

export function idOf({ headers }: Answer): string {
  return headers?.location?.split('/').at(-1) ?? '';
}
