import { invalid } from '../../core/problem.ts';
import { say, sendFile } from '../../core/sentence.ts';
import { quote } from '../../core/wording.ts';

const FILE_NAME =
  /^\s*['"]?(@\S+|[\w ./\\:~-]*\w\.(txt|dat|in|out|csv|tsv|map|scen|json|maze|gz|text|png|jpe?g)|[a-z]{3}[\w-]*)['"]?\s*$/i;

/** Refuses the name of a file that was given in place of its content. */
export function refuseFileName(text: string, field?: string): void {
  if (text.length > 260 || !FILE_NAME.test(text) || /^\s*[SEFGABX01]+\s*$/i.test(text)) return;
  const name = text.trim().replace(/^['"]?@?|['"]$/g, '');
  throw invalid(say`${quote(name)} looks like the name of a file, not its content; ${sendFile(field)}`, {
    line: 1,
  });
}
