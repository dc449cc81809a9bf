// What people paste around their data: shell prompts, code fences, titles and comments.
import { isBlank, type Line } from './lines.ts';

const LONGEST_REMARK = 400;
const FENCE = /^(```+|~~~+(?=[a-z]))[\w-]*[,;]*$/;
const PROMPTS = [
  /^(\([\w.-]+\) )?(\[[^\]]*@[^\]]*\]|[\w.-]+@[\w.-]+([: ][^$#%]*)?) ?[$#%]( |$)/, // ada@host:~/maze$
  /^(PS )?([A-Z]:\\|\/\w)[^>]*>/, // PowerShell and cmd
  /^([a-z][\w.-]{2,})?\$( +[a-z.]\S*[a-z].*)?$/, // prompt$ cat maze.txt
  /^[%>❯➜] .*\b(cat|type|java|python3?|curl|node) /,
];
const COMMENT_MARK = /^(#+|\/\/+|\/\*+|;+|%+|[-=*~]+) +|(?<! ) +(#+|\*+\/|[-=*~]+)$|^(#|\/\/)(?=\p{L}{3})/gu;
const WORD = /\p{L}{3}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]{2}/u;
const UNDERLINE = /^={3,}$/;

/** A line that underlines a title, in a format where it can't be a row. */
export function isRule(text: string): boolean {
  return /^\s*(-{3,}|={3,})\s*$/.test(text);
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
  const content = [...text.trim().replace(COMMENT_MARK, '')];
  const letters = content.filter((char) => /\p{L}/u.test(char));
  const foreign = new Set(letters.filter((char) => !alphabet.includes(char)));
  const cellLike = content.filter((char) => /[^\p{L}\s]/u.test(char) && alphabet.includes(char));
  return foreign.size >= 2 && letters.length > cellLike.length;
}

/** Drops prompts, fences and remarks from both ends. Blank lines that touch what is left stay. */
export function withoutSurroundings(lines: Line[], skippable: (line: Line) => boolean): Line[] {
  let from = 0;
  for (let i = 0; i < lines.length; i++) {
    const { text } = lines[i];
    if (isBlank(text)) continue;
    if (!(isShellNoise(text) || skippable(lines[i]) || (from > 0 && UNDERLINE.test(text.trim())))) break;
    from = i + 1;
  }
  let to = lines.length;
  for (let i = to - 1; i >= from; i--) {
    if (isBlank(lines[i].text)) continue;
    if (!(isShellNoise(lines[i].text) || skippable(lines[i]))) break;
    to = i;
  }
  return from === 0 && to === lines.length ? lines : lines.slice(from, to);
}
