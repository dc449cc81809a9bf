import type { Readable } from 'node:stream';
import type { ProblemDetails } from '../../schemas/problem.ts';
import { leadOf } from '../core/problem.ts';
import { type Answer, PROBLEM_TYPE } from '../wire/answer.ts';
import { bufferOf, type Call, type Part } from '../wire/call.ts';
import { audienceOf, listOfChoices } from '../wire/terms.ts';

/** A fault that one line on standard error explains. */
export class CommandError extends Error {
  /** Of the refusal, if it was one. */
  status?: number;
}

export const EXIT = { failedVerification: 1, badInput: 2 } as const;

/** Options are written as in a query. The answer is text, unless they say otherwise. */
export type Order = Pick<Call, 'operation' | 'id'> & { options?: URLSearchParams; body?: string; parts?: InputFile[] };

export interface InputFile extends Part {
  /** What has not been read of a file that is too large to hold. */
  rest?: Readable;
}

/** How the command reaches the operations: in this process, or over HTTP. */
export interface Client {
  /** A server's address, with no slash at its end. */
  url?: string;
  /** How much of a file is worth reading before it is sent. */
  mostBytes: number;
  send(order: Order): Promise<Answer>;
  close(): Promise<void>;
}

export function textOf({ body }: Answer): string {
  return typeof body === 'string' ? body : bufferOf(body).toString();
}

export function refusalOf(answer: Answer): CommandError {
  const problem: ProblemDetails | undefined = answer.type === PROBLEM_TYPE ? JSON.parse(textOf(answer)) : undefined;
  const message = problem
    ? leadOf(problem) + problem.detail + listOfChoices(problem.choices, audienceOf('command'))
    : textOf(answer).trimEnd();
  return Object.assign(new CommandError(message), { status: answer.status });
}

export function asJson(options?: URLSearchParams): URLSearchParams {
  const changed = new URLSearchParams(options);
  changed.set('format', 'json');
  return changed;
}
