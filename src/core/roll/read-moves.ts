// A player's moves, as text. Each becomes an index of DIRECTIONS.
import { IntList } from '../grid/int-list.ts';
import { type Budget, checkItems } from '../limits.ts';
import { invalid, type Problem } from '../problem.ts';
import { plainText, splitLines } from '../read/lines.ts';
import { quote } from '../wording.ts';

interface Alphabet {
  name: string;
  /** Its groups are in the order of DIRECTIONS. */
  move: RegExp;
}

const ALPHABETS: Alphabet[] = [
  { name: 'words', move: /(down|south)|(left|west)|(right|east)|(up|north)/iy },
  { name: 'arrows', move: /([↓⬇v])|([←⬅<])|([→➡⮕>])|([↑⬆^])/y },
  { name: 'the letters RDLU', move: /(d)|(l)|(r)|(u)/iy },
  { name: 'the letters NSEW', move: /(s)|(w)|(e)|(n)/iy },
];
const BETWEEN = /[\s,;]*/y;
const NUMBERED = /^\s*(\d{1,9})[.)]\s*([^\s\d]{1,5})(?:\s+to\s+\[\s*\d+\s*,\s*\d+\s*\])?\s*$/i;
/** In a text answer, what comes before the moves and what may come after them. */
const [SUMMARY, AFTERWORD] = [/^\s*From \[\d+, \d+\]: /, /^\s*(In all, |Read as: )/];
const POINTER = '/moves';

export function readMoves(given: string, budget: Budget): Uint8Array {
  budget.spend(given.length * ALPHABETS.length);
  const isNumbered = /\d[.)]|\]: /.test(given);
  const text = isNumbered ? withoutNumbers(given, budget) : plainText(given);
  let best: { alphabet: Alphabet; count: number; at: number } | undefined;
  for (const alphabet of ALPHABETS) {
    const { moves, at } = scan(text, alphabet, budget);
    if (at === text.length) return Uint8Array.from(moves.view());
    if (!best || at > best.at) best = { alphabet, count: moves.length, at };
  }
  throw unreadable(text, best as NonNullable<typeof best>);
}

/** As far as the text is in that alphabet. */
function scan(text: string, { move }: Alphabet, budget: Budget): { moves: IntList; at: number } {
  const moves = new IntList();
  for (let at = 0; ; at = move.lastIndex) {
    BETWEEN.lastIndex = at;
    BETWEEN.test(text);
    move.lastIndex = BETWEEN.lastIndex;
    const groups = move.exec(text);
    if (!groups) return { moves, at: BETWEEN.lastIndex };
    moves.push(groups.findLastIndex(Boolean) - 1);
    checkItems(moves.length, 'moves or more', budget, { pointer: POINTER });
  }
}

function unreadable(text: string, { alphabet, count, at }: { alphabet: Alphabet; count: number; at: number }): Problem {
  const before = /\p{L}{0,20}$/u.exec(text.slice(Math.max(at - 20, 0), at))?.[0] ?? '';
  const [piece] = text.slice(at, at + 40).split(/[\s,;]/);
  const other = ALPHABETS.find(({ move }) => new RegExp(`^(${move.source})+$`, move.ignoreCase ? 'i' : '').test(piece));
  const why =
    other && count > 0
      ? `${quote(piece)} is in ${other.name}, but the moves before it are in ${alphabet.name}; keep to one`
      : `${quote(before + piece)} is not a move; write words (up, down, left, right), arrows, RDLU or NSEW`;
  return invalid(`in moves, at character ${at + 1}: ${why}`, { pointer: POINTER });
}

/** The moves of numbered lines, alone or in a whole text answer. */
function withoutNumbers(text: string, budget: Budget): string {
  const lines = splitLines(text, budget);
  const moves: string[] = [];
  for (const { text: line, number } of lines.slice(lines.findIndex((each) => SUMMARY.test(each.text)) + 1)) {
    if (AFTERWORD.test(line)) break;
    if (line.trim() === '') continue;
    const [, count, move] = NUMBERED.exec(line) ?? [];
    if (Number(count) !== moves.length + 1)
      throw invalid(
        `in moves, line ${number} should be as in "${moves.length + 1}. right", but it is ${quote(line.trim())}`,
        { pointer: POINTER },
      );
    moves.push(move);
  }
  return moves.join(' ');
}
