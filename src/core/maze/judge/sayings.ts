// What a line of a program's output says, if it is no row.
import { LONGEST_REMARK } from '../../read/lines.ts';

const CRASH =
  /\bexception\b|Traceback \(most recent|Segmentation fault|core dumped|stack (overflow|smashing)|^\s*(panic:|aborted\b|killed\b|fatal\b|goroutine \d)|panicked at|terminate called|\bassertion\b/i;
const NAMED_ERROR = /\w(Exception|Error)\b/;
const CALL = /^\s+at \S.*(\)|:\d+)\s*$|^\s+File ".*", line \d|^\s*(from )?\S+\.rb:\d+:in /;

const WAY = '(path|solution|route|way)';
/** These say it whatever follows, short of a hedge. */
const OUTRIGHT = new RegExp(
  `^\\W*((sorry|unfortunately|alas)\\W+(but )?)?(there (is|was|exists) )?no ?(valid |possible |such )?${WAY}s?( ?(exists?|(was |is )?(found|possible|available)|out)\\b|[^\\w=]*$)`,
);
const AFTER_A_PROMPT = /\b(enter|type)\b.* no path exists\W*$/;
/** These say it only among PLAIN_WORDS, since an error's message may hold them too. */
const CLAIM = new RegExp(
  [
    `\\bno (valid |possible |such )?${WAY}s?\\b`,
    `\\b${WAY} (does ?n[o']?t exist|(is |was )?not (found|possible)|(could not|cannot|can't) be found)`,
    `\\b(cannot|can ?n[o']?t|could ?n[o']?t|did ?n[o']?t|unable to|failed to) (be (solved|reached)|solve|reach the (finish|end|exit)|find (an?y? |the )?(valid )?${WAY})`,
    `\\bthere is ?n[o']?t an?y? (valid )?${WAY}`,
    '\\b(unsolvable|unreachable|impossible|not (solvable|reachable))\\b',
  ].join('|'),
);
const PLAIN_WORDS = new Set(
  `alas an and any are be between but can cannot can't case could couldn't destination did didn't does doesn't end exist exists exit failed find finish
  for found from goal has have impossible in input is isn't it maze no not of one or out path paths point position possible reach reachable reached route
  solution solvable solve solved sorry start such test that the there there's this through to unable unfortunately unreachable unsolvable valid was way we`.split(
    /\s+/,
  ),
);
/** With any of these it is a prompt, a count, a denial or a note on the search. */
const HEDGE =
  /\b(if|whether|when|unless|otherwise|yet|here|so far|trying|back ?track\w*|dead end|false|may(be)?|might|probably|up|down|left|right|north|south|east|west)\b|\b(not|n't) (un|im)|\?\s*$|=|\b(at|via|through) [[(]?\d|\bfrom [[(]?\d(?!.*\bto\b)/;
const ANSWERED_NO = new RegExp(`\\b(${WAY} (found|exists)|solvable|solved) ?[:?=] ?(no|false)\\W*$`);
const ANSWERED_YES = new RegExp(`^\\W*((a )?${WAY} (was )?(found|exists)|(maze )?solved)\\W*$`);

function wordsOf(text: string): string {
  return text
    .slice(-LONGEST_REMARK)
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .replaceAll('’', "'");
}

/** One of the calls that a stack trace lists. */
export function isCall(text: string): boolean {
  return CALL.test(text.slice(0, LONGEST_REMARK));
}

/** A line of a stack trace, or any other word of a failure. */
export function isTrace(text: string): boolean {
  const beginning = text.slice(0, LONGEST_REMARK);
  if (isCall(text) || CRASH.test(beginning) || NAMED_ERROR.test(beginning)) return true;
  return /^\W*error\b/i.test(beginning) && !plainlySaysNoPath(text);
}

/** Prompts may stand before it, since they end in no line break. */
export function plainlySaysNoPath(text: string): boolean {
  if (!/n['’o]|un|impossible|fa[il]/i.test(text.slice(-LONGEST_REMARK))) return false;
  const words = wordsOf(text);
  const parts = words.split(/(?<=[:>?])/).filter((part) => /\w/.test(part));
  const [before = '', said = ''] = [parts.at(-2), parts.at(-1)];
  if (/\b(debug|trace|if|todo|usage|invalid)\b/.test(before)) return false;
  if (ANSWERED_NO.test(words)) return true;
  if (HEDGE.test(said)) return false;
  if (OUTRIGHT.test(said) || AFTER_A_PROMPT.test(said)) return true;
  const isPlain = (said.match(/[a-z][a-z']+/g) ?? []).every((word) => PLAIN_WORDS.has(word));
  return (
    isPlain && CLAIM.test(said) && !/^\W*\d+ |\b(error|warning)\b/.test(/\berror|warning/.test(before) ? before : said)
  );
}

export function saysThereIsAPath(text: string): boolean {
  return ANSWERED_YES.test(wordsOf(text));
}
