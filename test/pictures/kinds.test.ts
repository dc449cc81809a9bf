// The kinds of picture that must be solved, and not only refused safely.
import { describe, expect, it } from 'vitest';
import { job } from '../support/jobs.ts';
import { faultIn, pictureOf } from '../support/picture-styles.ts';

const PLAIN = {
  tone: 'dark',
  frame: 'two gaps',
  ends: 'gaps',
  margin: 'narrow',
  walls: 'thin',
  colours: 'plain',
  loops: 'none',
  light: 'even',
  blur: 'none',
  noise: 'none',
  format: 'PNG',
};
const MARKED = { frame: 'closed', ends: 'filled cells' };
const PHOTO = { light: 'photograph', margin: 'captioned', blur: 'some', noise: 'some', format: 'JPEG' };

describe.each([
  ['light walls and a wide margin', { tone: 'light', margin: 'wide' }],
  ['light blocks and a wide margin', { ...MARKED, tone: 'light', margin: 'wide', walls: 'blocks' }],
  ['light blocks in a closed frame', { ...MARKED, tone: 'light', margin: 'none', walls: 'blocks' }],
  ['pale walls in a black frame', { colours: 'pale inside' }],
  ['pale blocks in a black frame', { ...MARKED, colours: 'pale inside', walls: 'blocks' }],
  ['no frame', { frame: 'none', ends: 'filled cells', margin: 'none', walls: 'blocks' }],
  ['no frame and light walls', { frame: 'none', ends: 'dots', margin: 'none', tone: 'light' }],
  ['grid lines', { ...MARKED, walls: 'ruled tiles', margin: 'none' }],
  ['bars for doors', { frame: 'barred doors' }],
  ['light that falls off', { light: 'slope', noise: 'some' }],
  ['a table around it', PHOTO],
  ['a shadow across it', { ...PHOTO, light: 'photograph with a shadow', ends: 'dots' }],
])('a maze with %s', (_, kind) => {
  it.each([1, 2, 3])('is solved, and is refused once it is blocked (seed %i)', async (seed) => {
    const style = { ...PLAIN, ...kind };
    const open = pictureOf(seed, style, false);
    const answer = await job('solveMaze', open.file);
    expect(answer.detail ?? faultIn(answer.results[0].path, open)).toBeUndefined();
    expect(await job('solveMaze', pictureOf(seed, style, true).file)).toMatchObject({ status: 400 });
  });
});
