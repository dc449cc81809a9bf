// A query, a form and a flag have only text. This is how the fields that aren't plain values are written there.

interface TextForm {
  /** In place of a value, in help. */
  shape?: string;
  /** A list gives its field once for each item. */
  repeats?: boolean;
  /** What to know in a URL or a form. */
  inUrl?: string;
}

const listOfPoints = (name: string): TextForm => ({ shape: 'row,col', repeats: true, inUrl: `repeat ${name}=0,3` });

const listOfAreas = (name: string): TextForm => ({
  shape: 'row,col[:row,col]',
  repeats: true,
  inUrl: `repeat ${name}=0,3 or ${name}=1,1:2,4`,
});

export const TEXT_FORMS: Record<string, TextForm | undefined> = {
  start: { shape: 'row,col' },
  end: { shape: 'row,col' },
  walls: listOfAreas('walls'),
  sand: listOfAreas('sand'),
  holes: listOfAreas('holes'),
  moves: { shape: 'RDLU' },
  queries: { shape: 'row,col:row,col', repeats: true, inUrl: 'repeat queries=0,0:2,2' },
  targets: listOfPoints('targets'),
  to: listOfPoints('to'),
  from: listOfPoints('from'),
  block: listOfPoints('block'),
  open: listOfPoints('open'),
  costs: { shape: 'char:cost,...', inUrl: 'write costs=~:5,^:3' },
  directions: { shape: 'N,E,...' },
  lines: { shape: 'first-last' },
  openValues: { shape: 'n,n,...' },
  marks: { inUrl: 'write # as %23 and + as %2B' },
  wallChars: { inUrl: 'write # as %23 and + as %2B' },
};

/** The fields that hold the text of a file. */
export const FILE_FIELDS = ['file', 'scenario', 'input', 'output'];
/** The fields that may come as an upload, or as bytes. */
export const UPLOADED_FIELDS = [...FILE_FIELDS, 'moves'];
/** The fields that are too large for a query or a flag. */
export const BODY_ONLY_FIELDS = ['grid', 'mazes', 'results', 'repeats', 'omitted', ...FILE_FIELDS];
