// What every format is given. The stages that several formats share are run once, when the first of them asks.
import { once } from '../once.ts';
import { Problem } from '../problem.ts';
import type { Candidate, ReadRequest } from './candidate.ts';
import { type Lines, linesBetween, type Source } from './lines.ts';
import { type Outline, outlineOf } from './outline/regions.ts';
import { type Table, tablesOf } from './table/table.ts';

export interface Input {
  source: Source;
  request: ReadRequest;
  /** The lines to read. A JSON grid has none, since it can only be a drawing. */
  text?: Lines;
  outline(): Outline;
  /** Each way to cut the text into one drawing's cells. */
  tables(): Table[];
  /** Why other ways to cut it failed. */
  faults(): Problem[];
}

/** Proposes the ways to read a text in one format: none if it isn't in that format, and a fault if it is and is broken. */
export type Format = (input: Input) => Candidate[];

export function inputOf(source: Source, request: ReadRequest): Input {
  const lines = request.lines ? linesBetween(source, request.lines) : source.lines;
  const outline = once(() => outlineOf(source, lines, request));
  const cuts = once(() => tablesOf(outline(), request));
  return {
    source,
    request,
    text: source.pointer === undefined ? lines : undefined,
    outline,
    tables: once(() => cuts().filter((cut): cut is Table => !(cut instanceof Problem))),
    faults: () => cuts().filter((cut) => cut instanceof Problem),
  };
}

/** A format that looks at each table by itself. */
export function ofTables(propose: (table: Table, request: ReadRequest) => Candidate[]): Format {
  return ({ tables, request }) => {
    const candidates: Candidate[] = [];
    for (const table of tables()) candidates.push(...propose(table, request));
    return candidates;
  };
}
