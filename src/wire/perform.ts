// One pass: bytes → fields → request → result → format → bytes.

import type { MakerOperation, Operation, SolverOperation, StoreOperation } from '../../routes/operation.ts';
import { changesStore, isMaker, isSolver } from '../../routes/operation.ts';
import { OPERATIONS, type OperationId } from '../../routes/operations.ts';
import type { Format, TextFormat } from '../../schemas/formats.ts';
import type { Layout, Settings } from '../core/dungeon/dungeon.ts';
import { generateLayout } from '../core/dungeon/generate.ts';
import { type Budget, type Limits, MEGABYTE, unmetered } from '../core/limits.ts';
import { Problem } from '../core/problem.ts';
import type { Film } from '../core/trace/film.ts';
import { COST_PER_PLACE } from '../services/dungeon/formats.ts';
import type { Games } from '../services/dungeon/sessions.ts';
import type { ContentKind } from '../services/input/content.ts';
import type { Fields } from '../services/input/form.ts';
import { validate } from '../services/input/validate.ts';
import { shelfOn } from '../services/maps/shelf.ts';
import { tablesOf } from '../services/maps/stored-map.ts';
import { type Context, render } from '../services/service.ts';
import type { Shelf } from '../services/stores.ts';
import { memoryMaps } from '../store/memory-maps.ts';
import { type Answer, CONTENT_TYPES, NO_CONTENT, problemAnswer } from './answer.ts';
import type { Call } from './call.ts';
import { mindingLineBreaks } from './curl-mistakes.ts';
import { chooseFormat, wantsText } from './negotiate.ts';
import { preferenceOf, type Received, readCall } from './read-call.ts';
import { audienceOf } from './terms.ts';

/** What a server or the command brings to a call. */
export interface Host {
  limits: Limits;
  games: Games;
  maps: Shelf;
  /** Where the caller reached us. */
  origin(): string;
  /** Runs work that may be large, wherever suits it. Work that is owed is not refused for want of room or time. */
  run<Name extends TaskName>(name: Name, input: TaskInput<Name>, isOwed?: boolean): Promise<TaskOutput<Name>>;
  /** Refuses with `busy` unless there is room for that much work and that large an answer. */
  checkRoom(steps: number, bytes: number): void;
}

interface ResultToWrite {
  operation: OperationId;
  result: unknown;
  format: Format;
  audience?: string;
}

interface Drafted {
  draft: unknown;
  format: Format;
}

const STEPS_PER_PLACE = 40;
const A_DAY_MS = 86_400_000;

/** Everything that may be too much work for the event loop. Inputs and outputs are plain data. */
const TASKS = {
  solve: (call: Call, budget: Budget): Promise<Answer> =>
    answerTo(call, budget, (request, format, body) => {
      const { operation, audience } = call;
      const { service } = OPERATIONS[operation] as SolverOperation;
      return write(
        { operation, result: service.run(request, contextOf(call, budget, body)), format, audience },
        budget,
      );
    }),
  draft: (call: Call, budget: Budget): Promise<Answer | Drafted> =>
    answerTo(call, budget, (request, format, body) => {
      const { service } = OPERATIONS[call.operation] as MakerOperation;
      return { draft: service.draft(request, contextOf(call, budget, body)), format };
    }),
  prepareMap: tablesOf,
  dig(settings: Settings, budget: Budget): Layout {
    budget.spend(settings.rows * settings.cols * STEPS_PER_PLACE);
    return generateLayout(settings);
  },
  write,
};

function contextOf({ audience, map }: Call, budget: Budget, body: ContentKind): Context {
  return { budget, terms: audienceOf(audience), body, readRaw: body === 'text' ? mindingLineBreaks : undefined, map };
}

/** What a terminal plays for a solver's call, if its answer is text. A call that would be refused has none. */
export async function filmFor(call: Call, budget: Budget): Promise<Film | undefined> {
  const { service } = OPERATIONS[call.operation] as SolverOperation;
  const made = await answerTo(call, budget, (request, format, body) => ({
    film: format === 'text' ? service.film?.(service.run(request, contextOf(call, budget, body))) : undefined,
  }));
  return 'film' in made ? made.film : undefined;
}

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export function performTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  budget: Budget,
): Promise<TaskOutput<Name>> {
  const task = TASKS[name] as (input: TaskInput<Name>, budget: Budget) => TaskOutput<Name>;
  return Promise.resolve(task(input, budget));
}

