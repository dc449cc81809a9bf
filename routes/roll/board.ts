import type { Fields } from '../../src/services/input/form.ts';
import type { Body } from '../operation.ts';

export const drawn = {
  about: 'A drawn board.',
  example: 'A--#-\n-----\n-----\n--B--\n',
  read: (file: string): Fields => ({ file }),
};
export const board: Body = {
  required: true,
  example: { rows: 4, cols: 5, start: [0, 0], end: [3, 2], walls: [[0, 3]] },
  text: drawn,
  files: [{ name: 'file', as: 'input', about: 'A drawn board or JSON', unless: ['rows', 'cols'] }],
};
export const examples = ['examples/board.txt', '--rows 4 --cols 5 --start 0,0 --end 3,2 --walls 0,3'];
