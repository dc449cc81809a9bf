// The cells of a table, and what the later stages ask about them. Each answer is worked out once, when it is first needed.
import { charFor, codeFor, copyOfPicture, NOTHING, type Picture } from '../../draw/picture.ts';
import { charactersIn, gridOfPicture } from '../../draw/picture-scan.ts';
import { indexOfByte } from '../../grid/bytes.ts';
import { cellAt, colOf, type Ends, type Grid, rowOf } from '../../grid/grid.ts';
import { rimOf } from '../../grid/rim.ts';
import { type Rooms, raisePosts } from '../../grid/rooms.ts';
import { type Facts, invalid, type Place, type Problem } from '../../problem.ts';
import type { Sentence } from '../../sentence.ts';
import { quote } from '../../wording.ts';
import { type Lines, placeOf, type Source } from '../lines.ts';
import type { StandIns } from './stand-ins.ts';

export const NOT_UTF8 = 'that is not UTF-8; save the file as UTF-8';

export class Cells {
  readonly picture: Picture;
  /** The line that each row came from. */
  readonly rows: Lines;
  readonly source: Source;
  readonly standIns: StandIns;
  /** Each character that appears. */
  readonly chars: string[];
  private readonly codes: Map<string, number>;
  private counts?: Uint32Array;
  private rimCounts?: Uint32Array;
  private readonly firstTwo: number[][] = [];
  /** A grid can take 25 MB, so only the latest is kept. */
  private latest?: { walls: string; rooms?: Rooms; grid: Grid };

  constructor(picture: Picture, rows: Lines, source: Source, standIns: StandIns) {
    this.picture = picture;
    this.rows = rows;
    this.source = source;
    this.standIns = standIns;
    this.codes = charactersIn(picture);
    this.chars = [...this.codes.keys()];
  }

  has(char: string): boolean {
    return this.codes.has(char);
  }

  charAt(cell: number): string {
    return charFor(this.picture, this.picture.codes[cell]);
  }

  /** The characters at these two points. */
  under({ start, end }: Ends): string[] {
    return [start, end].map((point) => this.charAt(cellAt(this.picture, ...point)));
  }

  /** The first cells that hold a character, in reading order. */
  find(char: string, most: number): number[] {
    const code = this.codes.get(char);
    const found: number[] = [];
    for (let cell = -1; code !== undefined && found.length < most; found.push(cell)) {
      cell = indexOfByte(this.picture.codes, code, cell + 1);
      if (cell < 0) break;
    }
    return found;
  }

  /** The first cell of a character, and its second if it has one. This is much faster than counting. */
  spots(char: string): number[] {
    const index = this.chars.indexOf(char);
    if (index < 0) return [];
    this.firstTwo[index] ??= this.find(char, 2);
    return this.firstTwo[index];
  }

  isLone(char: string): boolean {
    return this.spots(char).length === 1;
  }

  /** How many cells hold any of these characters. */
  count(chars: string): number {
    this.counts ??= this.tally(this.picture.codes);
    return this.sum(this.counts, chars);
  }

  /** The share of the rim that holds any of these characters. */
  shareOfRim(chars: string): number {
    const { rows, cols, codes } = this.picture;
    this.rimCounts ??= this.tally(rimOf(this.picture).map((cell) => codes[cell]));
    return this.sum(this.rimCounts, chars) / Math.max(2 * (rows + cols) - 4, 1);
  }

  grid(walls: string, rooms?: Rooms): Grid {
    if (this.latest?.walls !== walls || this.latest.rooms !== rooms) {
      this.latest = { walls, rooms, grid: gridOfPicture(this.picture, walls) };
      if (rooms) raisePosts(this.latest.grid, rooms);
    }
    return this.latest.grid;
  }

  /** What an answer draws for these characters: a longer value becomes "#" or ".". */
  shown(chars: string, walls: string): string {
    if (this.standIns.isEmpty) return chars;
    const plain = (char: string): string => (walls.includes(char) ? '#' : '.');
    return [...chars].map((char) => (this.standIns.valueOf(char) === char ? char : plain(char))).join('');
  }

  shownPicture(walls: string): Picture {
    if (this.standIns.isEmpty) return this.picture;
    const shown = { ...copyOfPicture(this.picture), glyphs: [] };
    const recoded = new Uint8Array(256).fill(NOTHING);
    for (const [char, code] of this.codes) recoded[code] = codeFor(shown, this.shown(char, walls));
    for (let cell = 0; cell < shown.codes.length; cell++) shown.codes[cell] = recoded[shown.codes[cell]];
    return shown;
  }

  /** Characters as an option names them: "#x", or with longer values "-1,12". */
  named(chars: string): string {
    if (this.standIns.isEmpty) return chars;
    const values = [...chars].map((char) => this.standIns.valueOf(char));
    return values.join(values.join('') === chars ? '' : ',');
  }

  /** The numbers of its first and its last line. */
  get extent(): [first: number, last: number] {
    return [this.rows.get(0).number, this.rows.get(this.rows.length - 1).number];
  }

  /** The same, unless the rows are a JSON grid's. */
  get lines(): [first: number, last: number] | undefined {
    return this.source.pointer === undefined ? this.extent : undefined;
  }

  /** Where a refusal about the whole drawing points. */
  get place(): Place {
    const { pointer } = this.source;
    return pointer === undefined ? { line: this.rows.get(0).number } : { pointer };
  }

  /** A problem with a cell, or with the first that holds a character. `describe` gets it as in `"x" in column 3`. */
  problemAt(at: number | string, describe: (what: string, column: number) => Sentence, facts?: Facts): Problem {
    const cell = typeof at === 'number' ? at : this.spots(at)[0];
    const value = this.standIns.valueOf(this.charAt(cell));
    const column = colOf(this.picture, cell) + (this.source.pointer === undefined ? 1 : 0);
    const what = `${value === ' ' ? 'the space' : quote(value)} in column ${column}`;
    const place = placeOf(this.source, this.rows.get(rowOf(this.picture, cell)));
    return invalid(describe(what, column), { ...place, ...facts });
  }

  private tally(codes: Uint8Array | Int32Array): Uint32Array {
    const counts = new Uint32Array(256);
    for (let i = 0; i < codes.length; i++) counts[codes[i]]++;
    return counts;
  }

  private sum(counts: Uint32Array, chars: string): number {
    return [...chars].reduce((total, char) => total + (counts[this.codes.get(char) ?? -1] ?? 0), 0);
  }
}