/** For a process that serves only itself: all work is done in place, and there is always room. */
export function ownHost(limits: Limits, games: Games): Host {
  const budget = unmetered(limits);
  return {
    limits,
    games,
    maps: shelfOn(memoryMaps({ ttlMs: A_DAY_MS, maxBytes: Infinity }), {
      maxBytes: Infinity,
      prepare: (map) => performTask('prepareMap', map, budget),
    }),
    origin: () => '',
    checkRoom: () => {},
    run: (name, input) => performTask(name, input, budget),
  };
}

/** A solver's whole pass is one task, so that a large body is parsed and checked on the worker with the rest. */
export function perform(call: Call, host: Host): Promise<Answer> {
  const operation = OPERATIONS[call.operation];
  if (isMaker(operation)) return make(operation, call, host);
  if (isSolver(operation)) {
    return call.id === undefined
      ? host.run('solve', call)
      : host.maps.open(call.id).then((map) => host.run('solve', { ...call, map }));
  }
  return answerTo(call, unmetered(host.limits), (request, format) =>
    serveStored(operation, call, request, format, host),
  );
}

async function make({ service }: MakerOperation, call: Call, host: Host): Promise<Answer> {
  const drafted = await host.run('draft', call);
  if (!('draft' in drafted)) return drafted;
  const { operation, audience } = call;
  const { draft, format } = drafted;
  try {
    return await host.run('write', { operation, result: await service.keep(draft, host), format, audience }, true);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return problemAnswer(error, format === 'text', audience);
  }
}

async function serveStored(
  operation: StoreOperation,
  call: Call,
  request: Fields,
  format: Format,
  host: Host,
): Promise<Answer> {
  const { games, origin } = host;
  const dig = (settings: Settings): Promise<Layout> => host.run('dig', settings);
  const admit = (places: number): void => {
    const { steps, bytes } = COST_PER_PLACE[format as TextFormat];
    host.checkRoom(steps * places, request.drawing || format === 'svg' ? bytes * places : 0);
  };
  const result = await operation.service.serve(request, {
    games,
    maps: host.maps,
    id: call.id ?? '',
    origin,
    dig,
    admit,
  });
  return host.run(
    'write',
    { operation: call.operation, result, format, audience: call.audience },
    changesStore(operation),
  );
}

/** Reads and checks a call, and refuses a format that isn't offered before anything has changed. */
async function answerTo<Made = Answer>(
  call: Call,
  budget: Budget,
  produce: (request: Fields, format: Format, body: ContentKind) => Made | Promise<Made>,
): Promise<Made | Answer> {
  const operation: Operation = OPERATIONS[call.operation];
  let received: Received | undefined;
  try {
    const reading = readCall(call, operation, budget);
    received = reading instanceof Promise ? await reading : reading;
    // Only an inline task is ever begun again, and one with a large body never gets this far.
    if (call.body.length > MEGABYTE) call.body = new Uint8Array();
    const request = validate(operation.request, received.fields, received);
    const { formats } = operation.service;
    const answer = produce(
      request,
      formats ? chooseFormat(preferenceOf(call, received), formats) : 'json',
      received.kind,
    );
    return answer instanceof Promise ? await answer : answer;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return problemAnswer(error, wantsText(preferenceOf(call, received)), call.audience);
  }
}

function write({ operation, result, format, audience }: ResultToWrite, budget: Budget): Answer {
  const { service, answer } = OPERATIONS[operation];
  if (!service.formats || !answer) return NO_CONTENT;
  const body = render(service.formats, result, format, { budget, terms: audienceOf(audience) });
  let headers: Answer['headers'];
  for (const name in answer.headers) {
    const value = answer.headers[name].of(result);
    if (value !== undefined) headers = { ...headers, [name.toLowerCase()]: value };
  }
  return { status: answer.status ?? 200, type: CONTENT_TYPES[format], body, headers };
}
