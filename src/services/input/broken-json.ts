import { printParseErrorCode, visit } from 'jsonc-parser';
import { invalid, Problem } from '../../core/problem.ts';
import { quote } from '../../core/wording.ts';

/** JSON.parse doesn't always say where it stopped, so a second parser finds the place. */
export function brokenJson(text: string): Problem {
  try {
    const onError = (code: number, offset: number, _length: number, line: number, column: number): never => {
      const rest = text.slice(offset, offset + 20).split(/[\r\n]/)[0];
      const where = offset >= text.length ? 'it ends too soon' : `at column ${column + 1}, ${quote(rest)}`;
      const why =
        adviceAt(text, offset) ??
        printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
      throw invalid(`the JSON is broken: ${where}: ${why}`, { line: line + 1 });
    };
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    if (error instanceof Problem) return error;
  }
  return invalid('the JSON is broken; look for an invisible character between its values');
}

function adviceAt(text: string, offset: number): string | undefined {
  const char = text.charAt(offset);
  const before =
    text
      .slice(Math.max(offset - 200, 0), offset)
      .trimEnd()
      .at(-1) ?? '';
  if (char === '') return 'a closing bracket, brace or quote is missing';
  if (/['“”‘’]/.test(char)) return 'JSON takes only straight double quotes';
  if (/[\]}]/.test(char) && before === ',') return 'JSON allows no comma before a closing bracket';
  if (char === '/') return 'JSON allows no comments';
  if (char === '&') return 'curl joins each -d with &; put options inside the JSON, or in the URL';
  if (char === '(') return 'write a point with square brackets, as in [1, 2]';
  if (/^(True|False|None)/.test(text.slice(offset, offset + 5)))
    return 'JSON writes true, false and null in lower case';
  if (/[a-z]/i.test(char))
    return 'names and text need double quotes; if your shell removes them, use --data-binary @file.json';
  return undefined;
}
