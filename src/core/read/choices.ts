// The choices that go with a refusal. Each is tried, by reading the text again with its options, and is described by
// what that gives.
import { Problem } from '../problem.ts';
import type { Choice, FixOptions } from '../sentence.ts';
import { type Candidate, GUESS, type Options, type Parsed, type ReadRequest } from './candidate.ts';
import { decide, surest } from './decide.ts';
import type { Source } from './lines.ts';
import { HOLE_CHAR, OPERATION_OF, SAND_CHAR } from './meaning/dialects.ts';
import { wallsAndEnds } from './reading.ts';
import { walk } from './walk.ts';

export interface Trial {
  source: Source;
  request: ReadRequest;
  retry(options: Options): Candidate[];
}

interface Tried {
  options: Options;
  parsed: Parsed;
}

const MOST_CHOICES = 4;
const MOST_TRIES = 12;
/** A longer text is slow to read again, so it gets fewer tries, in the order in which they were proposed. */
const MOST_CHARS_TRIED = 1_000_000;
/** A line takes as long as so many characters, however short it is. */
const CHARS_PER_LINE = 200;
const TRIES_OF_A_LONG_TEXT = 2;
const AS_SUBJECT = { maze: ', as a maze', board: ', as a board for the ball' };

export function withChoices(refusal: Problem, candidates: Candidate[], trial: Trial): Problem {
  // Options hold for all the mazes in a list, so they can't settle a doubt about one.
  if (refusal.code !== 'invalid_input' || trial.request.pointer !== '') return refusal;
  const tried = tryCures(candidates, trial);
  if (tried.length === 0) return refusal;
  const namesSubject = tried.some(({ options }) => options.subject);
  const choices = tried.map((each) => choiceOf(each, trial.request, namesSubject));
  const { sentence, facts } = refusal.refusal;
  return new Problem(refusal.code, sentence, { ...facts, choices });
}

function tryCures(candidates: Candidate[], { source, request, retry }: Trial): Tried[] {
  const isLong = source.lines.reduce((sum, { text }) => sum + text.length + CHARS_PER_LINE, 0) > MOST_CHARS_TRIED;
  const queue = curesOf(candidates, request, isLong);
  const found = new Map<string, Tried>();
  for (let tries = isLong ? TRIES_OF_A_LONG_TEXT : MOST_TRIES; tries > 0 && found.size < MOST_CHOICES; tries--) {
    const options = queue.shift();
    if (!options) break;
    const asked = { ...request, ...options };
    const again = retry(options);
    const parsed = decide(again, asked);
    if (parsed instanceof Problem) {
      // One cure can uncover the need for another: a file holds several drawings, and the one chosen has no ends.
      const [next] = curesOf(again, asked, isLong).filter((cure) => !cure.subject);
      if (next) queue.unshift({ ...options, ...next });
      continue;
    }
    const key = asked.subject + wallsAndEnds(parsed.reading) + asked.terrain;
    if (!found.has(key)) found.set(key, { options, parsed });
  }
  return [...found.values()];
}

/** The likeliest first. A path makes a candidate likelier, which is safe here because a person has the last word. */
function curesOf(candidates: Candidate[], request: ReadRequest, isLong: boolean): Options[] {
  const topLayout = surest(candidates)[0]?.layout;
  const likelihood = (candidate: Candidate): number => {
    if (!candidate.parsed) return 100;
    const hasPath = !isLong && !candidate.parsed.reading.unit && walk(candidate, request).steps >= 0;
    return (hasPath ? 10 : 0) + candidate.walls + candidate.ends;
  };
  const cures = candidates
    .filter(({ layout, cures }) => cures.length > 0 && (layout === topLayout || layout === GUESS))
    .sort((a, b) => likelihood(b) - likelihood(a))
    .flatMap((candidate) => candidate.cures)
    .filter((cure) => addsTo(request, cure));
  // The other operation comes right after the likeliest reading for the one that was called.
  const own = cures.filter((cure) => !cure.subject);
  return [...own.slice(0, 1), ...cures.filter((cure) => cure.subject).slice(0, 1), ...own.slice(1)];
}

/** A choice never contradicts the caller, who would be told to give the option once. */
function addsTo(request: ReadRequest, cure: Options): boolean {
  const names = Object.keys(cure) as (keyof Options)[];
  const isFree = (name: keyof Options): boolean => name === 'subject' || !request[name];
  return names.length > 0 && names.every(isFree);
}

function choiceOf({ options, parsed }: Tried, request: ReadRequest, namesSubject: boolean): Choice {
  const reading = options.lines ? parsed.reading : { ...parsed.reading, lines: undefined };
  const subject = namesSubject ? AS_SUBJECT[options.subject ?? request.subject] : '';
  const ground = options.terrain ? ', with its sand and holes' : '';
  const written = writtenOptions(options);
  return {
    ...(Object.keys(written).length > 0 && { options: written }),
    ...(options.subject && { operation: OPERATION_OF[options.subject] }),
    about: wallsAndEnds(reading) + ground + subject,
  };
}

/** As a request has them. */
function writtenOptions({ lines, wallChars, openValues, terrain = '', marks, start, end }: Options): FixOptions {
  const isLongMark = marks?.some((mark) => [...mark].length > 1);
  return {
    ...(lines && { lines: lines.join('-') }),
    ...(wallChars && { wallChars }),
    ...(openValues && { openValues: openValues.join(',') }),
    ...(terrain.includes(SAND_CHAR) && { sandChars: SAND_CHAR }),
    ...(terrain.includes(HOLE_CHAR) && { holeChars: HOLE_CHAR }),
    ...(marks && { marks: marks.join(isLongMark ? ',' : '') }),
    ...(start && { start }),
    ...(end && { end }),
  };
}
