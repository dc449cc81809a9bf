// What a line of a program's output says, if it is no row.
import { LONGEST_REMARK } from '../../read/lines.ts';

const TRACES = [
  /Exception in thread|Traceback \(most recent|Segmentation fault|core dumped|stack (overflow|smashing)|^\s*panic:|' panicked at|terminate called/i,
  /\b[A-Z]\w*(Exception|Error)\b|\b(Unhandled|Uncaught) (exception|error)/,
];
const CALL = /^\s+at \S.*(\)|:\d+)\s*$|^\s+File ".*", line \d/;
const WAY = '(path|solution|route|way)';
const CLAIM = new RegExp(
  [
    `\\bno ?(valid |possible |such )?${WAY}s?\\b`,
    `\\b${WAY} (does ?n[o']?t exist|(is |was )?not (found|possible)|(could not|cannot|can't) be found)`,
    `\\b(cannot|can ?n[o']?t|could ?n[o']?t|did ?n[o']?t|unable to|failed to) (be (solved|reached)|solve|reach the (finish|end|exit)|find (an?y? |the )?(valid )?${WAY})`,
    `\\bthere is ?n[o']?t an?y? (valid )?${WAY}`,
    '\\b(unsolvable|unreachable|impossible|not (solvable|reachable))\\b',
  ].join('|'),
);
/** With any of these it is a prompt, a count, a denial or a note on the search, and no plain answer. */
const HEDGE =
  /\b(if|whether|when|unless|otherwise|or|but|yet|here|so far|try\w*|back ?track\w*|debug|dead end|false|prints?|will|may(be)?|might|probably|short\w*|longer|other|file|input|memory|time ?out|implemented|todo|up|down|left|right|north|south|east|west)\b|\b(not|n't) (un|im)|\?\s*$|\b(at|via|through) [[(]?\d|\bfrom\b(?!.*\bto\b)|\d+ (\w+ )?(mazes|cases|unsolvable|with)\b/;

/** One of the calls that a stack trace lists. */
export function isCall(text: string): boolean {
  return CALL.test(text.slice(0, LONGEST_REMARK));
}

export function isTrace(text: string): boolean {
  const beginning = text.slice(0, LONGEST_REMARK);
  return isCall(text) || TRACES.some((pattern) => pattern.test(beginning));
}

/** Prompts may stand before it, since they end in no line break. */
export function plainlySaysNoPath(text: string): boolean {
  const words = text
    .slice(-LONGEST_REMARK)
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .replaceAll('’', "'");
  const parts = words.split(/(?<=[:>?])/).filter((part) => /\w/.test(part));
  const said = parts.at(-1) ?? '';
  return CLAIM.test(said) && !HEDGE.test(said) && !/\b(debug|trace|if)\b/.test(parts.at(-2) ?? '');
}
