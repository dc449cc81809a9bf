// What a line of a program's output says, if it is no row.
import { LONGEST_REMARK } from '../read/lines.ts';

const CRASH =
  /\bexception\b|Traceback \(most recent|Segmentation fault|core dumped|stack (overflow|smashing)|^\s*(panic:|aborted\b|killed\b|fatal\b|goroutine \d)|panicked at|terminate called|\bassertion\b/i;
const NAMED_ERROR = /\w(Exception|Error)\b/;
/** What a handler prints of an error that it has caught, without the error's name. */
const CAUGHT =
  /\bindex\b.*\bout of (bounds|range)\b|\bout of memory\b|\b(an|runtime|unhandled|unexpected) error\b|\bmaximum (recursion|call stack)|^\W*null\W*$|" is null\b|\bFor input string:|\bNo line found\b|\bdouble free\b|\w\(\w+\.java:\d+\)/i;
const CALL =
  /^\s+at (\S*\w\.[\w$<>]+\(.*\)|.*(\.[a-z]+|:\d+):\d+\)?\s*$)|^\s+File ".*", line \d|^\s*(from )?\S+\.rb:\d+:in /;

const WAY = '(path|solution|route|way)';
const THERE_IS = 'there (is|are|was|exists) ';
const NO_WAY = `no ?(valid |possible |such )?(${WAY}s?|exit)`;
/** These say it whatever follows, short of a hedge. */
const OUTRIGHT = new RegExp(
  `^\\W*((sorry|unfortunately|alas)\\W+(but )?)?(${THERE_IS}${NO_WAY} (to|from|in|for|through|between)\\b|(${THERE_IS})?${NO_WAY}( ?(exists?|(was |were |is )?(found|possible|available)|out)\\b|[^\\w=]*$))`,
);
const AFTER_A_PROMPT = /\b(enter|type)\b.* no path exists\W*$/;
/** These say it only among PLAIN_WORDS, since an error's message may hold them too. */
const CLAIM = new RegExp(
  [
    `\\bno (valid |possible |such )?${WAY}s?\\b`,
    `\\b${WAY} (does ?n[o']?t exist|(is |was )?not (found|possible)|(could not|cannot|can't) be found)`,
    `\\b(can( ?no|')?t|could ?n[o']?t|did ?n[o']?t|unable to|failed to) (be (solved|reached)|solve|reach the (finish|end|exit)|find (an?y? |the )?(valid )?${WAY})`,
    `\\bthere is ?n[o']?t an?y? (valid )?${WAY}`,
    '\\b(unsolvable|unreachable|impossible|not (solvable|reachable))\\b',
  ].join('|'),
);
const PLAIN_WORDS = new Set(
  `alas an and any are be between but can cannot cant can't case cell could couldn't destination did didn't does doesn't end ending exist exists exit failed
  find finish finishing for found from goal grid has have impossible in input is isn't it location maze no not of one or out path paths point position
  possible problem puzzle reach reachable reached route solution solvable solve solved sorry start starting such test that the there there's this through to
  unable unfortunately unreachable unsolvable valid was way we`.split(/\s+/),
);
/** With any of these it is a prompt, a count, a denial or a note on the search. */
const HEDGE =
  /\b(if|whether|when|unless|otherwise|yet|here|so far|trying|back ?track\w*|dead end|false|may(be)?|might|probably|up|down|left|right|north|south|east|west)\b|\b(not|n't) (un|im)|\?\s*$|=|\bunsolvable \d+\W*$|\b(at|via|through) [[(]?\d|\bfrom [[(]?\d(?!.*\bto\b)/;
/** As in "Solving..." and "the given maze". */
const ASIDES =
  /^ ?(?:solving|searching|working|processing)[a-z\d ]*\.{3,}|\b(?:given|provided) (?=maze)|(maze) (?:given|provided)\b/g;
/** As in "No path. Try another?". */
const CLOSING_QUESTION = /([.!]) [a-z ]+\? ?$/;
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

/** The bare message of an error. */
export function isCaught(text: string): boolean {
  return CAUGHT.test(text.slice(0, LONGEST_REMARK));
}

/** A line of a stack trace, or any other word of a failure. */
export function isStackTrace(text: string): boolean {
  const beginning = text.slice(0, LONGEST_REMARK);
  if (isCall(text) || isCaught(text) || CRASH.test(beginning) || NAMED_ERROR.test(beginning)) return true;
  return /^\W*error\b/i.test(beginning) && !plainlySaysNoPath(text);
}

/** Prompts may stand before it, since they end in no line break. */
export function plainlySaysNoPath(text: string): boolean {
  if (!/n['’o]|un|impossible|fa[il]/i.test(text.slice(-LONGEST_REMARK))) return false;
  const words = wordsOf(text).replace(CLOSING_QUESTION, '$1').replace(ASIDES, '$1');
  const parts = (words.match(/[^:>?]+[:>?]?/g) ?? []).filter((part) => /\w/.test(part));
  const [before = '', said = ''] = [parts.at(-2), parts.at(-1)];
  if (/\b(debug|trace|if|todo|implemented|usage|invalid)\b/.test(before)) return false;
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
