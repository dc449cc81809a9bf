// The game's text, fitted to a terminal.

const COLOURS: Record<string, string> = { P: '1;30;46', A: '1;32', B: '1;35', $: '1;33', T: '2' };
/** A blank line, up to four lines of news, a blank line, a remark and the cursor's line. */
const LINES_BELOW_MAP = 8;
/** In a lower terminal, the map gets the key's two lines. */
const LEAST_ROWS_FOR_KEY = 18;

function paint(text: string, code: string | undefined): string {
  return code ? `\x1b[${code}m${text}\x1b[0m` : text;
}

/** The map comes first, then a blank line, its key, another blank line, and the news. */
function partsOf(text: string): { map: string[]; key: string; news: string[] } {
  const lines = text.trimEnd().split('\n');
  const key = lines.findIndex((line) => line.startsWith('P you'));
  return { map: lines.slice(0, key - 1), key: lines[key], news: lines.slice(key + 2) };
}

/** The part of the map around the player that fits. */
function cropped(map: string[], { columns, rows }: { columns: number; rows: number }): string[] {
  const row = map.findIndex((line) => line.includes('P'));
  const widest = Math.max(...map.map((line) => line.length));
  const high = Math.max(rows - LINES_BELOW_MAP - (rows < LEAST_ROWS_FOR_KEY ? 0 : 2), 3);
  const from = (at: number, room: number, size: number): number => Math.max(Math.min(at - (room >> 1), size - room), 0);
  const [top, left] = [from(row, high, map.length), from(map[row].indexOf('P'), columns - 1, widest)];
  return map.slice(top, top + high).map((line) => line.slice(left, left + columns - 1));
}

/** A line that wrapped would push the map off the top. */
export function fitted(line: string, columns: number): string {
  const chars = [...line];
  return chars.length < columns ? line : `${chars.slice(0, columns - 2).join('')}…`;
}

export function screenOf(text: string, size: { columns: number; rows: number }, inColour: boolean): string {
  const { map, key, news: whole } = partsOf(text);
  const news = whole.map((line) => fitted(line, size.columns));
  const lines = [...cropped(map, size), ...(size.rows < LEAST_ROWS_FOR_KEY ? [] : ['', fitted(key, size.columns)])];
  if (!inColour) return [...lines, '', ...news].join('\n');
  const signs = lines.map((line) => line.replace(/[PAB$T]/g, (sign) => paint(sign, COLOURS[sign])));
  const told = news.map((line, i) => paint(line, i === 0 ? '1' : line.startsWith('Picked up') ? COLOURS.$ : undefined));
  return [...signs, '', ...told].join('\n');
}
