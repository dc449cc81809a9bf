// The shape of a declaration. The server's route, the OpenAPI path, the command with its flags, the clients and the
// library's function are all made from it. It imports no Fastify, so the command starts fast.
import type { z } from 'zod';
import type { ProblemCode } from '../src/core/problem.ts';
import type { Takes } from '../src/services/input/content.ts';
import type { Fields } from '../src/services/input/form.ts';
import type { Solver } from '../src/services/service.ts';
import type { Maker, StoreService } from '../src/services/stores.ts';

export interface Body extends Takes {
  required: boolean;
  example: object;
  /** The operation's own text format; or where it has none, what to send instead. */
  text: { about: string; example?: string; read(text: string): Fields } | { instead: string };
  /** The fields that can be uploaded. Without any, the body is only settings, and must be small. */
  files?: FileField[];
  /** It may be as large as a file, though it holds none. */
  isLarge?: true;
}

export interface FileField {
  name: string;
  about: string;
  /** In the command: an argument that must be given, one that is standard input unless given, or a flag. */
  as: 'argument' | 'input' | 'flag';
  /** The options with which the command needs no input. */
  unless?: string[];
}

export interface Command {
  /** After `mazeway`. */
  words: string[];
  about: string;
  /** Each after the words. */
  examples: string[];
  /** The options that get no flag. */
  without?: string[];
  /** It goes on to play the game that it has made, where any other command prints its answer. */
  plays?: true;
}

export interface Header<Result> {
  about: string;
  /** Undefined leaves it out. */
  of(result: Result): string | undefined;
}

interface Declared<Schema extends z.ZodObject, Result, Answer> {
  method: 'GET' | 'POST' | 'DELETE';
  /** `:id` stands for the id of a game or a map, and `:key` for a watch key. A solver with an id is given that map. */
  url: string;
  tag: 'mazes' | 'maps' | 'ball' | 'dungeon';
  summary: string;
  description: string;
  /** The fields of the body and the query together. */
  request: Schema;
  body?: Body;
  /** With none, the status is 204. The formats offered are those that the service can write. */
  answer?: { status?: 201; schema: z.ZodType<Answer>; text: string; headers?: Record<string, Header<Result>> };
  /** Beyond those that any request can get. */
  refusals?: ProblemCode[];
  command?: Command;
}

export interface SolverOperation<Schema extends z.ZodObject = z.ZodObject, Result = unknown, Answer = unknown>
  extends Declared<Schema, Result, Answer> {
  service: Solver<z.output<Schema>, Result, Answer>;
}

export interface StoreOperation<Schema extends z.ZodObject = z.ZodObject, Result = unknown, Answer = unknown>
  extends Declared<Schema, Result, Answer> {
  service: StoreService<z.output<Schema>, Result, Answer>;
}

export interface MakerOperation<
  Schema extends z.ZodObject = z.ZodObject,
  Draft = unknown,
  Result = unknown,
  Answer = unknown,
> extends Declared<Schema, Result, Answer> {
  service: Maker<z.output<Schema>, Draft, Result, Answer>;
}

export type Operation = SolverOperation | StoreOperation | MakerOperation;

/** These three only check that the schemas, the service and the headers agree on their types. */
export function solver<Schema extends z.ZodObject, Result, Answer>(
  declared: SolverOperation<Schema, Result, Answer>,
): SolverOperation<Schema, Result, Answer> {
  return declared;
}

export function stored<Schema extends z.ZodObject, Result, Answer>(
  declared: StoreOperation<Schema, Result, Answer>,
): StoreOperation<Schema, Result, Answer> {
  return declared;
}

export function maker<Schema extends z.ZodObject, Draft, Result, Answer>(
  declared: MakerOperation<Schema, Draft, Result, Answer>,
): MakerOperation<Schema, Draft, Result, Answer> {
  return declared;
}

export function isMaker(operation: Operation): operation is MakerOperation {
  return 'draft' in operation.service;
}

/** Its URL names something that is stored, or its answer does. */
export function usesStore(operation: Operation): boolean {
  return !isSolver(operation) || operation.url.includes(':id');
}

export function isSolver(operation: Operation): operation is SolverOperation {
  return 'run' in operation.service;
}

/** Once such a change is made it must be answered, so whatever could refuse it comes before. */
export function changesStore(operation: Operation): boolean {
  return !isSolver(operation) && operation.method !== 'GET';
}

export const SEED_HEADER = 'Mazeway-Seed';
export const DETAIL_HEADER = 'Mazeway-Detail';
export const VALID_HEADER = 'Mazeway-Valid';

export const RULES_HEADER = 'Mazeway-Rules';

export const validHeaders: Record<string, Header<{ valid: boolean }>> = {
  [VALID_HEADER]: { about: '`valid`, in any format: true or false.', of: ({ valid }) => String(valid) },
};

export const seedHeaders: Record<string, Header<{ seed: string }>> = {
  [SEED_HEADER]: { about: 'The seed, percent-encoded.', of: ({ seed }) => encodeURIComponent(seed) },
};
