// What the Maze or the Ball view has on show. It is what Undo brings back, a reload keeps and a link shares.
import * as z from 'zod';
import { LABELS } from '../../schemas/labels.ts';
import { Sketch } from '../board/sketch.ts';
import { Settings } from '../server/call.ts';

export type Job = 'maze' | 'ball';

/** They say how a file is written, so they mean nothing to what was made or drawn here. */
const READING_OPTIONS = [
  'wallChars',
  'wallTone',
  'sandChars',
  'holeChars',
  'marks',
  'openValues',
  'lines',
  'start',
  'end',
  'targets',
  'coords',
];
const isAboutReading = (name: string): boolean => READING_OPTIONS.includes(name);

const Options = Settings.refine((options) => Object.keys(options).every((name) => Object.hasOwn(LABELS, name)));
const Index = z.string().regex(/^\d+$/);

/** Its name goes into commands, so it names no other folder and holds nothing that a terminal obeys. */
export const UNFIT_IN_A_NAME = /[/\\\p{C}]/gu;
const Upload = z.object({
  name: z.string().refine((name) => name !== '' && name.search(UNFIT_IN_A_NAME) < 0),
  base64: z.string().refine((text) => text.length % 4 === 0 && !/[^A-Za-z\d+/=]|=[^=]|===/.test(text)),
});
export type Upload = z.output<typeof Upload>;

export const Source = z.discriminatedUnion('kind', [
  // A generator's answer is kept beside its settings, since another release may make something else from the seed.
  z.object({
    kind: z.literal('made'),
    path: z.enum(['maze/generate', 'roll/generate', 'roll/pack']),
    settings: Settings,
    text: z.string(),
  }),
  z.object({ kind: z.literal('pasted'), text: z.string() }),
  z.object({ kind: z.literal('file'), ...Upload.shape, scenario: Upload.optional() }),
]);
export type Source = z.output<typeof Source>;

/** One maze or board that stands in for the source's, with the rules that the source gave it. */
const Edit = z.object({
  sketch: Sketch,
  rules: Options,
  format: z.enum(['assignment', 'movingai', 'drawn']),
  /** Mud has been painted on it, and so has a cost. */
  hasMud: z.boolean().optional(),
});
export type Edit = z.output<typeof Edit>;

export const Work = z.object({
  source: Source,
  /** Only what someone chose. */
  options: Options,
  /** Which of the source's mazes or boards is on show. */
  index: z.int().min(0),
  edits: z.record(Index, Edit),
  /** For the ball: the boards are puzzles to try, but for those whose solution has been `revealed`. */
  isTrying: z.boolean().optional(),
  revealed: z.array(z.int()).optional(),
  /** The rolls made on each board, as NSEW. */
  rolls: z.record(Index, z.string().regex(/^[NSEW]*$/)).optional(),
});
export type Work = z.output<typeof Work>;

export function workOn(source: Source, options: Settings = {}): Work {
  return { source, options, index: 0, edits: {} };
}

export function hasEdits({ edits }: Work): boolean {
  return Object.keys(edits).length > 0;
}

export function only(settings: Settings, isKept: (name: string) => boolean): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => isKept(name)));
}

export function rulesIn(options: Settings): Settings {
  return only(options, (name) => !isAboutReading(name));
}

/** Those that apply to the source. */
export function optionsOf({ source, options }: Work): Settings {
  return source.kind === 'made' ? rulesIn(options) : options;
}

/** A file of the same name, or a text that is mostly the same, with one line changed or with lines added or taken out. */
export function isMended(was: Source, now: Source): boolean {
  if (was.kind === 'file' && now.kind === 'file')
    return was.name === now.name && was.scenario?.name === now.scenario?.name;
  if (was.kind !== 'pasted' || now.kind !== 'pasted') return false;
  const [a, b] = [was.text, now.text];
  let [head, tail] = [0, 0];
  while (head < a.length && a[head] === b[head]) head++;
  while (head + tail < a.length && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  const isOneChange = [a, b].some((text) => !text.slice(head, text.length - tail).includes('\n'));
  return isOneChange && 2 * (head + tail + 1) > a.length;
}

/**
 * All options go on to a mended source. Any other starts with its own rules, and takes only what was said ahead of it about
 * how it is written.
 */
export function opened(work: Work, source: Source): Work {
  if (isMended(work.source, source)) return { ...workOn(source, work.options), index: work.index };
  return workOn(source, work.source.kind === 'made' ? only(work.options, isAboutReading) : {});
}

/** An empty value unsets an option. Edits don't outlive the reading that they were made on. */
export function withOptions(work: Work, changes: Settings): Work {
  const merged = { ...work.options, ...changes };
  const options = only(merged, (name) => merged[name] !== '');
  const isReadAnew = work.source.kind !== 'made' && Object.keys(changes).some(isAboutReading);
  return isReadAnew ? { ...work, options, edits: {} } : { ...work, options };
}

/** With no edit, the source's own is back. */
export function withEdit(work: Work, index: number, edit: Edit | undefined): Work {
  const { [index]: _, ...others } = work.edits;
  return { ...work, index, edits: edit ? { ...others, [index]: edit } : others, rolls: { ...work.rolls, [index]: '' } };
}

/** The same mazes or boards, whatever their rules. */
export function hasSameCells(a: Work, b: Work): boolean {
  return a.source === b.source && (a.edits === b.edits || JSON.stringify(a.edits) === JSON.stringify(b.edits));
}

export function isBeingTried({ isTrying, revealed = [] }: Work, index: number): boolean {
  return Boolean(isTrying) && !revealed.includes(index);
}

export function withSolution(work: Work, index: number): Work {
  return isBeingTried(work, index) ? { ...work, revealed: [...(work.revealed ?? []), index] } : work;
}

export function asPuzzle(work: Work, index: number): Work {
  return { ...work, isTrying: true, revealed: work.revealed?.filter((each) => each !== index) };
}

export function nameOf(source: Source): string {
  return source.kind === 'file' ? source.name : source.kind === 'pasted' ? 'the pasted text' : 'what was generated';
}
