// From a picture as it was sent to a scene of two clear tones.
import type { Bitmap } from '../draw/bitmap.ts';
import { invalid } from '../problem.ts';
import { focused } from './focus.ts';
import { withoutGridLines } from './grid-lines.ts';
import { retouched } from './photograph.ts';
import { type Scene, sceneOf } from './scene.ts';

const SMALLEST_SIDE = 3;
/** Two tones explain three quarters of a picture that has all tones alike. */
const LEAST_EXPLAINED = 0.76;
const LEAST_CONTRAST = 16;

/** The bitmap is left as it is. */
export function cleanedUp(original: Bitmap): Scene {
  if (Math.min(original.rows, original.cols) < SMALLEST_SIDE)
    throw invalid(`a picture of ${original.cols} × ${original.rows} pixels is too small to hold a maze`);
  const { bitmap, lighting } = retouched(original);
  let scene = sceneOf(bitmap, lighting);
  if (lighting) scene = focused(scene, lighting, original);
  const unruled = withoutGridLines(scene);
  if (unruled) scene = sceneOf(unruled, scene.lighting);

  const { explained, light, dark } = scene.split;
  if (explained >= LEAST_EXPLAINED && light - dark >= LEAST_CONTRAST) return scene;
  const what = explained === 0 ? 'is blank' : 'has no two clear tones for wall and floor';
  throw invalid(`this picture ${what}; send a sharp one, cropped to the maze, with plain walls on a plain floor`);
}
