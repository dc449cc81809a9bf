import { showPoint } from '../grid/points.ts';
import { counted, listed } from '../wording.ts';
import { drawDungeon } from './draw.ts';
import { HEADING_NAMES, headingsOf, isTunnel, pointOfPlace, type Treasure } from './dungeon.ts';
import type { View } from './view.ts';

/** As in "2 rubies and 1 sapphire"; empty for no treasure. */
export function describeTreasure({ diamonds, rubies, sapphires }: Treasure): string {
  const gems = [
    diamonds > 0 ? counted(diamonds, 'diamond') : '',
    rubies > 0 ? counted(rubies, 'ruby', 'rubies') : '',
    sapphires > 0 ? counted(sapphires, 'sapphire') : '',
  ];
  return listed(gems.filter(Boolean), 'and');
}

/** The drawing with its key. */
export function describeMap(view: View): string[] {
  const drawing = drawDungeon(view).map((line) => `  ${line}`.trimEnd());
  // Under fog, most of the drawing is blank at first.
  const lines = drawing.slice(
    drawing.findIndex((line) => line !== ''),
    drawing.findLastIndex((line) => line !== '') + 1,
  );
  const key = view.foggy
    ? 'P you  A start  C cave  T tunnel  (fog hides the rest)'
    : 'P you  A start  B end  $ treasure  C cave  T tunnel';
  return [...lines, '', key];
}

export function describeTurn(view: View): string[] {
  const { name, turn, status } = view;
  const exits = view.exitsAt(view.at);
  const place = view.at === view.end ? 'the end cave' : `a ${isTunnel(exits) ? 'tunnel' : 'cave'}`;
  const where = `${place} at ${showPoint(pointOfPlace(view.settings, view.at))}`;
  const pickedUp = describeTreasure(view.pickedUp);
  const headline = {
    playing: `Turn ${turn}: ${name} is in ${where}.`,
    won: `${name} reached ${where} in ${counted(turn, 'move')}. You win!`,
    quit: `${name} quit on turn ${turn}, in ${where}.`,
  }[status];
  const moves = [...headingsOf(exits).map((heading) => `${heading} (${HEADING_NAMES[heading]})`), 'Q (quit)'];
  return [
    headline,
    ...(pickedUp ? [`Picked up: ${pickedUp}!`] : []),
    `Treasure: ${describeTreasure(view.treasure) || 'none'}`,
    ...(status === 'playing' ? [`Moves: ${moves.join(', ')}`] : []),
  ];
}
