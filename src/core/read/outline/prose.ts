// What people paste around their data: shell prompts, code fences, titles and comments.
import { isBlank, type Line, type Lines, LONGEST_REMARK, UNDECODED } from '../lines.ts';

const FENCE = /^(```+|~~~+(?=[a-z]))[\w-]*[,;]*$/;
const PROMPTS = [
  /^(\([\w.-]+\) )?(\[[^\]@]*@[^\]]*\]|[\w.-]+@[\w.-]+([: ][^$#%]*)?) ?[$#%]( |$)/, // ada@host:~/maze$
  /^(PS )?([A-Z]:\\|\/\w)[^>]*>/, // PowerShell and cmd
  /^([a-z][\w.-]{2,})?\$( +[a-z.]\S*[a-z].*)?$/, // prompt$ cat maze.txt
  /^[%>❯➜] .*\b(cat|type|java|python3?|curl|node) /,
];
const COMMENT_MARK = /^(?:#+|\/\/+|\/\*+|;+|%+|[-=*~]+) +|([^ ]) +(?:#+|\*+\/|[-=*~]+)$|^(?:#|\/\/)(?=\p{L}{3})/gu;
const WORD = /[\p{L}\ufffd]{3}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]{2}/u;
const VARIED_WORD = /(\p{L})(?!\1)(\p{L})\2?(?!\1|\2)\p{L}|\ufffd{3}/u;
const NO_CELLS = /[^\P{L}XOSEFGAB]|\ufffd|([SEFGAB])(?!\1)([SEFGAB])(?!\1|\2)[SEFGAB]/iu;
const LETTER = /\p{L}/u;
const NOTE =
  /^\s*(\d{4}-\d\d-\d\d\b|\d\d?[/.]\d\d?[/.]\d{4}\b|\/\/ ?\w|[a-z_][\w.]{0,40}\s*(=\s*[-\d[({"']|:\s*[[({])(?!.*=))/i;
const UNDERLINE = /^\s*={3,}\s*$/;

/** A line that underlines a title, in a format where it can't be a row. */
export function isRule(text: string): boolean {
  return /^\s*(-{3,}|={3,})\s*$/.test(text);
}

/** "=====" below a title, unless the drawing below it has that character too. */
export function isUnderline(lines: Lines, index: number): boolean {
  if (!UNDERLINE.test(lines.get(index)?.text ?? '')) return false;
  return isWord(lines.get(index - 1)?.text ?? '') && !lines.get(index + 1)?.text.includes('=');
}

/** A date, a comment, or a statement such as `start = (0, 1)`. */
export function isNote(text: string): boolean {
  return NOTE.test(text);
}

export function isShellNoise(text: string): boolean {
  if (text.length > LONGEST_REMARK || !/[`~$#%>❯➜]/.test(text)) return false;
  const trimmed = text.trim();
  return (
    FENCE.test(trimmed) || (/[a-zA-Z]{2}|:\\|^\$$/.test(trimmed) && PROMPTS.some((prompt) => prompt.test(trimmed)))
  );
}

/**
 * Whether a line is words rather than cells. A row with a typo or two is not: words must outweigh everything in the
 * line that could be a cell. `alphabet` holds the characters that cells can be.
 */
export function isRemark(text: string, alphabet: string): boolean {
  if (text.length > LONGEST_REMARK || !WORD.test(text)) return false;
  let [letters, cellLike] = [0, 0];
  const foreign = new Set<string>();
  for (const char of text.trim().replace(COMMENT_MARK, '$1')) {
    const couldBeCell = alphabet.includes(char);
    if (char === UNDECODED) {
      // In a title that was saved in another encoding, each of these was some letter.
      foreign.add(String(letters++));
    } else if (LETTER.test(char)) {
      letters++;
      if (!couldBeCell) foreign.add(char);
    } else if (couldBeCell && /\S/.test(char)) cellLike++;
  }
  return foreign.size >= 2 && letters > cellLike;
}

/** The same, where the cells may be X, O and two marks: "EASY" and "BASE" are words, and "XSOX" is not. */
export function isWord(text: string, alphabet = ''): boolean {
  return isRemark(text, alphabet) && NO_CELLS.test(text);
}

/** Whether a line reads as words whatever the cells are: "Maze 1:" does, and "XXX XOX" and "D3AC5" don't. */
export function isSentence(text: string): boolean {
  return isWord(text) && VARIED_WORD.test(text) && /\S[ :=]/.test(text.trim());
}

/** Drops prompts, fences and remarks from both ends. Blank lines that touch what is left stay. */
export function withoutSurroundings(lines: Lines, skippable: (line: Line) => boolean): Lines {
  const isFilled = ({ text }: Line): boolean => !isBlank(text);
  const isData = (line: Line, index: number): boolean =>
    isFilled(line) && !isShellNoise(line.text) && !skippable(line) && !isUnderline(lines, index);
  const [first, last] = [lines.findIndex(isData), lines.findLastIndex(isData)];
  if (first < 0) return lines.slice(lines.findLastIndex(isFilled) + 1);
  const below = lines.slice(last + 1).findIndex(isFilled);
  return lines.slice(lines.slice(0, first).findLastIndex(isFilled) + 1, below < 0 ? undefined : last + 1 + below);
}
